# Ordinary Julia functions. `generate.jl` emits them into `modules/`.

struct Particle
    position::NTuple{3,Float64}
    velocity::NTuple{3,Float64}
    mass::Float64
end

mutable struct Moments
    count::Int64
    mean::Float64
    spread::Float64
end

mutable struct Account
    balance::Int64
end

mutable struct Transfer
    from::Account
    to::Account
end

advance(p::Particle, dt::Float64) = Particle(p.position .+ dt .* p.velocity, p.velocity, p.mass)

function kinetic_energy(particles::Vector{Particle})
    total = 0.0
    for p in particles
        total += p.mass * sum(abs2, p.velocity) / 2
    end
    total
end

function bounds(x::Vector{Int64})
    low, high = x[1], x[1]
    for v in x
        low, high = min(low, v), max(high, v)
    end
    low, high
end

pick(t::NTuple{4,Int64}, i::Int64) = t[i]

function gather!(y::Vector{Float32}, x::Vector{Float32}, indices::Vector{Int64})
    for (i, j) in enumerate(indices)
        y[i] = x[j]
    end
    length(indices)
end

function histogram!(counts::Vector{Int64}, x::Vector{Float64})
    for v in x
        counts[floor(Int, v)+1] += 1
    end
end

function dot(x::Vector{Float32}, y::Vector{Float32})
    s = 0f0
    @inbounds @simd for i in eachindex(x, y)
        s += x[i] * y[i]
    end
    s
end

function axpy!(y::Vector{Float64}, a::Float64, x::Vector{Float64})
    for i in eachindex(y)
        y[i] = muladd(a, x[i], y[i])
    end
end

function transpose_into!(b::Matrix{Float64}, a::Matrix{Float64})
    for j in axes(a, 2), i in axes(a, 1)
        b[j, i] = a[i, j]
    end
end

@noinline function position_of(x::Vector{Int64}, wanted::Int64)
    for i in eachindex(x)
        x[i] == wanted && return i
    end
    nothing
end

function sum_positions(x::Vector{Int64}, wanted::Vector{Int64})
    total = 0
    for w in wanted
        total += something(position_of(x, w), -100)
    end
    total
end

@noinline halve(n::Int64) = iseven(n) ? n ÷ 2 : n / 2

function sum_halves(n::Int64)
    total = 0.0
    for i in 1:n
        total += halve(i)
    end
    total
end

@noinline function observe!(m::Moments, v::Float64)
    m.count += 1
    step = v - m.mean
    m.mean += step / m.count
    m.spread += step * (v - m.mean)
    m
end

function moments(x::Vector{Float64})
    m = Moments(0, 0.0, 0.0)
    foreach(v -> observe!(m, v), x)
    m
end

function pay_and_turn!(t::Transfer, amount::Int64)
    t.from.balance >= amount || throw(ArgumentError("not enough money"))
    t.from.balance -= amount
    t.to = Account(t.to.balance + amount)
    t.from, t.to = t.to, t.from
    nothing
end

@noinline difference(a::NTuple{3,Float64}, b::NTuple{3,Float64}) = a .- b
@noinline distance(a::Particle, b::Particle) = sqrt(sum(abs2, difference(a.position, b.position)))

function path_length(particles::Vector{Particle})
    total = 0.0
    for i in 2:length(particles)
        total += distance(particles[i-1], particles[i])
    end
    total
end

fibonacci(n::Int64) = n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2)

function insertion_sort!(x::Vector{Int64})
    for i in 2:length(x)
        j = i
        while j > 1 && x[j-1] > x[j]
            x[j-1], x[j] = x[j], x[j-1]
            j -= 1
        end
    end
end

function window_sum(x::Vector{Int64}, first::Int64, last::Int64)
    total = Ref(0)
    for v in @view x[first:last]
        total[] += v
    end
    total[]
end

narrow(n::Int64, d::Int64) = Int32(n ÷ d)

# With only objects in and out and over two arguments, Julia emits its boxed `japi1_*` form alone.
function add!(c::Vector{Float32}, a::Vector{Float32}, b::Vector{Float32})
    for i in eachindex(c)
        c[i] = a[i] + b[i]
    end
end

# No device can run these.

function first_doubled(x::Vector{Any})
    2 * x[1] # refused
end

function collect_garbage(n::Int64)
    n > 0 && GC.gc() # refused
    n
end

function half_plus_one(n::Int64)
    halve(n) + 1.0 # refused
end

function guarded(x::Vector{Int64}, i::Int64)
    try # refused
        x[i]
    catch
        0
    end
end

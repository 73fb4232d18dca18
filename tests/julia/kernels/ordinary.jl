include("driver.jl")

# Base's math.
check_map(x -> (exp(x), exp2(x), exp10(x), expm1(x)), "exp", anything(Float64))
check_map(x -> (log(x), log2(x), log10(x), log1p(x)), "log", abs.(anything(Float64)))
check_map(x -> (exp(x), log(abs(x)), tanh(x)), "single", anything(Float32))
check_map(x -> (cos(x), tan(x)), "cos_tan", finite(Float64))
check_map(x -> (sinpi(x), cospi(x)), "sinpi", finite(Float32))
check_map(x -> (asin(x), acos(x), atanh(x)), "arcs", between(-1.0, 1.0))
check_map(((y, x),) -> (atan(y), atan(y, x)), "atan", twos(anything(Float64)))
check_map(((x, y),) -> abs(x)^y, "pow", twos(anything(Float64)))
check_map(((x, y),) -> (hypot(x, y), cbrt(x)), "hypot_cbrt", twos(anything(Float64)))
check_map(((x, y),) -> (rem(x, y), mod(x, y)), "rem", twos(anything(Float32)))

# The loop multiplies as Julia's library function does, so even this is exact.
powers = Int32[0, 1, -1, typemin(Int32), typemax(Int32), rand(RNG, -40:40, 195)...]
check_map("fast_power", collect(zip(between(-2.0, 2.0), powers))) do (x, n)
    @fastmath (x^n, Float32(x)^n)
end

complexes(T) = [complex(x, y) for (x, y) in twos(between(T(-9), T(9)))]
check_map(z -> (inv(z), sqrt(z), z / (z - im)), "complex_division", complexes(Float64))
check_map(z -> (exp(z), angle(z)), "complex_exp", complexes(Float32))

# Julia's `fma` of these rounds twice, and so differs from the instruction on the first triple.
triples = [Float16.((3.0, 683.0, 6.0e-8)); [Tuple(randn(RNG, Float16, 3)) for _ in 1:200]]
check_map(((a, b, c),) -> (fma(a, b, c), a * b + c, a / b, sqrt(abs(a))), "half", triples)

integers = [(rand(RNG, Int), rand(RNG, (-1, 1)) * rand(RNG, 1:999)) for _ in 1:200]
check_map(((a, b),) -> (a ÷ b, a % b, fld(a, b), mod1(a, b), gcd(a, b)), "division", integers)
check_map(((a, b),) -> (widemul(a, a) ÷ b % Int, Float64(widemul(a, b))), "wide", integers)
check_map("conversions", between(0.0, 250.0)) do x
    (round(Int32, x), ceil(UInt8, x), Int16(floor(x)), Float16(x), Char(trunc(Int, x)))
end

@enum Phase::Int8 solid liquid gas
check_map(n -> Phase(mod(n, 3)) == liquid ? solid : gas, "enum", rand(RNG, Int, 20))

struct Body
    position::NTuple{3,Float32}
    speed::NTuple{3,Float32}
    is_fixed::Bool
end
@noinline moved(b::Body) = b.is_fixed ? b : Body(b.position .+ 0.1f0 .* b.speed, b.speed, false)
triple() = Tuple(randn(RNG, Float32, 3))
check_map(moved, "structs", [Body(triple(), triple(), rand(RNG, Bool)) for _ in 1:20])

const WEIGHTS = (low=0.25, high=4.0)
@noinline band(x) = x < 0 ? :low : :high
check_map(x -> x * (band(x) === :low ? WEIGHTS.low : WEIGHTS.high), "symbols", between(-1.0, 1.0))

# Julia returns the constants in boxes of its own process.
@noinline root(x) = x < -0.5 ? nothing : x < 0 ? 3f0 : x < 0.5 ? 2 : sqrt(x)
check_map(x -> Float64(something(root(x), -1.0)), "union", between(-1.0, 1.0))

struct Hit
    is_found::Bool
    distance::Float64
end
@noinline hit(x) = x < -0.5 ? nothing : x < 0 ? Hit(true, 9.0) : Hit(false, sqrt(x))
check_map("padded_union", between(-1.0, 1.0)) do x
    found = hit(x)
    found === nothing ? -1.0 : found.distance + found.is_found
end

function tally!(y, x)
    for value in x
        Core.Intrinsics.atomic_pointermodify(pointer(y), +, value, :monotonic)
        Core.Intrinsics.atomic_pointermodify(pointer(y) + 4, max, value, :acquire_release)
        unsafe_replace!(pointer(y) + 8, Int32(0), value, :sequentially_consistent)
        unsafe_swap!(pointer(y) + 12, value, :monotonic)
    end
end
check("atomics", tally!, zeros(Int32, 4), rand(RNG, Int32, 50))

function product!(y, x)
    size(y) == size(x) || throw(DimensionMismatch("$(size(y)) is not $(size(x))"))
    @assert length(x) == 16 "$(length(x)) items make no 4×4 matrix"
    a, c = reshape(x, 4, 4), reshape(y, 4, 4)
    for at in CartesianIndices(c)
        c[at] = sum(a[at[1], k] * a[k, at[2]] for k in 1:4)
    end
end
check("messages", product!, zeros(Int, 16), rand(RNG, -9:9, 16))

broadcast!(y, x) = (y .= 2 .* x .+ maximum(x); nothing)
check("broadcast", broadcast!, zeros(Float32, 200), between(-1f0, 1f0))

include("blocks.jl")

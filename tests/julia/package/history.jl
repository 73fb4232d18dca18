# Compiles the same functions after no other work, or after much.
using IRForge

busy = ARGS == ["busy"]
busy && @eval map(x -> x + 1, filter(x -> x > 0, [1, 2]))  # Takes the first anonymous names.

struct Point
    x::Float64
    y::Float64
end
@noinline is_up(direction::Symbol) = direction === :up
@noinline even(n) = n == 0 || odd(n - 1)
@noinline odd(n) = n != 0 && even(n - 1)
mixed(p::Point, n) = exp(p.x) + is_up(even(n) ? :up : :down) + (1.0, 2.0, 4.0)[n]
math(x) = sin(x) + log(x) + abs(complex(x, 2) / complex(1, x)) + x^x
allocating(n) = sum(values(Dict(string(i) => i for i in 1:n)))
anonymous = x -> @evalpoly(x, 1, 2, 3) + sum(ntuple(i -> i * x, Val(3)))
scaler(k) = x -> k * exp(x)

tagged!(p) = (unsafe_store!(p, is_up(unsafe_load(p) > 0 ? :up : :down)); nothing)

cases = [(tagged!, (Ptr{Int},)), (mixed, (Point, Int)), (anonymous, (Float32,)), (scaler(2), (Float64,))]
if busy
    odd(3), math(2.0), mixed(Point(1, 2), 2), allocating(2), anonymous(1.0f0), scaler(3)(1.0)
    IRForge.emit_module(math, (Float32,); name="other", runtime=false)
    precompile(p -> tagged!(p), (Ptr{Int},))
    GC.gc()
end
for (f, types) in (busy ? reverse(cases) : cases)
    IRForge.compile(f, types; triple="nvptx64-nvidia-cuda", cpu="sm_80")
end
for (f, types) in ((math, (Float64,)), (allocating, (Int,))), runtime in (false, true)
    emitted = IRForge.emit_module(f, types; name="entry", runtime)
    println(emitted.ir, [name => typeof(object) for (name, object) in emitted.slots])
end

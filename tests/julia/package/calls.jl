# Calls of `compile`. test_package.py finds lines by the marks at their ends.
include("outcomes.jl")
using Libdl

const P = Ptr{Int}

"Whether the code, linked and run here, leaves in memory what Julia does."
function agrees(f, memory::Vector{T}; options...) where {T}
    object, library = tempname(), tempname()
    write(object, IRForge.compile(f, (Ptr{T},); emit=:object, options...))
    run(`$(Base.Linking.lld()) -flavor gnu -shared -o $library $object`)
    entry = dlsym(dlopen(library), get(options, :name, IRForge.symbol(f)))
    ours, julias = copy(memory), copy(memory)
    GC.@preserve ours julias begin
        @ccall $entry(pointer(ours)::Ptr{T})::Cvoid
        f(pointer(julias))
    end
    return julias != memory && (T <: Integer ? ours == julias : isapprox(ours, julias; rtol=1e-15))
end

put!(p, x) = (unsafe_store!(p, x); nothing)

module A
@noinline step(x::Int) = x + 1
@noinline step(x::Int32) = 10x
end
module B
@noinline step(x::Int) = 3x
end
step(p::P) = put!(p, A.step(unsafe_load(p)) * 1000 + B.step(unsafe_load(p)) + A.step(unsafe_load(p) % Int32))
step(p::Ptr{Int32}) = put!(p, Int32(-1))

@noinline even(n) = n == 0 || odd(n - 1)
@noinline odd(n) = n != 0 && even(n - 1)
function collatz!(p)
    n = unsafe_load(p)
    n == 1 && return
    put!(p, even(n) ? n >> 1 : 3n + 1)
    put!(p + 8, unsafe_load(p, 2) + 1)
    @noinline collatz!(p)
end

const PRIMES = (2, 3, 5, 7, 11, 13)
tables!(p) = put!(p, exp(unsafe_load(p)) + PRIMES[unsafe_trunc(Int, unsafe_load(p, 2))])

@noinline is_up(direction::Symbol) = direction === :up
tags!(p) = put!(p, 10is_up(unsafe_load(p) > 0 ? :up : :down) + is_up(unsafe_load(p) < 0 ? :up : :down))

struct Affine
    slope::Int
    offset::Int8
end
(f::Affine)(p) = put!(p, f.slope * unsafe_load(p) + f.offset)
scaler(k) = p -> put!(p, k * unsafe_load(p))
absolute!(p) = put!(p, @ccall labs(unsafe_load(p)::Int)::Int)
const PAIR = """
    %pair = type { i32, i32 }
    @pair = internal constant %pair { i32 3, i32 4 }
    define i32 @second() {
      %value = load i32, ptr getelementptr (%pair, ptr @pair, i32 0, i32 1)
      ret i32 %value
    }"""
handwritten!(p) = put!(p, Base.llvmcall((PAIR, "second"), Int32, Tuple{}))
var"odd \"name\"; σ\\!"(p) = put!(p, 1)

outcome(() -> agrees(step, [4]), "runs: namesakes")
outcome(() -> agrees(step, Int32[4]), "runs: another method")
outcome(() -> agrees(collatz!, [6, 0]), "runs: recursion")
outcome(() -> agrees(tables!, [0.3, 5]), "runs: tables")
outcome(() -> agrees(tags!, [5]), "runs: symbols")
outcome(() -> agrees(tags!, [5]; level=0), "runs: level 0")
outcome(() -> agrees(absolute!, [-5]), "runs: ccall")
outcome(() -> agrees(handwritten!, [0]), "runs: llvmcall")
outcome(() -> agrees(Affine(7, -2), [5]), "runs: callable struct")
outcome(() -> agrees(scaler(3), [5]) && agrees(scaler(4), [5]), "runs: closures")
outcome(() -> agrees(step, [4]; name="julia_step_1"), "runs: chosen name")
outcome(() -> agrees(var"odd \"name\"; σ\\!", [4]), "runs: odd name")

spread!(p, ::Type{T}, rest...) where {T} = put!(p, sizeof(T) + sum(rest))
outcome(() -> IRForge.compile(spread!, (P, Type{Int16}, Int, Int); PTX...), "ptx")
outcome(() -> IRForge.compile(tables!, Tuple{Ptr{Float64}}; PTX...), "ptx with tables")
outcome(() -> IRForge.symbol.((spread!, scaler(1), x -> x, Affine(1, 2), Complex, π)), "symbols")
outcome(() -> IRForge.compile(+, (Int, Int); emit=:ir), "ir")
outcome("features") do
    IRForge.compile(muladd, (Float64, Float64, Float64); triple="x86_64-linux-gnu", features="+fma")
end

const COUNTER = Ref(1)
const BUFFER = [1, 2]
const START = pointer(BUFFER)
const NUMBER = UInt(START)
const VIEW = (START, 2)
@noinline counted() = COUNTER[] # counted
object!(p) = put!(p, counted()) # object
stored!(p) = unsafe_store!(Ptr{P}(p), START) # stored
number!(p) = put!(p, unsafe_load(P(NUMBER + unsafe_load(p)))) # number
@noinline head(view) = unsafe_load(view[1])
table!(p) = put!(p, head(VIEW)) # table
foreign!(p) = put!(p, unsafe_load(Ptr{Any}(p)) === :up) # foreign
prints!(p) = println(unsafe_load(p)) # prints
dynamic(k) = p -> put!(p, Base.inferencebarrier(k)) # dynamic
library!(p) = put!(p, @ccall "libc".labs(unsafe_load(p)::Int)::Int) # library
function twice!(p)
    put!(p, COUNTER[]) # one fault
    put!(p, Base.inferencebarrier(1)) # another
end
for f in (object!, stored!, number!, table!, foreign!, prints!, library!, twice!)
    outcome(() -> IRForge.compile(f, (P,)), "refused: $f")
end
outcome(() -> IRForge.compile(dynamic(1), (P,)), "refused: closure")
outcome(() -> IRForge.compile(is_up, (Symbol,)), "symbol argument")
outcome(() -> IRForge.compile(scaler(BUFFER), (P,)), "captured array")
outcome(() -> IRForge.compile(identity, (Vector{Int},); PTX...), "array argument")
outcome(() -> IRForge.compile(step, (Float64,)), "no method")
outcome(() -> IRForge.compile(Affine(1, 2), ()), "no method of a struct")
outcome(() -> IRForge.compile(step, P), "no tuple")
outcome(() -> IRForge.compile(Core.Intrinsics.add_int, (Int, Int)), "builtin")
outcome(() -> IRForge.compile(identity, (Real,)), "abstract")
outcome(() -> IRForge.compile(step, (P,); level=4), "level")
outcome(() -> IRForge.compile(step, (P,); emit=:ptx), "emit")
outcome(() -> IRForge.compile(step, (P,); name="a;kernel"), "name")
outcome(() -> IRForge.compile(step, (P,); PTX..., cpu="sm_8o"), "cpu")
outcome(() -> IRForge.check_version(v"1.11.7"), "older Julia")
outcome(() -> IRForge.check_version(v"1.13.0-rc1"), "newer Julia")

function two_loops!(p::Ptr{Float32}, n)
    for i in 1:n
        unsafe_store!(p, 2unsafe_load(p, i), i)
    end # first loop
    for i in 1:n
        unsafe_store!(p, unsafe_load(p, i) + 1, i)
    end # second loop
    put!(p, A.step(n)) # call
end
outcome("remarks") do
    remarks = IRForge.Remark[]
    code = IRForge.compile(two_loops!, (Ptr{Float32}, Int); remarks)
    code == IRForge.compile(two_loops!, (Ptr{Float32}, Int)) || error("remarks changed the code")
    join(remarks, '\n')
end

outcome("json") do
    text = "\"\\\n\t\x01σ😀"
    IRForge.read_json(IOBuffer(sprint(IRForge.write_json, [text]))) == [text] &&
        IRForge.read_json(IOBuffer(raw"""{"a" : ["\u03c3\ud83d\ude00\/", -1.5e3, {}, [], null]}""")) ==
        Dict("a" => ["σ😀/", -1500, Dict(), [], nothing])
end

for (name, url, key) in Iterators.partition(ARGS, 3)
    withenv("IRFORGE_URL" => url, "IRFORGE_API_KEY" => key) do
        outcome(() -> IRForge.compile(step, (P,)), name)
    end
end

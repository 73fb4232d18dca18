# Prints code for test_good_code.py to read, and runs on a CPU what our passes rewrite.
# ARGS: a C compiler and a scratch folder.
using IRForge, Libdl
using Core.Intrinsics: atomic_pointermodify, pointerref, pointerset

const PTX = (; triple="nvptx64-nvidia-cuda", cpu="sm_80", kernel=true)
const AMD = (; triple="amdgcn-amd-amdhsa", cpu="gfx90a", kernel=true)
section(name, text) = println("\n=== $name\n", text)

struct Span{T}
    data::Ptr{T}
    length::Int
end

function halve!(flags::NTuple{3,UInt8}, to::Span{Float32}, from::Span{Float32})
    for i in 1:from.length
        pointerset(to.data, pointerref(from.data, i, 4) / flags[2], i, 4)
    end
end
for (name, target) in (("ptx", PTX), ("amd", AMD))
    types = (NTuple{3,UInt8}, Span{Float32}, Span{Float32})
    section("halve $name", IRForge.compile(halve!, types; target...))
end

tally!(bins::Span{Int32}, at::Int) = (atomic_pointermodify(bins.data + 4at, +, Int32(1), :monotonic); nothing)
for (name, target) in (("ptx", PTX), ("amd", AMD))
    section("tally $name", IRForge.compile(tally!, (Span{Int32}, Int); target...))
end

function ordered!(doubles::Ptr{Float64}, singles::Ptr{Float32}, counts::Ptr{UInt32})
    atomic_pointermodify(doubles, -, 0.5, :sequentially_consistent)
    atomic_pointermodify(singles, +, 0.5f0, :monotonic)
    atomic_pointermodify(counts, max, UInt32(7), :monotonic)
    nothing
end
section("ordered ptx", IRForge.compile(ordered!, (Ptr{Float64}, Ptr{Float32}, Ptr{UInt32}); PTX...))

negate!(p) = (unsafe_store!(p, -unsafe_load(p)); nothing)
const NEGATE_LINE = @__LINE__() - 1
remarks = IRForge.Remark[]
IRForge.compile(negate!, (Ptr{Float32},); PTX..., remarks)
section("remarks", join((each.message for each in remarks if each.pass == "julia-byte-accesses"), '\n'))
section("negate line", NEGATE_LINE)

function blend!(to::Ptr{NTuple{8,Float32}}, from::Ptr{NTuple{8,Float32}})
    a, b = unsafe_load(to), unsafe_load(from)
    unsafe_store!(to, map((x, y) -> x * y + x, a, b))
    nothing
end
section("blend", IRForge.compile(blend!, ntuple(_ -> Ptr{NTuple{8,Float32}}, 2); cpu="haswell", emit=:ir))

# Each of these takes twelve numbers, which it changes.
second(old, new) = new
@inline function modify!(p, operation::F, type::Type{T}) where {F,T}
    old, new = atomic_pointermodify(Ptr{T}(p), operation, unsafe_load(p, 2) % T, :acquire_release)
    unsafe_store!(p, 31 * unsafe_load(p, 2) + old % Int, 2)
    unsafe_store!(p, 31 * unsafe_load(p, 3) + new % Int, 3)
end
function updates!(p)
    modify!(p, +, Int64); modify!(p, min, Int32); modify!(p, -, Int32); modify!(p, max, UInt64)
    modify!(p, &, UInt8); modify!(p, max, Int16); modify!(p, |, Int64); modify!(p, min, UInt32)
    modify!(p, xor, Int32); modify!(p, second, Int16)
    nothing
end

function pick!(p)
    for i in 1:12
        x = unsafe_load(p, i)
        unsafe_store!(p, @inbounds((x + 1, 3x, x >> 2)[mod1(x, 3)]), i)
    end
end

# The second address lies before, across, on or after the field.
function reassign!(p)
    count = p + 12 + 4 * (unsafe_load(p) & 7)
    for i in 1:(unsafe_load(p, 2) & 15)
        Core.Intrinsics.atomic_pointerset(Ptr{Ptr{Int}}(p + 24), p + 1, :release)
        unsafe_store!(count, unsafe_load(count) + i)
    end
end

# Too long for Julia to inline, and it reads its caller's tuple by a variable index.
@eval scramble(t::NTuple{12,Int}, x) = ($((:(x = 3x + @inbounds t[mod1(x, 12)]) for _ in 1:12)...); x)
lookup!(p) = (unsafe_store!(p, scramble(ntuple(i -> 5 * unsafe_load(p, i), Val(12)), unsafe_load(p))); nothing)

# Likewise, but it copies the tuple whole into an object. Each lies on six of the numbers.
@eval keep!(box, t, x) = (box[] = t; $((:(x = 3x + mod1(x, 12)) for _ in 1:12)...); x)
function stash!(p)
    x, y = unsafe_load(p), unsafe_load(p, 2)
    for half in 0:1
        box = ccall(:jl_value_ptr, Ref{Base.RefValue{NTuple{6,Int}}}, (Ptr{Cvoid},), p + 48half)
        t = let x = x; ntuple(i -> x * i + y, Val(6)) end
        x = keep!(box, t, x)
        half == 1 && unsafe_store!(p, @inbounds(t[mod1(x, 6)]), 12)
    end
end

for f in (updates!, pick!, reassign!, lookup!, stash!)
    path = joinpath(ARGS[2], IRForge.symbol(f))
    write("$path.o", IRForge.compile(f, (Ptr{Int},); emit=:object))
    run(`$(ARGS[1]) -shared $path.o -o $path.so`)
    compiled = dlsym(dlopen("$path.so"), IRForge.symbol(f))
    numbers = zeros(Int, 12)
    after(call, seed) = GC.@preserve numbers begin
        numbers .= hash.(seed, UInt.(1:12)) .% Int
        call(pointer(numbers))
        copy(numbers)
    end
    agrees(seed) = after(f, seed) == after(p -> ccall(compiled, Cvoid, (Ptr{Int},), p), seed)
    section("$f agrees", count(agrees, 1:500))
    section("$f", IRForge.compile(f, (Ptr{Int},); emit=:ir))
end

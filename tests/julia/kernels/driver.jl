# Compiles kernels with one call each, and leaves what came of them in the folder ARGS[1].
using IRForge, Libdl, Random

const FOLDER = ARGS[1]
const PTX = (triple="nvptx64-nvidia-cuda", cpu="sm_80", kernel=true)
const AMD = (triple="amdgcn-amd-amdhsa", cpu="gfx90a", kernel=true, emit=:object)
const RNG = Xoshiro(1)

struct Span{T} <: DenseVector{T}
    data::Ptr{T}
    count::Int
end
Base.size(span::Span) = (span.count,)
Base.IndexStyle(::Type{<:Span}) = IndexLinear()
Base.pointer(span::Span) = span.data
Base.unsafe_convert(::Type{Ptr{T}}, span::Span{T}) where {T} = span.data
Base.elsize(::Type{Span{T}}) where {T} = Base.aligned_sizeof(T)
Base.@propagate_inbounds function Base.getindex(span::Span{T}, i::Int) where {T}
    @boundscheck checkbounds(span, i)
    Core.Intrinsics.pointerref(span.data, i, Base.datatype_alignment(T))
end
Base.@propagate_inbounds function Base.setindex!(span::Span{T}, value, i::Int) where {T}
    @boundscheck checkbounds(span, i)
    Core.Intrinsics.pointerset(span.data, convert(T, value), i, Base.datatype_alignment(T))
    span
end
span(values) = Span(pointer(values), length(values))

record(name, kind, content) = write(joinpath(FOLDER, "$name.$kind"), content)

"The code, or `nothing` once the refusal is on record."
function compiled(name, kind, @nospecialize(f), @nospecialize(types); options...)
    try
        code = IRForge.compile(f, types; name="kernel", options...)
        record(name, kind, code)
        return code
    catch error
        error isa IRForge.CompileError || rethrow()
        record(name, "$kind.refused", sprint(showerror, error))
        return nothing
    end
end

function for_gpus(name, @nospecialize(f), @nospecialize(types))
    compiled(name, "ptx", f, types; PTX...)
    compiled(name, "amd", f, types; AMD...)
end

"The function's address. The processor is this one, since `muladd` and `fma` depend on it."
function for_cpu(name, @nospecialize(f), @nospecialize(types); options...)
    compiled(name, "o", f, types; cpu=Sys.CPU_NAME, emit=:object, options...) === nothing && return
    path = joinpath(FOLDER, name)
    run(`$(Base.Linking.lld()) -flavor gnu -shared $path.o -o $path.so`)
    return dlsym(dlopen("$path.so"), :kernel)
end

"Structs go by reference. A kernel ignores the arguments that it does not have."
function launch(address, @nospecialize(arguments...))
    boxes = Any[Ref(each) for each in arguments]
    pointers = [box[] isa Ptr ? Ptr{Cvoid}(box[]) : pointer_from_objref(box) for box in boxes]
    a, b, c = [pointers; fill(C_NULL, 3)]
    GC.@preserve boxes ccall(address, Cvoid, (Ptr{Cvoid}, Ptr{Cvoid}, Ptr{Cvoid}), a, b, c)
end

"`repr` tells all values apart but NaNs, whose bits Julia leaves open."
function compare(name, @nospecialize(ours), @nospecialize(julias); same=nothing)
    wrong = findfirst(eachindex(ours)) do i
        same === nothing ? repr(ours[i]) != repr(julias[i]) : !same(ours[i], julias[i])
    end
    verdict = wrong === nothing ? "same" : "$wrong: $(repr(ours[wrong])), not $(repr(julias[wrong]))"
    record(name, "verdict", verdict)
end

"Run `f` on copies of the vectors, as Julia compiles it and as the service does."
function check(name, @nospecialize(f), @nospecialize(vectors...); wrap=span, same=nothing)
    ours, julias = Any[copy(each) for each in vectors], Any[copy(each) for each in vectors]
    types = Tuple(Any[typeof(wrap(each)) for each in ours])
    for_gpus(name, f, types)
    address = for_cpu(name, f, types)
    address === nothing && return
    GC.@preserve ours julias begin
        f(Any[wrap(each) for each in julias]...)
        launch(address, Any[wrap(each) for each in ours]...)
    end
    compare(name, ours[1], julias[1]; same)
end

struct Mapped{F} end
function (::Mapped{F})(y, x) where {F}
    for i in eachindex(x)
        y[i] = F.instance(x[i])
    end
end

function check_map(@nospecialize(f), name, @nospecialize(inputs); same=nothing)
    outputs = fill(f(inputs[end]), length(inputs))
    check(name, Mapped{typeof(f)}(), outputs, inputs; same)
end

between(low::T, high::T) where {T} = T[low + (high - low) * rand(RNG, T) for _ in 1:200]

"Of every magnitude, and the values at which math functions branch."
function finite(::Type{T}) where {T}
    bits = reinterpret(T, rand(RNG, Base.uinttype(T), 200))
    edges = T[0, -0.0, 1, -1, 0.5, floatmin(T), floatmax(T), nextfloat(T(0))]
    return [edges; filter(isfinite, bits); between(T(-20), T(20))]
end
anything(::Type{T}) where {T} = [T[Inf, -Inf, NaN]; finite(T)]
twos(values) = collect(zip(values, shuffle(RNG, values)))

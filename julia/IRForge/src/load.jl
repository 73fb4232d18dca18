# A function whose code comes from the service and runs in this process.

"One compile of a method, which is right for as long as Julia keeps all its `instances` valid."
mutable struct Code
    const entry::Ptr{Cvoid}
    const method::Core.MethodInstance
    const instances::Vector{Core.CodeInstance}
    "The newest world in which it was found right. Every definition begins a new world."
    @atomic world::UInt
end

Base.deepcopy_internal(code::Code, ::IdDict) = code

"What [`IRForge.load`](@ref) returns: `f`, for the tuple type `Arguments`, giving a `Result`."
mutable struct Loaded{F,Arguments,Result} <: Function
    const f::F
    const level::Int
    const compiling::ReentrantLock
    @atomic code::Code
end

"""
    IRForge.load(f, types; level=2) -> callable

Have the service compile `f` for arguments of `types`, with all that it calls, for this CPU, and
load the code into this process. It may allocate, dispatch, throw and catch. `level` is 0 to 3.

The result is called like `f`, from any thread, and always follows the newest definitions: after
a change to a method or constant that it depends on, the next call compiles it again. Arguments of
other types give a `MethodError`.

```julia
squares(n) = [i^2 for i in 1:n]
IRForge.load(squares, (Int,))(3) == [1, 4, 9]
```
"""
Base.@nospecializeinfer @noinline function load(
    @nospecialize(f), @nospecialize(types); level::Integer=2
)
    @nospecialize
    level in 0:3 || throw(ArgumentError("`level` must be from 0 to 3, not $level"))
    Sys.islinux() || unsupported("loading code needs Linux")
    if Base.generating_output()
        unsupported("loaded code cannot be precompiled; call `load` in `__init__`, or later")
    end
    arguments = Base.to_tuple_type(types)
    code = compile_here(f, arguments, Int(level))
    return Loaded{Core.Typeof(f),arguments,result_type(code)}(f, level, ReentrantLock(), code)
end

result_type(code::Code) = code.instances[1].rettype

host_target() = (;
    cpu=take_message(@ccall LLVM.LLVMGetHostCPUName()::Cstring),
    # A virtual machine may lack features that its CPU's name implies. Their order is a hash map's.
    features=join(sort!(split(take_message(@ccall LLVM.LLVMGetHostCPUFeatures()::Cstring), ',')), ','),
    relocation="pic",
)

runtime_pipeline(level::Int) = "julia-gpu<O$level;runtime;julia-version=$VERSION>"

function request_here(ir::String, pipeline::String, output::String)
    request = (; ir, pipeline, toolchain="julia-1.12", emit=[output], target=host_target())
    return post("/v1/compile", request)
end

request_object(ir::String, level::Int) = request_here(ir, runtime_pipeline(level), "object")

"The methods that a call with some arguments of these types would run."
function methods_for(@nospecialize(signature), world::UInt)
    return Method[match.method for match in Base._methods_by_ftype(signature, -1, world)]
end

Base.@nospecializeinfer function compile_here(@nospecialize(f), @nospecialize(arguments), level::Int)
    f isa Union{Core.Builtin,Core.OpaqueClosure} && unsupported("$f has no method to compile; $WRAP")
    emitted = emit_module(f, arguments; name=symbol(f), runtime=true)
    method = Base.Compiler.get_ci_mi(emitted.instances[1])
    signature = Base.signature_type(f, arguments)
    if methods_for(signature, emitted.world) != [method.def]
        unsupported("$f has several methods for $arguments; $CONCRETE")
    elseif emitted.wrapper === nothing && !isdispatchtuple(signature)
        unsupported("$arguments leaves a type parameter of $f open; $CONCRETE")
    end
    answer = request_object(as_library(emitted.ir), level)
    entry = link(emitted, base64decode(answer["outputs"]["object"]::String))
    return Code(entry, method, emitted.instances, emitted.world)
end

const WRAP = "load a function that calls it"
const CONCRETE = "give concrete types, or $WRAP"

function is_right(code::Code, @nospecialize(signature), world::UInt)
    # Julia ends an instance's worlds when a method or constant that it relied on changes. Which
    # method the entry is, is the caller's business, so it is looked up again.
    return code.entry != C_NULL &&
           all(instance -> instance.min_world <= world <= instance.max_world, code.instances) &&
           methods_for(signature, world) == [code.method.def]
end

"Code that is right in the newest world, and that world."
function renew!(@nospecialize(loaded::Loaded), @nospecialize(arguments), @nospecialize(result))
    @lock loaded.compiling begin
        code, world = (@atomic loaded.code), Base.get_world_counter()
        if is_right(code, Base.signature_type(loaded.f, arguments), world)
            @atomic code.world = world
        else
            code = compile_here(loaded.f, arguments, loaded.level)
            # Callers were compiled for the old type.
            result_type(code) <: result || unsupported(
                "$(loaded.f) was redefined, and returns $(result_type(code)) where it returned " *
                "$result; call `IRForge.load` again",
            )
            @atomic loaded.code = code
        end
        return code, @atomic code.world
    end
end

@inline function boxes(arguments::NTuple{N,Any}) where {N}
    boxed = Memory{Any}(undef, N)
    ntuple(index -> (boxed[index] = arguments[index]; nothing), Val(N))
    return boxed
end

function enter(code::Code, @nospecialize(f), arguments::Memory{Any})
    # Only an entry with an unbound type parameter reads the fourth argument.
    parameters = code.method.sparam_vals
    return @ccall $(code.entry)(
        f::Any, arguments::Ptr{Any}, length(arguments)::UInt32, parameters::Any
    )::Any
end

@noinline function enter_newest(
    @nospecialize(loaded::Loaded), @nospecialize(types), @nospecialize(result), arguments::Memory{Any}
)
    code, world = renew!(loaded, types, result)
    return Base.invoke_in_world(world, enter, code, loaded.f, arguments)
end

function (loaded::Loaded{F,Arguments,Result})(arguments::Vararg{Any,N}) where {F,Arguments,Result,N}
    if !(arguments isa Arguments || Tuple{map(Core.Typeof, arguments)...} <: Arguments)
        throw(MethodError(loaded, arguments))
    end
    code, boxed = (@atomic loaded.code), boxes(arguments)
    # Dynamic calls in the code look methods up in the task's world, so that must be the newest too.
    # A pointer is null after `deserialize`.
    if (@atomic code.world) == Base.get_world_counter() == Base.tls_world_age() && code.entry != C_NULL
        return enter(code, loaded.f, boxed)::Result
    end
    return enter_newest(loaded, Arguments, Result, boxed)::Result
end

function Base.show(io::IO, loaded::Loaded{F,Arguments}) where {F,Arguments}
    print(io, "IRForge.load(", repr(loaded.f), ", ", Arguments, "; level=", loaded.level, ")")
end

Base.show(io::IO, ::MIME"text/plain", loaded::Loaded) = show(io, loaded)
Base.print(io::IO, loaded::Loaded) = show(io, loaded)

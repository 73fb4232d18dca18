# A method and all that it calls, as one module of unoptimized IR.

const LLVM = Base.libllvm_name

"What `emit_module` gives. Equal code gives equal `ir` and slot names in every process."
struct Emitted
    ir::String
    "The symbol of the method itself."
    entry::String
    """
    The symbol that takes boxed arguments, as `(f, args, count)`, and `nothing` if there is none,
    as when the method needs its static parameters passed.
    """
    wrapper::Union{String,Nothing}
    "Each variable that must hold an object's address, and that object. All are `global ptr null`."
    slots::Vector{Pair{String,Any}}
    "Of every method that was emitted, the entry's first."
    instances::Vector{Core.CodeInstance}
    "The typed code of each."
    sources::Vector{Core.CodeInfo}
    world::UInt
end

function argument_types(@nospecialize(types))
    if types isa Type && !(types isa DataType && types <: Tuple)
        throw(ArgumentError("the argument types must be a tuple, such as ($types,)"))
    end
    return Any[(Base.to_tuple_type(types)::DataType).parameters...]
end

function method_instance(@nospecialize(f), @nospecialize(types), world::UInt)
    signature = Base.signature_type(f, types)
    match, _ = Base.Compiler._findsup(signature, nothing, world)
    match === nothing && throw(MethodError(f, Base.to_tuple_type(types), world))
    return Base.specialize_method(match)
end

function listed(getter::Symbol, native::Ptr{Cvoid})
    fill, count = Libdl.dlsym(Libdl.dlopen("libjulia"), getter), Ref{Csize_t}(0)
    @ccall $fill(native::Ptr{Cvoid}, count::Ref{Csize_t}, C_NULL::Ptr{Cvoid})::Cvoid
    items = Vector{Ptr{Cvoid}}(undef, count[])
    @ccall $fill(native::Ptr{Cvoid}, count::Ref{Csize_t}, items::Ptr{Ptr{Cvoid}})::Cvoid
    return items
end

function take_message(message::Cstring)
    text = unsafe_string(message)
    @ccall LLVM.LLVMDisposeMessage(message::Cstring)::Cvoid
    return text
end

"As the printed module spells it, without `@` and quotes."
function symbol_of(value::Ptr{Cvoid})
    size = Ref{Csize_t}(0)
    start = @ccall LLVM.LLVMGetValueName2(value::Ptr{Cvoid}, size::Ref{Csize_t})::Ptr{UInt8}
    escaped(byte) = "\\" * uppercase(string(byte; base=16, pad=2))
    plain(byte) = byte == UInt8('\\') ? "\\\\" : string(Char(byte))
    spelling(byte) = 0x20 <= byte < 0x7f && byte != UInt8('"') ? plain(byte) : escaped(byte)
    return join(spelling.(unsafe_wrap(Array, start, size[])))
end

"The functions that take boxed and unboxed arguments. Julia may emit only one of them."
function functions_of(instance::Core.CodeInstance, native::Ptr{Cvoid})
    boxed, own = Ref{Int32}(0), Ref{Int32}(0)
    @ccall jl_get_function_id(
        native::Ptr{Cvoid}, instance::Any, boxed::Ref{Int32}, own::Ref{Int32}
    )::Cvoid
    numbered(id) = @ccall jl_get_llvm_function(native::Ptr{Cvoid}, (id - 1)::UInt32)::Ptr{Cvoid}
    own[] > 0 || unsupported("Julia generates no code for $(Base.Compiler.get_ci_mi(instance))")
    return boxed[] > 0 ? numbered(boxed[]) : nothing, numbered(own[])
end

"""
Free the module and its context. Julia has no call for that, but its record of the code starts with
the module's owner, which LLVM can delete.
"""
function release(native::Ptr{Cvoid})
    owner = @ccall jl_get_llvm_module(native::Ptr{Cvoid})::Ptr{Cvoid}
    owner == native && @ccall LLVM.LLVMOrcDisposeThreadSafeModule(owner::Ptr{Cvoid})::Cvoid
end

"""
    emit_module(f, types; name, runtime) -> Emitted

The entry is called `name`, and its wrapper `jfptr_` and that. With `runtime`, the code is for this
process: `ccall` finds its libraries as Julia does. Without it, a `ccall` is a plain call, and one
that names a library becomes a throw.
"""
function emit_module(@nospecialize(f), @nospecialize(types); name::String, runtime::Bool)
    world = Base.get_world_counter()
    method = method_instance(f, types, world)
    code = Base.invoke_in_world(
        unsafe_load(cglobal(:jl_typeinf_world, UInt)),
        Base.Compiler.typeinf_ext_toplevel, Any[method], [world], Base.Compiler.TRIM_NO,
    )::Vector{Any}
    instances = Core.CodeInstance[item for item in code if item isa Core.CodeInstance]
    if isempty(instances) || Base.Compiler.get_ci_mi(instances[1]) !== method
        unsupported("Julia cannot infer $method")
    end
    # All are fixed, so that Julia's command line has no say. With more than line directives, PTX
    # would ask ptxas for a debug build.
    line_tables, line_directives = Cint(2), Cint(3)
    parameters = Base.CodegenParams(;
        track_allocations=false, code_coverage=false, prefer_specsig=true, gnu_pubnames=false,
        debug_info_kind=runtime ? line_tables : line_directives, debug_info_level=Cint(1),
        use_jlplt=runtime, force_emit_all=true,
    )
    native = @ccall jl_emit_native(
        code::Any, C_NULL::Ptr{Cvoid}, parameters::Ref{Base.CodegenParams}, 0::Cint
    )::Ptr{Cvoid}
    wrapper, entry = functions_of(instances[1], native)
    roots = [symbol_of(entry) => name]
    wrapper === nothing || push!(roots, symbol_of(wrapper) => "jfptr_$name")
    slots = Dict{String,Any}()
    GC.@preserve code for (variable, address) in
            zip(listed(:jl_get_llvm_gvs_globals, native), listed(:jl_get_llvm_gvs, native))
        slots[symbol_of(variable)] = unsafe_pointer_to_objref(address)
    end
    parent = @ccall LLVM.LLVMGetGlobalParent(entry::Ptr{Cvoid})::Ptr{Cvoid}
    printed = take_message(@ccall LLVM.LLVMPrintModuleToString(parent::Ptr{Cvoid})::Cstring)
    release(native)
    ir, reached = canonical(printed, roots, slots)
    takes_boxes = wrapper !== nothing || startswith(roots[1].first, "japi1_")
    sources = Core.CodeInfo[item for item in code if item isa Core.CodeInfo]
    boxed = takes_boxes ? last(roots).second : nothing
    return Emitted(ir, name, boxed, reached, instances, sources, world)
end

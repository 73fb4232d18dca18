# Keeping this process's addresses out of code that runs elsewhere.

"Outside this range lie small tags and sentinels such as -1."
const PROCESS_MEMORY = (1 << 16):(1 << 56)

function is_mapped(address::Int)
    Sys.isunix() || return false
    page, asynchronously = address & -Int(@ccall jl_getpagesize()::Clong), Cint(1)
    return 0 == @ccall msync(page::Int, 1::Csize_t, asynchronously::Cint)::Cint
end

"Refuse a constant `Ptr`, and a constant integer that is an address in use."
function check_literals(emitted::Emitted)
    for found in eachmatch(r"inttoptr \(i64 (\d+) to ptr\)|(?<= )(\d{12,17})\b", emitted.ir)
        address = parse(Int, something(found[1], found[2]))
        address in PROCESS_MEMORY && (found[1] !== nothing || is_mapped(address)) || continue
        literal = "0x" * string(address; base=16)
        reason = "$literal is an address in this Julia process; pass it as an argument"
        unsupported(reason, frames_of(emitted, found.match))
    end
end

"Refuse what Julia has turned into a throw only because it may not look up symbols."
function check_libraries(emitted::Emitted)
    found = match(r"^(@\"[^\"]*\") = .* c\"ccall: Had library expression"m, emitted.ir)
    found === nothing && return
    reason = "a ccall cannot load a library here; name only the function, and link the library"
    unsupported(reason, frames_of(emitted, string("ptr ", found[1])))
end

"Whether its values are nothing but their bytes, or are known from the type alone."
is_plain(@nospecialize(type)) = type === Union{} || Base.isType(type) ||
                                all(isbitstype, Base.uniontypes(type))

const POINTER_ACCESSES = [
    getglobal(Core.Intrinsics, name)
    for name in names(Core.Intrinsics; all=true) if occursin("pointer", String(name))
]

"Whether the statement can take an object from foreign code or memory, or leave one there."
function moves_objects(statement::Expr, type_of)
    if statement.head === :foreigncall
        return statement.args[1] == QuoteNode(:jl_value_ptr) && !is_plain(statement.args[2])
    end
    statement.head === :call && length(statement.args) > 1 || return false
    callee = type_of(statement.args[1])
    callee isa Core.Const && any(each -> each === callee.val, POINTER_ACCESSES) || return false
    pointer = type_of(statement.args[2])
    pointer isa Core.Const && (pointer = typeof(pointer.val))
    return !(pointer isa DataType && pointer <: Ptr && is_plain(eltype(pointer)))
end

"Whether objects can pass between the code and its caller."
function shares_objects(emitted::Emitted)
    entry = first(emitted.instances)
    signature = Base.Compiler.get_ci_mi(entry).specTypes::DataType
    all(is_plain, signature.parameters) && is_plain(entry.rettype) || return true
    for (instance, source) in zip(emitted.instances, emitted.sources)
        method = Base.Compiler.get_ci_mi(instance)
        static = Base.Compiler.sptypes_from_meth_instance(method)
        # Code that comes from Julia's cache has lost its arguments' types.
        parameters = collect((Base.unwrap_unionall(method.specTypes)::DataType).parameters)
        type_of(@nospecialize(value)) = value isa Core.Argument ? get(parameters, value.n, Any) :
                                        Base.Compiler.argextype(value, source, static)
        any(each -> each isa Expr && moves_objects(each, type_of), source.code) && return true
    end
    return false
end

"Whether the object is all in its bytes, as is a constant that a method returns in a `Union`."
function is_boxed_value(@nospecialize(object))
    type = typeof(object)
    return isbitstype(type) && sizeof(type) > 0 && !any(is_address ∘ last, primitives(object))
end

"Each value of a primitive type in it, after its offset."
function primitives(@nospecialize(object), offset::Int=0, found=Pair{Int,Any}[])
    type = typeof(object)
    isprimitivetype(type) && push!(found, Pair{Int,Any}(offset, object))
    for index in 1:fieldcount(type)
        primitives(getfield(object, index), offset + Int(fieldoffset(type, index)), found)
    end
    return found
end

"As in `check_literals`, an integer of under twelve digits is taken for a number."
is_address(@nospecialize(value)) = value isa Union{Ptr,Core.LLVMPtr} ||
    value isa Union{Int,UInt} && 10^11 <= value <= last(PROCESS_MEMORY) && is_mapped(Int(value))

"With zeros for its padding, which may hold anything."
function bytes_of(@nospecialize(object))
    bytes = zeros(UInt8, sizeof(typeof(object)))
    for (offset, value) in primitives(object)
        cell = Ref(value)
        GC.@preserve bytes cell unsafe_copyto!(
            pointer(bytes, offset + 1), Ptr{UInt8}(pointer_from_objref(cell)), sizeof(typeof(value)),
        )
    end
    return bytes
end

"A copy of the box, with its type tag in the word before the value, that the slot points to."
function copied_box(name::String, @nospecialize(object), slots)
    address = @ccall jl_value_ptr(object::Any)::Ptr{UInt8}
    bytes = bytes_of(object)
    header = GC.@preserve object unsafe_load(Ptr{UInt}(address), 0) & ~UInt(15)
    named = findfirst(slot -> last(slot) === typeof(object), slots)
    # The tag of a type that the code never names need only differ from all others.
    tag = header < first(PROCESS_MEMORY) ? "inttoptr (i64 $header to ptr)" :
          named === nothing ? "null" : spelled("$(first(slots[named])).jit")
    box, contents = spelled("box.$name"), join(("i8 $byte" for byte in bytes), ", ")
    row = "[$(length(bytes)) x i8]"
    return """
        $box = private constant { i64, ptr, $row } { i64 0, ptr $tag, $row [$contents] }, align 16
        $(spelled(name)) = private unnamed_addr constant ptr getelementptr (i8, ptr $box, i64 16)"""
end

"""
The module, with no address of this process.

Where no object passes in or out, any distinct numbers serve as the objects' addresses. They take
the form of `code_llvm`'s, which the service lets code compare but not look behind. Otherwise a
made-up address could meet a real one, so the slots stay undefined, and any use is refused.
"""
function standalone_ir(emitted::Emitted)
    check_literals(emitted)
    check_libraries(emitted)
    shared = shares_objects(emitted)
    changes = Dict{String,String}()
    for (index, (name, value)) in enumerate(emitted.slots)
        slot, object = spelled(name), spelled("$name.jit")
        if shared
            changes[slot] = spelled(UNDEFINED_SLOT * name)
            changes[slot_definition(name)] = "$(changes[slot]) = external constant ptr"
        elseif is_boxed_value(value)
            changes[slot_definition(name)] = copied_box(name, value, emitted.slots)
        else
            changes[slot_definition(name)] = """
                $object = private alias ptr, inttoptr (i64 $((1 << 40) + (index << 12)) to ptr)
                $slot = private unnamed_addr constant ptr $object"""
        end
    end
    return replace(emitted.ir, r"@\"[^\"]*\"( = global ptr null)?" => old -> get(changes, old, old))
end

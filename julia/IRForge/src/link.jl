# An object file becomes code in this process.

"The objects that loaded code names. It is never unloaded, since pointers into it may be anywhere."
const ROOTS = Base.Lockable(Vector{Any}[])

# Code finds the running task through these. Julia's pass makes them hidden, so each is linked to
# an exported variable that can be filled.
const TASK_SLOTS = ("jl_pgcstack_func_slot", "jl_pgcstack_key_slot", "jl_tls_offset")
exported(slot::String) = "irforge_$slot"

"`ir` as a library of its own. Julia wrote it for an image, which has its own table of types."
function as_library(ir::String)
    shared = replace(ir, r"^@\"?jl_small_typeof\"? = external \K(dso_local |hidden )+"m => "")
    return shared * join(slot_definition(exported(slot)) * '\n' for slot in TASK_SLOTS)
end

"Link `object` as Julia links a package's code, and open it. Its files are gone on return."
function open_object(object::Vector{UInt8})
    folder = mktempdir(; prefix="irforge-", cleanup=false)
    try
        input, library = joinpath(folder, "code.o"), joinpath(folder, "code.so")
        write(input, object)
        aliases = ["--defsym=$slot=$(exported(slot))" for slot in TASK_SLOTS]
        # Every library has the same slot names, and must use its own.
        link = `$(Base.Linking.link_image_cmd(input, library)) -Bsymbolic $aliases`
        messages = IOBuffer()
        if !success(pipeline(link; stdout=messages, stderr=messages))
            unsupported("Julia's linker refused the code: $(String(take!(messages)))")
        end
        return open_library(library)
    finally
        rm(folder; recursive=true)
    end
end

function open_library(path::String)
    try
        # A missing symbol that was bound lazily would end the process in mid-call.
        return Libdl.dlopen(path, Libdl.RTLD_NOW | Libdl.RTLD_LOCAL)
    catch error
        error isa ErrorException || rethrow()
        unsupported("the code cannot be loaded: $(error.msg)")
    end
end

fill_slot(library::Ptr{Cvoid}, name::String, value::Ptr{Cvoid}) =
    unsafe_store!(Ptr{Ptr{Cvoid}}(Libdl.dlsym(library, name)), value)

function connect_tasks(library::Ptr{Cvoid})
    getter, key = Ref(C_NULL), Ref(C_NULL)
    @ccall jl_pgcstack_getkey(getter::Ref{Ptr{Cvoid}}, key::Ref{Ptr{Cvoid}})::Cvoid
    # Julia says -1 where a task has no fixed place in its thread's storage, and the code expects 0.
    offset = unsafe_load(cglobal(:jl_tls_offset, Int))
    for (slot, value) in zip(TASK_SLOTS, (getter[], key[], Ptr{Cvoid}(offset == -1 ? 0 : offset)))
        fill_slot(library, exported(slot), value)
    end
end

function connect_objects(library::Ptr{Cvoid}, slots::Vector{Pair{String,Any}})
    objects = Any[slot.second for slot in slots]
    @lock ROOTS push!(ROOTS[], objects)
    # An immutable value may have many boxes, so the address is read from the one that is rooted.
    addresses = Ptr{Ptr{Cvoid}}(pointer(objects))
    for (index, slot) in enumerate(slots)
        fill_slot(library, slot.first, unsafe_load(addresses, index))
    end
end

"The address of `emitted`'s entry for boxed arguments, given its compiled `object`."
function link(emitted::Emitted, object::Vector{UInt8})
    library = open_object(object)
    connect_tasks(library)
    connect_objects(library, emitted.slots)
    return Libdl.dlsym(library, something(emitted.wrapper, emitted.entry))
end

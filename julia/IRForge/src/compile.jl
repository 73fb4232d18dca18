const OUTPUTS = (:asm, :ir, :object, :bitcode)

"""
    IRForge.symbol(f) -> String

The name under which `compile` exports `f`: `julia_`, then its name in letters, digits and `_`.
`scale!` is `julia_scale_`, `σ` is `julia_u3c3`, and an anonymous function is `julia_closure`.
"""
function symbol(@nospecialize(f))
    name = String(nameof(f isa Union{Function,DataType,UnionAll} ? f : typeof(f)))
    startswith(name, '#') && return "julia_closure"
    spelling(char) = isascii(char) ? "_" : "u" * string(codepoint(char[1]); base=16)
    return "julia_" * replace(name, r"[^A-Za-z0-9]" => spelling)
end

"Calls `F`, whose fields thus become constants."
struct Bound{F} end

# With no path, since where the package lies must have no bearing on a request.
include_string(
    @__MODULE__, "(::Bound{F})(rest::Vararg{Any,N}) where {F,N} = @inline F(rest...)", NO_FILE,
)

"What does as `f` does and holds no data, so that the entry's parameters are just the arguments."
function without_fields(@nospecialize(f))
    (f isa Type || Base.issingletontype(typeof(f))) && return f
    isbits(f) && return Bound{f}()
    ismutable(f) && unsupported("a $(typeof(f)) lives in this Julia process; make it immutable")
    fields = zip(fieldnames(typeof(f)), fieldtypes(typeof(f)))
    held = join(("$name::$type" for (name, type) in fields if !isbitstype(type)), " and ")
    unsupported("the function holds $held of this Julia process; pass the data as an argument")
end

function check_arguments(@nospecialize(types), kernel::Bool)
    for (index, type) in enumerate(argument_types(types))
        if !Base.isdispatchtuple(Tuple{type})
            throw(ArgumentError("argument $index has the type $type, which is not concrete"))
        elseif kernel && !is_plain(type)
            unsupported("a launch cannot pass argument $index, since $type is no `isbits` type")
        end
    end
end

"""
    IRForge.compile(f, types; triple, cpu, kernel, ...) -> String

Compile the method of `f` for the argument `types`, with all that it calls, to code that needs no
Julia runtime. The values that a closure or callable struct holds become constants.

| Keyword | Default | Meaning |
|:--|:--|:--|
| `triple` | this machine's | Such as `"nvptx64-nvidia-cuda"` or `"amdgcn-amd-amdhsa"`. |
| `cpu`, `features` | the target's baseline | Such as `"sm_80"`, and `"+avx2,+fma"`. |
| `kernel` | `false` | Make it a kernel that can be launched. |
| `level` | `2` | From 0 to 3. |
| `emit` | `:asm` | `:asm` and `:ir` give a `String`; `:object` and `:bitcode` give bytes. |
| `name` | [`IRForge.symbol(f)`](@ref IRForge.symbol) | The exported symbol. |
| `remarks` | `false` | `true` prints them; a vector gets each [`IRForge.Remark`](@ref). |

Throws [`IRForge.CompileError`](@ref) or [`IRForge.ServiceError`](@ref).

```julia
half!(p) = (unsafe_store!(p, unsafe_load(p) / 2); nothing)
IRForge.compile(half!, (Ptr{Float32},); triple="nvptx64-nvidia-cuda", cpu="sm_80", kernel=true)
```
"""
Base.@nospecializeinfer @noinline function compile(
    @nospecialize(f), @nospecialize(types);
    triple=nothing, cpu=nothing, features=nothing, kernel::Bool=false, level::Integer=2,
    emit::Symbol=:asm, name::AbstractString=symbol(f), remarks::Union{Bool,Vector}=false,
)
    @nospecialize
    level in 0:3 || throw(ArgumentError("`level` must be from 0 to 3, not $level"))
    emit in OUTPUTS || throw(ArgumentError("`emit` must be one of $OUTPUTS, not $(repr(emit))"))
    if !occursin(r"^[A-Za-z_][A-Za-z0-9_]*\z", name)
        throw(ArgumentError("`name` must be an identifier of C, not $(repr(name))"))
    end
    check_arguments(types, kernel)
    f isa Core.Builtin && unsupported("$f has no method to compile; wrap it in a function")
    # A MethodError must name `f`, not its wrapper.
    method_instance(f, types, Base.get_world_counter())
    emitted = emit_module(without_fields(f), types; name=String(name), runtime=false)
    request = (;
        ir=standalone_ir(emitted),
        pipeline="julia-gpu<O$(Int(level));entry=$name$(kernel ? ";kernel" : "")>",
        emit=[String(emit)],
        target=(; triple, cpu, features),
    )
    output = submit(emitted, request)["outputs"][String(emit)]::String
    if remarks isa Vector
        append!(remarks, fetch_remarks(emitted, request))
    elseif remarks
        print_remarks(stderr, fetch_remarks(emitted, request))
    end
    return emit in (:asm, :ir) ? output : base64decode(output)
end

"The answer to a compile of `emitted`. Its warnings are logged, and a refusal names Julia's lines."
function submit(emitted::Emitted, @nospecialize(request::NamedTuple))
    answer = try
        post("/v1/compile", request)
    catch error
        error isa CompileError ? error : rethrow()
    end
    # Outside the `catch`, so that the bare refusal is not shown as a cause.
    answer isa CompileError && throw(explained(answer, emitted))
    for diagnostic in answer["diagnostics"]
        diagnostic["severity"] == "warning" && @warn diagnostic["message"]
    end
    return answer
end

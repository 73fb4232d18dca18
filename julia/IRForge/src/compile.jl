const OUTPUTS = (:asm, :ir, :object, :bitcode)

"""
    IRForge.symbol(f) -> String

The name under which `compile` exports `f`: `julia_`, then its name with `_` for each character
that is no ASCII letter or digit. `scale!` is `julia_scale_`, and a closure is `julia_closure`.
"""
function symbol(@nospecialize(f))
    name = String(f isa Union{Function,DataType,UnionAll} ? nameof(f) : nameof(typeof(f)))
    return "julia_" * (startswith(name, '#') ? "closure" : replace(name, r"[^A-Za-z0-9]" => '_'))
end

"""
Give each object a made-up address, in the form in which `code_llvm` gives real ones. The service
lets such an address be compared, and refuses code that looks behind it.
"""
function with_stand_ins(emitted::Emitted)
    ir = emitted.ir
    for (index, (name, _)) in enumerate(emitted.slots)
        object, address = spelled("$name.jit"), (1 << 40) + (index << 12)
        ir = replace(ir, slot_definition(name) => """
            $object = private alias ptr, inttoptr (i64 $address to ptr)
            $(spelled(name)) = private unnamed_addr constant ptr $object""")
    end
    return ir
end

function compile(
    @nospecialize(f), @nospecialize(types);
    triple=nothing, cpu=nothing, features=nothing, kernel::Bool=false, level::Integer=2,
    emit::Symbol=:asm, name::AbstractString=symbol(f),
)
    emitted = emit_module(f, types; name=String(name), runtime=false)
    answer = post("/v1/compile", (;
        ir=with_stand_ins(emitted),
        pipeline="julia-gpu<O$level;entry=$name$(kernel ? ";kernel" : "")>",
        emit=[String(emit)],
        target=(; triple, cpu, features),
    ))
    output = answer["outputs"][String(emit)]::String
    return emit in (:asm, :ir) ? output : base64decode(output)
end

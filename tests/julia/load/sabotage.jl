# Runs one case three times: as it is, compiled in two halves, and with some calls cut out between
# the halves. The last leaves the heap broken.

using IRForge
include("functions.jl")

const NAME, FIRST_HALF, SECOND_HALF, CUT = ARGS
const MODE = Ref(:whole)

function IRForge.request_object(ir::String, level::Int)
    if MODE[] == :whole
        answer = IRForge.request_here(ir, IRForge.runtime_pipeline(level), "object")
        report("cached", answer["cached"])
        return answer
    end
    lowered = IRForge.request_here(ir, FIRST_HALF, "ir")["outputs"]["ir"]
    if MODE[] == :cut
        lowered = replace(lowered, Regex("^ +(tail )?call void @julia\\.($CUT)\\(.*\\n", "m") => "")
    end
    return IRForge.request_here(lowered, SECOND_HALF, "object")
end

f, arguments = only(case for case in CASES if string(case.first) == NAME)
for mode in (:whole, :halves, :cut)
    MODE[] = mode
    report(mode, outcomes(f, IRForge.load(f, typeof(arguments())), arguments)...)
end
@ccall _exit(0::Cint)::Cvoid

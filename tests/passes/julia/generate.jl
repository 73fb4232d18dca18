# Writes `modules/`: each kernel's IR, and `expected.json` with what Julia computes.
# Run with Julia 1.12 and llvm-link-19:  julia --startup-file=no -C haswell generate.jl
using InteractiveUtils
include("kernels.jl")

const PARTICLES = [Particle((1.0i, 2.0i, -2.0i), (0.5, -1.0i, 2.0), 2.0i) for i in 1:5]
transfer() = Transfer(Account(70), Account(5))

# A kernel, the arguments of a call that returns, then those of calls that throw.
const CALLS = [
    (advance, (PARTICLES[2], 0.25)),
    (kinetic_energy, (PARTICLES,)),
    (bounds, ([(7i) % 23 - 9 for i in 1:37],), (Int64[],)),
    (pick, ((11, 22, 33, 44), 3), ((11, 22, 33, 44), 0), ((11, 22, 33, 44), 5)),
    (gather!, (zeros(Float32, 4), Float32[5, 6, 7], [3, 1, 1, 2]),
        (zeros(Float32, 2), Float32[5, 6, 7], [3, 4]), (zeros(Float32, 1), Float32[5], [1, 1])),
    (histogram!, (zeros(Int64, 3), [0.5, 2.25, 2.75, 1.0, 2.0]),
        (zeros(Int64, 3), [3.5]), (zeros(Int64, 3), [1e30])),
    (dot, (Float32.(1:37), Float32.(-9:27)), (Float32[1, 2], Float32[1])),
    (axpy!, (Float64.(1:37), 0.5, Float64.(-9:27)), (Float64.(1:37), 0.5, Float64.(1:36))),
    (transpose_into!, (zeros(3, 2), [1.0 2 3; 4 5 6]), (zeros(2, 3), [1.0 2 3; 4 5 6])),
    (sum_positions, ([4, 8, 15, 16], [15, 5, 4, 16])),
    (sum_halves, (9,)),
    (moments, ([2.0, 4.0, 6.0, 12.0],)),
    (pay_and_turn!, (transfer(), 30), (transfer(), 71)),
    (path_length, (PARTICLES,)),
    (fibonacci, (15,)),
    (insertion_sort!, ([(7i) % 23 for i in 1:12],)),
    (window_sum, (collect(1:50), 4, 44), (collect(1:5), 4, 6)),
    (add!, (zeros(Float32, 37), Float32.(1:37), Float32.(-9:27)),
        (zeros(Float32, 3), Float32[1, 2, 3], Float32[1])),
    (narrow, (-1700, 7), (1, 0), (2^40, 2)),
]
const REFUSED = (first_doubled, collect_garbage, half_plus_one, guarded)

function ir(signature; optimize=false)
    f, types = signature.parameters[1].instance, Base.tuple_type_tail(signature)
    text = sprint(io -> code_llvm(io, f, types; raw=true, dump_module=true, optimize))
    replace(text, (@__DIR__) * "/" => "", (@__DIR__) => ".")
end

definition(text) = match(r"^define [^\n]*?@\"?((?:julia|japi1)_[^\"(]+)\"?\(.*?^}"ms, text)

"The signatures that a function calls without inlining them, except to build or throw errors."
function callees(signature)
    code = only(Base.code_typed_by_type(signature)).first.code
    calls = [statement.args[1] for statement in code if Meta.isexpr(statement, :invoke)]
    unique(call.def.specTypes for call in calls if !(call.rettype <: Exception))
end

"Adds the modules of a function and its callees. Each `j_*` call takes its callee's real name."
function emit!(modules, signature)
    haskey(modules, signature) && return modules[signature]
    modules[signature] = ir(signature)
    for callee in callees(signature)
        name = definition(emit!(modules, callee))[1]
        stand_in = Regex("\\bj_\\Q$(nameof(callee.parameters[1].instance))\\E_\\d+")
        modules[signature] = replace(modules[signature], stand_in => name)
    end
    modules[signature]
end

function link(modules)
    mktempdir() do folder
        names = ["$i.ll" for i in eachindex(modules)]
        write.(joinpath.(folder, names), modules)
        read(Cmd(`llvm-link-19 -S $names`; dir=folder), String)
    end
end

json(x::Union{AbstractString,Type,Symbol}) = "\"$x\""
json(x::Union{Vector,Tuple}) = "[" * join(map(json, collect(Any, x)), ", ") * "]"
json(x::Matrix) = json(collect.(eachcol(x)))
json(x::Real) = string(x)
json(::Nothing) = "null"
json(x) = "{" * join(("\"$k\": " * json(getfield(x, k)) for k in propertynames(x)), ", ") * "}"

function throws(f, args)
    try
        f(deepcopy(args)...)
    catch
        return args
    end
    error("$f$args does not throw")
end

function save(f, text, facts)
    file = rstrip(string(f), '!') * ".ll"
    write(joinpath(@__DIR__, "modules", file), text)
    "\"$file\": " * json(facts)
end

function accepted(f, args, failing...)
    signature = only(methods(f)).sig
    modules = Dict{Type,String}()
    entry = emit!(modules, signature)
    text = length(modules) == 1 ? entry : link(sort!(collect(values(modules))))
    optimized = definition(ir(signature; optimize=true)).match
    args_after = deepcopy(args)
    result = f(args_after...)
    save(f, text, (;
        var"function"=replace(definition(entry)[1], "japi1_" => "julia_"),
        julia_argument_types=typeof.(args),
        julia_result_type=typeof(result),
        julia_O2=(
            instructions=count(r"^ +[%a-z]"m, optimized),
            loop_vectorized=occursin(r"^vector\.body"m, optimized),
            allocations_left=count(r"@i?jl_gc_\w*alloc", optimized),
        ),
        sample=(; args, result, args_after),
        throwing=[throws(f, args) for args in failing],
    ))
end

function refused(f)
    method = only(methods(f))
    text = ir(method.sig)
    line = findnext(endswith("# refused"), readlines(string(method.file)), method.line)
    save(f, text, (; var"function"=definition(text)[1], line))
end

write(joinpath(@__DIR__, "modules", "expected.json"), """
    {
    "julia": "$VERSION",
    "modules": {
    $(join((accepted(call...) for call in CALLS), ",\n"))
    },
    "refused": {
    $(join(map(refused, REFUSED), ",\n"))
    }
    }
    """)

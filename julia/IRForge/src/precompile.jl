# Run what needs no service while the package is precompiled, so that a first call need not wait.

sample!(p::Ptr{Float64}) = (unsafe_store!(p, sqrt(unsafe_load(p))); nothing)

function warm_up()
    emitted = emit_module(sample!, (Ptr{Float64},); name=symbol(sample!), runtime=false)
    check_arguments((Ptr{Float64},), true)
    ir = standalone_ir(emitted)
    sprint(write_json, (; ir, emit=["asm"], remarks=true, target=(; triple="x", cpu=nothing)))
    read_answer(200, IOBuffer("""{"outputs": {"asm": "\\n"}, "n": [1, 0.5, null]}"""), "", false)
    refusal = CompileError("", "pass in function '$(emitted.entry)': no\n  in f at f.jl:1")
    sprint(showerror, explained(refusal, emitted))
    # No protocol has this name, so libcurl is set up and fails without reaching for anything.
    withenv("IRFORGE_URL" => "none://none") do
        try
            compile(sample!, (Ptr{Float64},); triple="x", cpu="x", kernel=true)
        catch error
            error isa ServiceError || rethrow()
        end
    end
end

if Base.generating_output()
    warm_up()
    precompile(fetch_remarks, (Emitted, NamedTuple))
    precompile(compile_here, (Any, Any, Int))
end

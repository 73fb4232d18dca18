using IRForge

const PTX = (triple="nvptx64-nvidia-cuda", cpu="sm_80", kernel=true)

"Print one line of JSON, with what `work` returns or throws."
function outcome(work, name)
    text = try
        string(work())
    catch error
        sprint(showerror, error)
    end
    println(sprint(IRForge.write_json, [name, text]))
end

# From places in the IR back to Julia's source.

"The file of the wrapper that `compile` puts around a closure."
const NO_FILE = "IRForge wrapper"

"Marks a slot that the service is to refuse, as it does all of Julia's runtime."
const UNDEFINED_SLOT = "jl_object."

"A module's debug locations."
struct Lines
    definitions::Dict{String,String}
    "For each function, the frames of one chain of calls that leads to it from the entry."
    callers::Dict{String,Vector{Frame}}
end

function Lines(emitted::Emitted)
    lines = Lines(last(split_module(emitted.ir)), Dict(emitted.entry => Frame[]))
    queue = [emitted.entry]
    for caller in queue, line in eachsplit(lines.definitions[spelled(caller)], '\n')
        for used in eachmatch(r"@\"([^\"]*)\"", line)
            name = String(used[1])
            (haskey(lines.callers, name) || !haskey(lines.definitions, used.match)) && continue
            lines.callers[name] = frames_of(lines, caller, line)
            push!(queue, name)
        end
    end
    return lines
end

"LLVM writes a byte that is not printable as a backslash and two hexadecimal digits."
unescaped(text::AbstractString) =
    replace(text, r"\\(\\|\w\w)" => code -> code == "\\\\" ? "\\" : String(hex2bytes(code[2:3])))

function field(lines::Lines, node::String, name::String)
    found = match(Regex("[( ]$name: (?|\"([^\"]*)\"|([^,)]*))"), get(lines.definitions, node, ""))
    return found === nothing ? "" : String(found[1])
end

function method_frame(method::AbstractString, file::AbstractString, line::AbstractString)
    name = rstrip(method, ';')
    is_anonymous = name == "#" || occursin("##", name)
    shown = is_anonymous ? "a closure" : strip(name, '#')
    return Frame(shown, file, something(tryparse(Int, line), 0))
end

"The frames of a `DILocation`, innermost first, out to the entry."
function frames_at(lines::Lines, location::String)
    frames, scope = Frame[], ""
    while !isempty(location)
        scope = field(lines, location, "scope")
        method = unescaped(field(lines, scope, "name"))
        file = unescaped(field(lines, field(lines, scope, "file"), "filename"))
        file == NO_FILE || push!(frames, method_frame(method, file, field(lines, location, "line")))
        location = field(lines, location, "inlinedAt")
    end
    return append!(frames, get(lines.callers, field(lines, scope, "linkageName"), Frame[]))
end

"The frames of one line in the definition of `owner`."
function frames_of(lines::Lines, owner::String, line::AbstractString)
    location = match(r"!dbg (!\d+)", line)
    return location === nothing ? lines.callers[owner] : frames_at(lines, String(location[1]))
end

"The frames of a line that holds `text`."
function frames_of(emitted::Emitted, text::AbstractString)
    lines = Lines(emitted)
    for owner in sort!(collect(keys(lines.callers)))
        for line in eachsplit(lines.definitions[spelled(owner)], '\n')
            occursin(text, line) && return frames_of(lines, owner, line)
        end
    end
    return Frame[]
end

const TRAIL = r"\n  in (.*) at (.*):(\d+)"

"The service's refusal, with the frames that lead to each fault and the objects that it names."
function explained(error::CompileError, emitted::Emitted)
    texts = split(error.message, "\nalso: ")
    fault, others... = [read_fault(error.code, text, emitted) for text in texts]
    culprit = match(r"^[\w-]+ in function '(.*?)': ", fault.message)
    culprit === nothing && return CompileError(fault.code, fault.message, fault.frames, others)
    frames = fault.frames
    for (name, callers) in Lines(emitted).callers
        # Only some passes follow the calls out to the entry themselves.
        if unescaped(name) == culprit[1] && !isempty(callers) &&
           (isempty(frames) || last(frames).method != last(callers).method)
            append!(frames, callers)
        end
    end
    message = isempty(frames) ? fault.message : chopprefix(fault.message, culprit.match)
    return CompileError(fault.code, message, frames, others)
end

function read_fault(code::String, text::AbstractString, emitted::Emitted)
    frames = [method_frame(each[1], each[2], each[3]) for each in eachmatch(TRAIL, text)]
    message = replace(text, TRAIL => "")
    if occursin(UNDEFINED_SLOT, message)
        message *= "; code that exchanges Julia objects with its caller cannot name any itself"
    end
    for (name, object) in emitted.slots
        slot = Regex("(?:\\Q$UNDEFINED_SLOT\\E)?\\Q$(unescaped(name))\\E(?!\\d)")
        occursin(slot, message) && (message = replace(message, slot => described(object, emitted)))
    end
    return CompileError(code, message, filter!(frame -> frame.file != NO_FILE, frames))
end

"By the name of the constant that holds it, if Main or an emitted method's module has one."
function described(@nospecialize(object), emitted::Emitted)
    object isa Union{Symbol,Type,String} && return repr(object)
    object isa Core.Binding && return "the variable $(object.globalref.name)"
    modules = [(Base.Compiler.get_ci_mi(each).def::Method).module for each in emitted.instances]
    for home in union!(modules, [Main]), name in names(home; all=true)
        if !Base.isdeprecated(home, name) && isconst(home, name) && getglobal(home, name) === object
            return "$name::$(typeof(object))"
        end
    end
    return "a $(typeof(object))"
end

"""
What a pass did (`kind` is `:passed`), left undone (`:missed`, `:failure`) or found (`:analysis`).
`frames` lead from the place out to the entry, and are empty if LLVM has lost the place.
"""
struct Remark
    kind::Symbol
    pass::String
    name::String
    message::String
    frames::Vector{Frame}
end

function Base.show(io::IO, remark::Remark)
    print_place(io, remark.frames)
    print(io, remark.kind, " [", remark.pass, "] ", remark.message)
    if !isempty(remark.frames) && (inner = first(remark.frames)) !== own_frame(remark.frames)
        print(io, " (in ", inner.method, " at ", inner.file, ':', inner.line, ')')
    end
end

"These only list the code, block by block."
const LISTINGS = ("asm-printer", "size-info", "stack-frame-layout")

function print_remarks(io::IO, remarks::Vector{Remark})
    for remark in unique(repr, remarks)
        remark.pass in LISTINGS || println(io, remark)
    end
end

"""
A remark has only the innermost line, which is mostly Base's. Julia uses no columns, so each
location gets a column that tells it from all others with that line number.
"""
function with_columns(ir::String)
    locations = Dict{Int,Vector{String}}()
    pattern = r"^(!\d+) = (?:distinct )?!DILocation\(line: (\d+), (?!column)"m
    marked = replace(ir, pattern => function (start)
        found = match(pattern, start)::RegexMatch
        others = push!(get!(Vector{String}, locations, parse(Int, found[2])), found[1])
        return "$(start)column: $(length(others)), "
    end)
    return marked, locations
end

"The remarks of `request`, whose `ir` stems from `emitted`."
function fetch_remarks(emitted::Emitted, @nospecialize(request::NamedTuple))
    ir, locations = with_columns(request.ir::String)
    lines = Lines(emitted)
    callers = Dict(unescaped(name) => frames for (name, frames) in lines.callers)
    remarks = Remark[]
    answer = post("/v1/compile", merge(request, (; ir, remarks=true)))
    for each::Dict{String,Any} in answer["remarks"]
        frames = get(callers, each["function"], Frame[])
        place = each["location"]
        if place !== nothing && place["line"] > 0
            location = get(get(locations, place["line"], String[]), place["column"], nothing)
            frames = location !== nothing ? frames_at(lines, location) :
                     place["file"] == NO_FILE ? frames :
                     [Frame(each["function"], place["file"], place["line"]); frames]
        end
        kind = Symbol(each["kind"])
        push!(remarks, Remark(kind, each["pass"], each["name"], each["message"], frames))
    end
    return remarks
end

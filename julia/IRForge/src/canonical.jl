# One text for one call graph. Julia numbers symbols from a counter of the process, and links
# functions in the order of their addresses. So the module is written anew: each symbol, metadata
# node and attribute group is numbered and placed where a walk from the entry first meets it.

const SYMBOL = raw"""@(?:"[^"]*"|[-\w$.]+)"""
const DEFINED =
    Regex("^(?:$SYMBOL|![-\\w.]+)(?= =)|^(?:define|declare) .*?\\K$SYMBOL|^attributes \\K#\\d+")
# Strings and comments are matched so that nothing in them is taken for a reference.
const TOKEN = Regex("""$SYMBOL|[!#]\\d+|(?:\\b(?:linkageName|name): )?"[^"]*"| *;.*""")
const OWN_SYMBOL = r"^define |^@(\"[^\"]*\"|\S+) = (private|internal) |^@\"?(jlplt|ccall|ccalllib)_"
# Nothing parts a library's name from the number after it.
const COUNTER = r"(?<=^ccalllib)_.*|(?<=tojlinvoke)\d+|#\d+|(_\d+(u\d+)?(_got)?)?(\.\d+)*$"

bare(symbol::AbstractString) = String(strip(symbol, ('@', '"')))
spelled(name::AbstractString) = "@\"$name\""

"The lines that define nothing, and the text of each definition by what refers to it."
function split_module(ir::String)
    header, definitions = String[], Dict{String,String}()
    lines = Iterators.Stateful(eachsplit(ir, '\n'; keepempty=false))
    for line in lines
        defined = match(DEFINED, line)
        if defined === nothing
            startswith(line, ';') || push!(header, line)
            continue
        end
        text = [line]
        while startswith(line, "define ") && last(text) != "}"
            push!(text, popfirst!(lines))
        end
        definitions[reference(defined.match)] = join(text, '\n')
    end
    # Named types are printed in the order of their first use, and must follow the target.
    types = sort!(filter(startswith('%'), header))
    return [filter(!startswith('%'), header); types], definitions
end

reference(token::AbstractString) = startswith(token, '@') ? spelled(bare(token)) : String(token)

struct Walk
    definitions::Dict{String,String}
    "Old references in the order in which they were met."
    order::Vector{String}
    renamed::Dict{String,String}
    counts::Dict{Char,Int}
    "The names that the caller chose, and those that must stay."
    reserved::Set{String}
end

function fresh_reference(walk::Walk, old::String)
    sigil = old[1]
    sigil == '@' && !occursin(OWN_SYMBOL, walk.definitions[old]) && return old
    number = walk.counts[sigil] += 1
    sigil == '@' || return "$sigil$number"
    name = bare(old)
    # The service tells objects by `#` and methods by `_` before the number.
    separator = startswith(walk.definitions[old], "define ") ? '_' : '#'
    new = spelled(string(replace(name, COUNTER => ""), separator, number))
    return new in walk.reserved ? fresh_reference(walk, old) : new
end

function meet!(walk::Walk, old::String)
    return get!(walk.renamed, old) do
        push!(walk.order, old)
        fresh_reference(walk, old)
    end
end

function rewrite!(walk::Walk, text::String, same::Dict{String,String})
    return replace(text, TOKEN => function (token)
        if token[1] in "@!#"
            old = reference(token)
            return meet!(walk, get(same, old, old))
        elseif token[1] in "ln"
            field, name = split(token, ' '; limit=2)
            new = field == "linkageName:" ? get(walk.renamed, spelled(bare(name)), "") : ""
            # Anonymous functions and macros' variables are numbered by the process too.
            return "$field \"$(isempty(new) ? replace(bare(name), r"#\d+" => "#") : bare(new))\""
        end
        return token[1] == '"' ? String(token) : ""
    end)
end

"""
    canonical(ir, roots, slots) -> (ir, slots)

Keep what `roots` (old name => new name) reach. `slots` gives the object of each variable that
stands for one. Those that are reached come back in order, each defined as `global ptr null`.
"""
function canonical(ir::String, roots::Vector{Pair{String,String}}, slots::Dict{String,Any})
    header, definitions = split_module(ir)
    renamed = Dict(spelled(old) => spelled(new) for (old, new) in roots)
    counts = Dict(sigil => 0 for sigil in "@!#")
    reserved = Set(old for (old, text) in definitions if !occursin(OWN_SYMBOL, text))
    for new in values(renamed)
        new in reserved && throw(ArgumentError("the code uses $(bare(new)); choose another `name`"))
    end
    union!(reserved, values(renamed))
    walk = Walk(definitions, spelled.(first.(roots)), renamed, counts, reserved)
    # Whether two equal constants share a box depends on what ran before.
    boxes = IdDict{Any,String}()
    same = Dict(spelled(name) => get!(boxes, object, spelled(name)) for (name, object) in slots)

    # Julia's one unit for each function is listed last, from those that were reached.
    delete!(definitions, "!llvm.dbg.cu")
    named = sort!([key for key in keys(definitions) if occursin(r"^!\D", key)])
    written = [rewrite!(walk, definitions[key], same) for key in named]
    reached, units = Pair{String,Any}[], String[]
    for old in walk.order
        new = renamed[old]
        if old[1] == '@' && haskey(slots, bare(old))
            push!(reached, Pair{String,Any}(bare(new), slots[bare(old)]))
            push!(written, slot_definition(bare(new)))
        else
            push!(written, rewrite!(walk, definitions[old], same))
            occursin("= distinct !DICompileUnit(", definitions[old]) && push!(units, new)
        end
    end
    push!(written, "!llvm.dbg.cu = !{$(join(units, ", "))}")
    return join([header; written], '\n') * '\n', reached
end

slot_definition(name::String) = "$(spelled(name)) = global ptr null"

# Julia's standard library has no JSON.

write_json(io::IO, value::Union{Bool,Int}) = print(io, value)

function write_json(io::IO, text::AbstractString)
    write(io, '"')
    for byte in codeunits(String(text))
        if byte == UInt8('\n')
            write(io, "\\n")
        elseif byte < 0x20
            write(io, "\\u", string(byte; base=16, pad=4))
        else
            byte in (UInt8('"'), UInt8('\\')) && write(io, '\\')
            write(io, byte)
        end
    end
    write(io, '"')
end

function write_json(io::IO, items::AbstractVector)
    write(io, '[')
    join(io, (sprint(write_json, item) for item in items), ',')
    write(io, ']')
end

"Members that are `nothing` are left out."
function write_json(io::IO, @nospecialize(members::NamedTuple))
    separator = ""
    write(io, '{')
    for index in 1:nfields(members)
        value = getfield(members, index)
        value === nothing && continue
        print(io, separator, '"', fieldname(typeof(members), index), "\":")
        write_json(io, value)
        separator = ","
    end
    write(io, '}')
end

const JSON_WORDS = Dict{String,Any}("true" => true, "false" => false, "null" => nothing)
const JSON_ESCAPES = Dict(zip("\"\\/bfnrt", "\"\\/\b\f\n\r\t"))

"Throws `ArgumentError` or `EOFError` on what is not JSON."
function read_json(io::IO)
    if take_char(io, '{')
        members = Dict{String,Any}()
        read_items(io, '}') do
            expect_char(io, '"')
            name = read_string(io)
            expect_char(io, ':')
            members[name] = read_json(io)
        end
        return members
    elseif take_char(io, '[')
        items = Any[]
        read_items(() -> push!(items, read_json(io)), io, ']')
        return items
    elseif take_char(io, '"')
        return read_string(io)
    end
    word = sprint() do out
        while !eof(io) && !(peek(io, Char) in ",]} \t\r\n")
            write(out, read(io, Char))
        end
    end
    return get(() -> @something(tryparse(Int, word), parse(Float64, word)), JSON_WORDS, word)
end

function take_char(io::IO, char::Char)
    skipchars(isspace, io)
    return peek(io, Char) == char && read(io, Char) == char
end

expect_char(io::IO, char::Char) = take_char(io, char) || throw(ArgumentError("expected $char"))

function read_items(read_item, io::IO, closer::Char)
    take_char(io, closer) && return
    read_item()
    while take_char(io, ',')
        read_item()
    end
    expect_char(io, closer)
end

read_code_unit(io::IO) = parse(UInt16, String(read(io, 4)); base=16)

function read_string(io::IO)
    out = IOBuffer()
    while (byte = read(io, UInt8)) != UInt8('"')
        if byte != UInt8('\\')
            write(out, byte)
        elseif (escape = read(io, Char)) == 'u'
            units = [read_code_unit(io)]
            0xd800 <= units[1] < 0xdc00 && push!(units, read_code_unit(skip(io, 2)))
            write(out, transcode(String, units))
        else
            write(out, get(() -> throw(ArgumentError("bad escape")), JSON_ESCAPES, escape))
        end
    end
    return String(take!(out))
end

"The supertype of this package's exceptions."
abstract type IRForgeError <: Exception end

"The service cannot be reached, or will not take the request. `code` is the service's."
struct ServiceError <: IRForgeError
    code::String
    message::String
end

"A line of Julia source, and the method that it is in."
struct Frame
    method::String
    file::String
    line::Int
end

"""
The function cannot be compiled. `code` is the service's, or `unsupported` if it was not asked.
`frames` lead from the cause out to the entry, and `others` are further faults.
"""
struct CompileError <: IRForgeError
    code::String
    message::String
    frames::Vector{Frame}
    others::Vector{CompileError}
end

CompileError(code, message, frames=Frame[]) = CompileError(code, message, frames, CompileError[])

unsupported(message, frames=Frame[]) = throw(CompileError("unsupported", message, frames))

"Whether the file belongs to Julia or to an installed package."
function is_library(file::String)
    base = joinpath(Sys.BINDIR, Base.DATAROOTDIR, "julia", "base")
    isabspath(file) || return isfile(joinpath(base, file))
    return occursin(r"[/\\]share[/\\]julia[/\\]", file) ||
           any(depot -> startswith(file, joinpath(depot, "packages", "")), DEPOT_PATH)
end

"The innermost frame in the user's own code, or else the outermost."
function own_frame(frames::Vector{Frame})
    index = findfirst(frame -> !is_library(frame.file), frames)
    return frames[something(index, lastindex(frames))]
end

function print_place(io::IO, frames::Vector{Frame})
    isempty(frames) && return
    frame = own_frame(frames)
    printstyled(io, frame.file, ':', frame.line, ": "; bold=true)
end

Base.showerror(io::IO, error::ServiceError) = print(io, ServiceError, ": ", error.message)

function Base.showerror(io::IO, error::CompileError)
    for fault in [error; error.others]
        print(io, fault === error ? "$CompileError: " : "\nalso: ")
        print_place(io, fault.frames)
        print(io, fault.message)
        for frame in fault.frames
            print(io, "\n  in ", frame.method, " at ", frame.file, ':', frame.line)
        end
    end
end

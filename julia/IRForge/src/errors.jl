"The supertype of this package's exceptions."
abstract type IRForgeError <: Exception end

"The service cannot be reached, or will not take the request. `code` is the service's."
struct ServiceError <: IRForgeError
    code::String
    message::String
end

"The function cannot be compiled. `code` is the service's, or `unsupported` if it was not asked."
struct CompileError <: IRForgeError
    code::String
    message::String
end

unsupported(message) = throw(CompileError("unsupported", message))

Base.showerror(io::IO, error::IRForgeError) = print(io, typeof(error), ": ", error.message)

"""
Compile Julia functions with an irforge service. See [`IRForge.compile`](@ref).

The service is at `IRFORGE_URL`, and `IRFORGE_API_KEY` holds the key if it needs one.
"""
module IRForge

using Base64: base64decode
using Downloads: Curl, Downloads
import Libdl

include("errors.jl")
include("json.jl")
include("service.jl")
include("canonical.jl")
include("emit.jl")
include("lines.jl")
include("remarks.jl")
include("standalone.jl")
include("compile.jl")
include("precompile.jl")

end

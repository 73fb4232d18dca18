"""
Compile Julia functions with an irforge service. See [`IRForge.compile`](@ref).

The service is at `IRFORGE_URL`, and `IRFORGE_API_KEY` holds the key if it needs one.
"""
module IRForge

using Base64: base64decode
using Downloads: Curl, Downloads
import Libdl

"Codegen's entry points and the IR's forms change with each minor release."
function check_version(version::VersionNumber=VERSION)
    v"1.12.5" <= version < v"1.13-" ||
        error("this is Julia $version, and IRForge needs 1.12.5 or a later 1.12")
end

# First, since another Julia may not even read the rest.
check_version()

include("errors.jl")
include("json.jl")
include("service.jl")
include("canonical.jl")
include("emit.jl")
include("lines.jl")
include("remarks.jl")
include("standalone.jl")
include("compile.jl")
include("link.jl")
include("load.jl")
include("precompile.jl")

end

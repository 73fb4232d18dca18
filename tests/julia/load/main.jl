using IRForge

include("functions.jl")
include("collections.jl")
include("calls.jl")

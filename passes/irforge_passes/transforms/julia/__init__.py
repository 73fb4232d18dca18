"""GPUCompiler.jl's pipeline, and each of its Julia steps as a pass of its own."""

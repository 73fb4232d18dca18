# Writes the modules that `IRForge.compile` would send for the kernels in ARGS[1] to the folder ARGS[2].
include(joinpath(@__DIR__, "..", "julia", "IRForge", "src", "IRForge.jl"))
include(ARGS[1])

# What `shade!` leaves is no shade, so a second call would throw.
shade_afresh!(p) = (unsafe_store!(p, unsafe_load(p, 2)); @inline shade!(p))

const Singles, Matrices = DevVec{Float32}, DevVec{NTuple{16,Float32}}
for (name, f, types) in (
    ("sine", sine!, (Singles, Singles)),
    ("quotient", quotient!, (DevVec{Float64}, DevVec{ComplexF64})),
    ("power", power!, (Singles, Singles)),
    ("histogram", histogram!, (DevVec{Int32}, Singles)),
    ("shade", shade_afresh!, (Ptr{Int},)),
    ("half_fma", half_fma!, (Ptr{Int},)),
    ("residue", residue, (Float64, Float64, Float64)),
    ("product4x4", product4x4!, (Matrices, Matrices)),
)
    emitted = IRForge.emit_module(f, types; name="julia_$name", runtime=false)
    write(joinpath(ARGS[2], "$name.ll"), IRForge.standalone_ir(emitted))
end

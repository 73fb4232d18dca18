include("driver.jl")
include(ARGS[2])

wrap(values) = DevVec(pointer(values), length(values))
check("sine", sine!, zeros(Float32, 200), between(-1f4, 1f4); wrap)
check("quotient", quotient!, zeros(200), randn(RNG, ComplexF64, 200); wrap)
check("power", power!, zeros(Float32, 20), randn(RNG, Float32, 20); wrap, same=isapprox)
check("histogram", histogram!, zeros(Int32, 8), between(-1f0, 2f0); wrap)
check("shade", shade!, [2, 3]; wrap=pointer)
check("half_fma", half_fma!, [2, 3]; wrap=pointer)
matrices() = [Tuple(randn(RNG, Float32, 16)) for _ in 1:5]
check("product4x4", product4x4!, matrices(), matrices(); wrap)
check_map(abc -> residue(abc...), "residue", [(a, a, -(a * a)) for a in 1 .+ 2.0 .^ -(27:30)])

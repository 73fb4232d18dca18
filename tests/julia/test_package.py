def test_one_call_gives_ptx(julia):
    printed = julia.run("""
        using IRForge
        half!(p) = (unsafe_store!(p, exp(unsafe_load(p)) / 2); nothing)
        print(IRForge.compile(half!, (Ptr{Float64},);
                              triple="nvptx64-nvidia-cuda", cpu="sm_80", kernel=true))
    """)
    assert ".entry julia_half_(" in printed

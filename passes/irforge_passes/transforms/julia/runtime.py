"""GPUCompiler.jl's branch for code that keeps Julia's runtime, with Julia's own passes.

It shares no list with the other branch, whose passes may assume that nothing is ever collected.
"""

_COMBINE = "instcombine<no-verify-fixpoint>"
_SIMPLIFY = "simplifycfg<hoist-common-insts>"


def _light(*passes: str) -> str:
    return f"""
        constmerge julia-cpu-features function({",".join(passes)})
        always-inline function(loop(LowerSIMDLoop))
    """


def _full(*before_dse: str) -> str:
    passes = f"""
        sroa {_COMBINE} jump-threading correlated-propagation reassociate early-cse AllocOpt
        loop(loop-rotate,LowerSIMDLoop)
        loop-mssa(licm,JuliaLICM,simple-loop-unswitch<nontrivial>,licm,JuliaLICM)
        irce instsimplify loop(loop-idiom,indvars,loop-deletion)
        loop-unroll<O2;no-partial;no-runtime>
        AllocOpt sroa instsimplify gvn memcpyopt sccp correlated-propagation dce irce {_COMBINE}
        jump-threading {" ".join(before_dse)} dse AllocOpt
        simplifycfg loop(loop-deletion) {_COMBINE} loop-vectorize loop-load-elim {_COMBINE}
        simplifycfg<forward-switch-cond;switch-to-lookup;keep-loops;hoist-common-insts>
        slp-vectorizer vector-combine adce
    """
    return f"""
        constmerge function(PropagateJuliaAddrspaces,dce,{_SIMPLIFY},sroa) always-inline
        function(AllocOpt,{_COMBINE},{_SIMPLIFY}) julia-cpu-features
        function({",".join(passes.split())})
    """


_LEVELS = {
    "O0": _light(_SIMPLIFY, "memcpyopt"),
    "O1": _light("instsimplify", _SIMPLIFY, "sroa", _COMBINE, "early-cse", "memcpyopt"),
    "O2": _full(),
    "O3": _full("gvn"),
}

# From `FinalLowerGC` on, roots are plain stores, and no pass need know of the collector.
_LOWERING = f"""
    function(LowerExcHandlers,GCInvariantVerifier<no-strong>) RemoveNI
    function(LateLowerGCFrame,FinalLowerGC) RemoveJuliaAddrspaces function(gvn,sccp,dce)
    LowerPTLSPass<imaging> function({_COMBINE},simplifycfg) always-inline
"""


def steps(level: str, version: str, muladd: bool) -> list[str]:
    return [
        f"julia-check-runtime<version={version}>" if version else "julia-check-runtime",
        *_LEVELS[level].split(),
        *_LOWERING.split(),
        *["combine-muladd"] * muladd,
        # The back end would keep a Float16 in a wider register between operations.
        "function(div-rem-pairs,DemoteFloat16)",
        "deadargelim",
        "globaldce",
    ]

"""The LLVM options that a request may set.

Only tuning knobs are listed: none reads or writes a file, loads code or changes the ABI. An
option that the toolchain's LLVM lacks is refused by LLVM itself.
"""

import re

from irforge.errors import problem

from .spelling import unknown_name

ALLOWED = frozenset(
    """
    inline-threshold inlinedefault-threshold inlinehint-threshold inlinecold-threshold
    inline-cold-callsite-threshold hot-callsite-threshold locally-hot-callsite-threshold
    inline-call-penalty inline-instr-cost inline-cost-full inline-max-stacksize
    enable-partial-inlining max-devirt-iterations

    unroll-threshold unroll-threshold-aggressive unroll-threshold-default unroll-count
    unroll-max-count unroll-full-max-count unroll-partial-threshold unroll-optsize-threshold
    unroll-allow-partial unroll-allow-peeling unroll-allow-remainder unroll-runtime
    unroll-runtime-epilog unroll-peel-count unroll-peel-max-count unroll-max-upperbound
    pragma-unroll-threshold enable-unroll-and-jam allow-unroll-and-jam unroll-and-jam-count

    vectorize-loops interleave-loops force-vector-width force-vector-interleave
    vectorizer-min-trip-count vectorizer-maximize-bandwidth vectorize-memory-check-threshold
    runtime-memory-check-threshold enable-epilogue-vectorization epilogue-vectorization-force-VF
    enable-interleaved-mem-accesses enable-masked-interleaved-mem-accesses enable-if-conversion
    enable-cond-stores-vec enable-early-exit-vectorization prefer-predicate-over-epilogue
    scalable-vectorization force-tail-folding-style extra-vectorizer-passes
    vectorize-slp slp-threshold slp-vectorize-hor slp-max-reg-size slp-min-reg-size slp-max-vf

    enable-loopinterchange enable-loop-distribute enable-loop-flatten enable-loop-versioning-licm
    enable-nontrivial-unswitch unswitch-threshold rotation-max-header-size disable-licm-promotion
    licm-mssa-optimization-cap licm-mssa-max-acc-promotion disable-loop-idiom-all
    disable-loop-idiom-memset disable-loop-idiom-memcpy replexitval disable-lsr

    enable-gvn-hoist enable-gvn-sink enable-newgvn enable-pre enable-load-pre enable-gvn-memdep
    enable-constraint-elimination enable-dfa-jump-thread enable-merge-functions enable-matrix
    hot-cold-split jump-threading-threshold phi-node-folding-threshold bonus-inst-threshold
    two-entry-phi-node-folding-threshold simplifycfg-hoist-common simplifycfg-sink-common
    memdep-block-scan-limit dse-memoryssa-scanlimit instcombine-code-sinking
    instcombine-max-sink-users enable-tbaa enable-scoped-noalias opt-bisect-limit

    x86-asm-syntax aarch64-neon-syntax riscv-no-aliases x86-cmov-converter x86-use-vzeroupper
    x86-branches-within-32B-boundaries align-all-functions align-all-blocks
    align-all-nofallthru-blocks regalloc enable-misched enable-post-misched
    enable-machine-outliner enable-shrink-wrap enable-tail-merge tail-dup-size
    disable-tail-duplicate disable-block-placement disable-branch-fold disable-machine-licm
    disable-machine-sink disable-machine-cse min-jump-table-entries max-jump-table-size
    jump-table-density fast-isel global-isel verify-machineinstrs
    """.split()  # noqa: SIM905
)

_OPTION = re.compile(r"--?([A-Za-z0-9-]+)(=[A-Za-z0-9_.+-]+)?")


def check(options: list[str]) -> None:
    for option in options:
        match = _OPTION.fullmatch(option)
        if not match:
            raise problem(
                "option_not_allowed", f"{option!r} is not of the form -name or -name=value"
            )
        if match[1] not in ALLOWED:
            detail = f"LLVM option '-{match[1]}' is not on the allow-list"
            raise unknown_name("option_not_allowed", detail, match[1], ALLOWED)

"""GPUCompiler.jl's `optimize!` as data, in its order, with what `default<O2>` would do better."""

from dataclasses import dataclass
from typing import Literal

from ...framework import named_pipeline, option
from . import runtime
from .prepare import BIND_BY_NAME

# Bare `instcombine` aborts when one round does not reach a fixed point.
COMBINE = "instcombine<no-verify-fixpoint>"
# Hoisting merges allocations, which julia-alloc-opt cannot follow through a phi.
SIMPLIFY = "simplifycfg<hoist-common-insts>"
SIMPLIFY_HARD = "simplifycfg<forward-switch-cond;switch-to-lookup;keep-loops;hoist-common-insts>"
# Two settings follow Julia's own pipeline. Without them the vectorizer meets loops that are
# already unrolled, or that still hold an invariant bounds check.
UNROLL_FULLY = "loop-unroll<O2;no-partial;no-runtime>"
UNSWITCH = "loop-mssa(simple-loop-unswitch<nontrivial>,licm)"


def each_function(*passes: str) -> str:
    return f"function({','.join(passes)})"


def light(*passes: str) -> list[str]:
    return [
        "constmerge",
        "julia-cpu-features",
        each_function(*passes),
        "always-inline",
        "julia-simd-loop",
    ]


def full(*before_dse: str) -> list[str]:
    return [
        "constmerge",
        each_function("julia-prepare-inlining"),
        each_function("julia-propagate-addrspaces", SIMPLIFY, "dce", "sroa"),
        "always-inline",
        each_function("julia-alloc-opt", COMBINE, SIMPLIFY),
        "julia-cpu-features",
        # Callees first, each measured without the branches that the CPU's features decided.
        f"cgscc(inline,{each_function('sroa', 'instsimplify', SIMPLIFY)})",
        each_function(
            *("sroa", COMBINE, "jump-threading", "correlated-propagation", "reassociate"),
            *("early-cse", "julia-alloc-opt"),
            # Loops.
            *("loop(loop-rotate)", "julia-simd-loop", "loop-mssa(licm)", "julia-licm"),
            *(UNSWITCH, "julia-licm", "irce", "instsimplify"),
            *("loop(loop-idiom,indvars,loop-deletion)", UNROLL_FULLY),
            # What unrolling exposed.
            *("julia-alloc-opt", "sroa", "instsimplify", "gvn", "memcpyopt", "sccp"),
            *("correlated-propagation", "dce", "irce", COMBINE, "jump-threading"),
            *(*before_dse, "dse", "julia-alloc-opt"),
            # Tuples and fields into registers.
            *("julia-select-elements", "sroa", "loop-simplify", "julia-sink-fields", UNSWITCH),
            *("simplifycfg", COMBINE, "loop(indvars,loop-deletion)"),
            # Vectorization.
            *("loop-vectorize", "infer-alignment", "loop-load-elim", COMBINE, SIMPLIFY_HARD),
            *("slp-vectorizer", "vector-combine", "adce"),
        ),
    ]


LEVELS = {
    "O0": light(SIMPLIFY, "memcpyopt"),
    "O1": light("instsimplify", SIMPLIFY, "sroa", COMBINE, "early-cse", "memcpyopt"),
    "O2": full(),
    "O3": full("gvn"),
}

LOWERING = [
    "julia-lower-gc-frame",
    # After the allocations, since an allocator may use the state.
    "julia-add-kernel-state",
    "julia-lower-kernel-state",
    "julia-cleanup-kernel-state",
    each_function("adce"),
    "julia-lower-ptls",
    "julia-late-cleanup",
    "julia-remove-ni",
    "julia-remove-addrspaces",
    # Again, now that no operand bundle stops it.
    "always-inline",
]

# Once no pointer is in Julia's spaces, which NVVM's intrinsics cannot take.
ATOMICS = [each_function("julia-atomic-modify", COMBINE)]

# Last, so that it takes the vectorizer's loops too. On PTX, the hook does it.
UNROLLING = [
    each_function(
        *("loop-unroll<O2>", "sroa<preserve-cfg>", COMBINE, "loop-mssa(licm)"),
        # Again, since instcombine parts the pairs.
        *("div-rem-pairs", "simplifycfg"),
    )
]

# The first round finds the loads of a kernel's arguments, and the second takes the pointers that
# those give for global ones.
AMDGPU_HOOK = [each_function("infer-address-spaces", "infer-address-spaces")]

PTX_HOOK = [
    each_function(
        *("julia-nvvm-reflect", "speculative-execution<only-if-divergent-target>"),
        *("loop-unroll<O2>", COMBINE, "loop-mssa(licm)", "early-cse<memssa>", "dse", "simplifycfg"),
    ),
    "globaldce",
]


@dataclass(frozen=True)
class Options:
    level: Literal["O0", "O1", "O2", "O3"] = option(
        "O2", "How much to optimize. Write it without a name, as in `julia-gpu<O3>`."
    )
    entry: str = option("", "The one function to export. By default, every `julia_*` function is.")
    kernel: bool = option(False, "Make the exported function a kernel that a GPU can launch.")
    bind_by_name: bool = option(False, BIND_BY_NAME)
    muladd: bool = option(False, "Run `combine-muladd`, which changes floating-point results.")
    runtime: bool = option(False, "Keep Julia's runtime. This needs the toolchain `julia-1.12`.")
    julia_version: str = option(
        "", "With `runtime`, refuse unless the worker has exactly this version of Julia."
    )

    def __post_init__(self) -> None:
        if self.runtime and (self.entry or self.kernel or self.bind_by_name):
            raise ValueError("'runtime' takes no 'entry', 'kernel' or 'bind-by-name'")
        if self.julia_version and not self.runtime:
            raise ValueError("'julia-version' needs 'runtime'")


@named_pipeline(
    "julia-gpu",
    variants=[
        *((level, triple) for triple in ("", "nvptx64") for level in LEVELS),
        *((f"{level};runtime", "") for level in LEVELS),
    ],
    retargets=True,
)
def expand(options: Options, triple: str) -> list[str]:
    """Compiles Julia's unoptimized IR into code that runs without Julia, such as a GPU kernel.

    This is a whole pipeline, modelled on GPUCompiler.jl's, and the other `julia-` passes are its
    steps. [Julia on GPUs](julia.md) shows how to use it.

    It rounds floating-point products as Julia 1.12 does, unless you set `muladd`.

    For code that will run inside a Julia process, set `runtime`. The pipeline then keeps Julia's
    runtime, such as the garbage collector, and uses
    [Julia's own passes](toolchains.md#julias-toolchain).
    """
    if options.runtime:
        return runtime.steps(options.level, options.julia_version, options.muladd)
    preparation = [f"entry={options.entry}"] * bool(options.entry) + ["kernel"] * options.kernel
    preparation += ["bind-by-name"] * options.bind_by_name
    is_full = options.level in ("O2", "O3")
    return [
        f"julia-prepare<{';'.join(preparation)}>".removesuffix("<>"),
        *LEVELS[options.level],
        *LOWERING,
        *ATOMICS * is_full,
        each_function(*["combine-muladd"] * options.muladd, "div-rem-pairs"),
        *AMDGPU_HOOK * (is_full and triple.startswith("amdgcn")),
        *(PTX_HOOK if triple.startswith("nvptx") else UNROLLING * is_full),
        "julia-expand-powi",
        "deadargelim",
        "globaldce",
        each_function("julia-byte-accesses"),
        "julia-validate",
    ]

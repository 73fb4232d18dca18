"""The departures from `-Oz` that a recipe can name. Recipes are kept, so a name never goes away.

Each one leaves out an optional pass, turns a heuristic, or runs a pass that LLVM's users rely on.
None changes what the code computes, or how it is called: `bridged/legality` withholds a choice
from the modules and functions in which it would.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Choice(NamedTuple):
    description: str
    per_mille: float = 0
    """About what it saves of a function's size, going by libraries that no benchmark uses."""
    skips: tuple[str, ...] = ()
    options: Mapping[str, str] = {}
    then: str = ""
    """Passes to run after the pipeline."""
    attribute: tuple[str, str] | None = None
    threshold: int | None = None
    """The inliner's."""
    before_inlining: bool = False
    """It also changes the copies of the function in its callers."""
    targets: str = ""
    """A pattern for the start of the triple."""
    since: int = 0
    """The first version of LLVM in which it is safe."""
    outlines: bool = False


_X86, _ARM = "x86_64|i[3-6]86", "arm|thumb|aarch64"
_WITH_REGISTERS = f"{_X86}|{_ARM}|riscv"


def _without(name: str, what: str, per_mille: float, targets: str = "") -> dict[str, Choice]:
    return {f"no-{name}": Choice(f"Do not {what}.", per_mille, skips=(name,), targets=targets)}


def _option(
    name: str, setting: str, description: str, per_mille: float, targets: str = ""
) -> dict[str, Choice]:
    option, value = setting.split("=")
    return {name: Choice(description, per_mille, options={option: value}, targets=targets)}


# fmt: off
_OF_THE_OPTIMIZER = {
    **_without("licm", "move code out of loops", 4.5),
    **_without("tailcallelim", "mark tail calls", 4),
    **_without("slp-vectorizer", "combine scalars into vectors", 2.5),
    **_without("indvars", "rewrite loop counters", 2.5),
    **_without("gvn", "reuse earlier loads and results", 2),
    **_without("jump-threading", "copy blocks to bypass a branch", 1.5),
    **_without("early-cse", "reuse repeated expressions early", 0.8),
    **_without("loop-rotate", "move a loop's test to its end", 0.6),
    **_without("loop-unroll-full", "unroll short loops", 0.5),
    **_without("memcpyopt", "merge stores and copies", 0.5),
    **_without("reassociate", "reorder integer arithmetic", 0.5),
    **_option("keep-branches", "simplifycfg-branch-fold-threshold=0",
              "Do not fold two branches into one condition.", 1.5),
    **_option("no-sinking-common", "simplifycfg-sink-common=0",
              "Do not merge the common ends of branches.", 1.3),
    **_option("no-hoisting-common", "simplifycfg-hoist-common=0",
              "Do not merge the common starts of branches.", 0.7),
    **_option("fewer-selects", "two-entry-phi-node-folding-threshold=0",
              "Keep a branch where both of its sides could be computed.", 0.8),
    **_option("more-threading", "jump-threading-threshold=8",
              "Copy larger blocks to bypass a branch.", 0.7),
    **_option("no-load-pre", "enable-load-pre=0",
              "Do not add a load to one path to save it on another.", 0.4),
}
_OF_THE_BACK_END = {
    "frame-pointer": Choice(
        "Keep a frame pointer, which shortens stack addresses and unwind tables.", 45,
        attribute=("frame-pointer", "all"), targets=_X86,
    ),
    "no-jump-tables": Choice("Turn each switch into comparisons.", 1.5, then="lower-switch"),
    "simplify-again": Choice(
        "Simplify once more, after the pipeline.", 0.6,
        then="sroa,gvn,jump-threading,correlated-propagation,dse,instcombine<no-verify-fixpoint>,"
        "adce,simplifycfg<sink-common-insts;hoist-common-insts>",
    ),
    **_without("early-machinelicm", "move machine code out of loops", 7, _WITH_REGISTERS),
    **_without("loop-reduce", "give a loop a counter for each address", 6),
    **_without("machine-cse", "reuse repeated machine instructions", 2.5),
    **_without("block-placement", "lay blocks out by likelihood", 2, _WITH_REGISTERS),
    **_without("codegenprepare", "copy addresses and comparisons to their uses", 1.6),
    **_without("machine-scheduler", "reorder machine instructions", 1.2, _WITH_REGISTERS),
    **_without("shrink-wrap", "save registers as late as possible", 0.9, _WITH_REGISTERS),
    **_without("machine-sink", "move machine instructions to their uses", 0.8),
    **_without("peephole-opt", "fold loads and comparisons", 0.5),
    **_without("consthoist", "share large constants", 0.5, _ARM),
    **_option("layout-for-size", "apply-ext-tsp-for-size=1",
              "Lay blocks out for the fewest jumps.", 9, _WITH_REGISTERS),
    **_option("layout-for-short-jumps", "enable-ext-tsp-block-placement=1",
              "Lay blocks out for short jumps.", 2.2, _WITH_REGISTERS),
    **_option("save-fewer-registers", "regalloc-csr-first-time-cost=100000",
              "Spill a value before using one more saved register.", 3, _WITH_REGISTERS),
    **_option("no-edge-blocks", "disable-phi-elim-edge-splitting=1",
              "Do not add a block to hold a copy.", 2.2, _WITH_REGISTERS),
    **_option("all-edge-blocks", "phi-elim-split-all-critical-edges=1",
              "Add a block for every copy on a branch.", 0.5, _WITH_REGISTERS),
    **_option("no-sinking-blocks", "machine-sink-split=0",
              "Do not add a block to hold a moved instruction.", 0.7, "(?!hexagon)"),
    **_option("order-for-registers", "pre-RA-sched=list-burr",
              "Order instructions to need few registers.", 1.5, _WITH_REGISTERS),
    **_option("order-for-overlap", "pre-RA-sched=list-ilp",
              "Order instructions to overlap.", 1.3, _WITH_REGISTERS),
    **_option("order-for-latency", "pre-RA-sched=list-hybrid",
              "Order instructions to hide latency.", 1, _WITH_REGISTERS),
    **_option("few-spills", "split-spill-mode=size",
              "Place as few spills as possible.", 0.8, _WITH_REGISTERS),
    **_option("plain-spills", "split-spill-mode=default",
              "Leave spills where a value's life is split.", 0.6, _WITH_REGISTERS),
    **_option("registers-in-reverse", "greedy-reverse-local-assignment=1",
              "Assign a block's registers from its end.", 0.6, _WITH_REGISTERS),
    **_option("loops-by-registers", "lsr-insns-cost=0",
              "Choose loop counters by registers, not instructions.", 0.6, _X86),
    **_option("separate-conditions", "x86-br-merging-base-cost=-1",
              "Give each part of a condition its own branch.", 0.6, _X86),
    **_option("merge-short-tails", "tail-merge-size=1",
              "Merge the ends of blocks that share even one instruction.", 0.4, _WITH_REGISTERS),
}
# fmt: on
FOR_FUNCTIONS = {
    name: choice._replace(before_inlining=True) for name, choice in _OF_THE_OPTIMIZER.items()
} | _OF_THE_BACK_END

FOR_MODULES = {
    "minsize": Choice("Mark each function as clang's -Oz does."),
    "inline-last-use": Choice("Inline each function that has one call and can then go away."),
    "inline-more": Choice("Inline somewhat larger functions.", threshold=25),
    # Before 21, two modules could each make one inline function call the other.
    "merge-functions": Choice(
        "Merge equal functions, and keep their addresses apart.", then="mergefunc", since=21
    ),
    **{
        f"outline-from-{saving}": Choice(
            f"Move repeated machine code into functions, where that saves {saving} or more bytes.",
            options={
                "enable-machine-outliner": "always",
                "outliner-benefit-threshold": str(saving),
            },
            targets=f"x86_64|{_ARM}|riscv",
            outlines=True,
        )
        for saving in (1, 4, 10)
    },
    # On 32-bit ARM, a second round saves return addresses in registers that are in use.
    # RISC-V's calls of outlined code need a free register too.
    "outline-again": Choice(
        "Look for repeated machine code twice more.",
        options={"machine-outliner-reruns": "2"},
        targets="x86_64|aarch64|arm64",
        outlines=True,
    ),
}

STARTS = [
    (),
    ("inline-last-use",),
    ("minsize", "inline-last-use"),
    ("inline-last-use", "inline-more"),
]
"""The choices for the module that a search may start from, the likeliest first."""
ENDINGS = [
    ("merge-functions", "outline-from-4"),
    (),
    ("merge-functions", "outline-from-1", "outline-again"),
    ("merge-functions", "outline-from-10"),
]
"""Those that it may end with. They mix functions' code, so that sizes cannot be told apart."""

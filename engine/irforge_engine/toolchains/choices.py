"""The departures from `-Oz` that a recipe can name. Recipes are kept, so a name never goes away.

Each one leaves out an optional pass, turns a heuristic, or runs a pass that LLVM's users rely on.
None changes what the code computes, or how it is called.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Choice(NamedTuple):
    description: str
    per_mille: float = 0
    """Of a function's size, which it saved on average in libraries that no benchmark uses."""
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


FOR_FUNCTIONS = {
    "frame-pointer": Choice(
        "Keep a frame pointer.", 46, attribute=("frame-pointer", "all"), targets="x86_64|i[3-6]86"
    ),
    "no-loop-reduce": Choice("Skip loop-reduce.", 16, skips=("loop-reduce",)),
}

FOR_MODULES = {
    "minsize": Choice("Mark each function as clang's -Oz does."),
    "inline-last-use": Choice("Inline every function that is called once and can then go away."),
}

STARTS = [(), ("inline-last-use",), ("minsize", "inline-last-use")]
"""The choices for the module that a search may start from, the likeliest first."""
ENDINGS: list[tuple[str, ...]] = [()]
"""Those that it may end with. They mix functions' code, so that sizes cannot be told apart."""

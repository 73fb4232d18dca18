"""What usually turns a refusal into a success, in C and C++. A test applies each one."""

import re

from .records import INLINER, VECTORIZER, Remark

# Keyed by LLVM's words, since it gives one name to several reasons. The first that fits is used.
_REMEDIES = {
    VECTORIZER: {
        "only vectorizing loops that explicitly request it": (
            "Use O2 or O3: this level vectorizes no loop unasked."
        ),
        "runtime .* needed.*-Os": "Use O2 or O3: the checks would make the code larger.",
        "reorder floating-point operations": (
            "If rounding may change, put `#pragma clang loop vectorize(enable)` before the loop, "
            "or compile with `-ffast-math`."
        ),
        "library call cannot be vectorized": (
            "If nothing reads `errno`, compile with `-fno-math-errno`."
        ),
        "call instruction cannot be vectorized": (
            "Move the call out of the loop, or define the function where it can be inlined."
        ),
        "volatile (read|write)": "Drop `volatile` or the atomic access, or work on a plain copy.",
        "cannot identify array bounds": (
            "If the arrays do not overlap, declare the pointers `__restrict`. "
            "That does not help if two iterations can write one element."
        ),
        "unsafe dependent memory operations": (
            "If other statements do not depend on earlier iterations, give them a loop of their "
            "own, or put `#pragma clang loop distribute(enable)` before the loop."
        ),
        "early exit|potentially faulting load": (
            "If every element may be read, keep the result in a variable and do not leave early."
        ),
        "uncountable loop|could not determine number of loop iterations": (
            "Compute the loop's bound into a local variable before the loop, and leave it only "
            "at that bound."
        ),
        "could not be identified as reduction": (
            "Each iteration needs a value from the one before. If that is a floating-point minimum "
            "or maximum with no NaNs, compile with `-ffast-math`."
        ),
        "vectorization is not beneficial": (
            "Choose a CPU with more vector instructions, or try "
            "`#pragma clang loop vectorize_width(4)` before the loop, and measure."
        ),
    },
    INLINER: {
        "too costly to inline": (
            "Mark the function `__attribute__((always_inline))`, or make it smaller."
        ),
        ": noinline function attribute": "Remove `noinline` from the function.",
        ": interposable": (
            "The linker may replace this function: remove `weak`, or make it `static`."
        ),
        ": conflicting (attributes|target features)": (
            "Give the caller the same `target` attribute as the function that it calls."
        ),
    },
}
_PATTERNS = {
    pass_name: [(re.compile(words), remedy) for words, remedy in remedies.items()]
    for pass_name, remedies in _REMEDIES.items()
}


def remedy_for(remark: Remark) -> str | None:
    if remark.kind == "passed" and not remark.reasons:
        return None
    if any(arg.key == "Callee" and arg.place.file.startswith("/usr/") for arg in remark.args):
        return None  # Nobody should edit the system's headers.
    told = "\n".join((remark.message, *remark.reasons))
    known = _PATTERNS.get(remark.pass_name, ())
    return next((remedy for words, remedy in known if words.search(told)), None)

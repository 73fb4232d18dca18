"""Merge loads, and stores, of adjacent addresses into vector accesses.

After Beignet's GenLoadStoreOptimization. A merge is two steps. First the members gather: loads
move up to the first, stores down to the last. Then they become one access to exactly their bytes.

The first step is right if no member passes something that may write its bytes or, for a store,
read them; and if none passes anything that orders memory or may not return. Each merge is checked
against the order that the merges before it leave, since a store going down and a load coming up
can swap without either passing the other's old place. The second step is always right: lanes are
independent, so poison does not spread as it would in a wide integer.

Left out on purpose: filling a gap, which touches bytes that the program did not; and realigning
an alloca or global. Preserves the CFG.
"""

from ...framework import Report, function_pass
from ...ir import Function
from .options import Options
from .planning import plan
from .rewriting import rewrite

EXAMPLE = """
define void @swap_halves(ptr align 16 %p) {
  %p1 = getelementptr float, ptr %p, i64 1
  %y = load float, ptr %p1, align 4
  %x = load float, ptr %p, align 4
  store float %y, ptr %p, align 4
  store float %x, ptr %p1, align 4
  ret void
}
"""

_LEFT_ALONE = {
    "noimplicitfloat": ("NoImplicitFloat", "so it may not use vector registers"),
    "sanitize_thread": ("ThreadSanitizer", "which does not check accesses of every size"),
}


@function_pass("merge-load-store", example=EXAMPLE)
def run(function: Function, options: Options, report: Report) -> None:
    """Merges loads, and stores, of adjacent addresses in a block into vector accesses.

    After Beignet's load/store optimization, and with its sizes: up to four `i32` or `float`,
    and for loads eight `i16` or sixteen `i8`, cut into pieces of 16, 8, 4, then 3 or 2. Members may
    come in any order and between those of other chains, and loads of one address share a lane.

    Nothing moves past an access that may alias it, a fence, a volatile or atomic access, or a call
    that is convergent, may synchronize or may not return. Alignment is raised only where proven.
    The pass has no cost model: it is meant for GPUs, after inlining and `sroa`. It leaves
    `noimplicitfloat` and `sanitize_thread` functions, and `!nosanitize` accesses, alone.
    """
    pieces = plan(function, options, report)
    for attribute, (name, why) in _LEFT_ALONE.items():
        if pieces and function.has_attribute(attribute):
            reason = f"not merged: the function is {attribute}, {why}"
            report.missed(pieces[0].anchor.instruction, name, reason)
            return
    rewrite(pieces, report)

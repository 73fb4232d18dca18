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
    """Merges loads or stores of neighbouring values into one vector load or store.

    Use it for GPU code, after inlining and `sroa`. It merges wherever it safely can, and does not
    estimate whether that is faster.

    The pass looks in each basic block for a *chain*: loads, or stores, of one type at adjacent
    addresses. They may come in any order, with other instructions between them. By default, one
    merged access holds up to four `i32` or `float` values, and a merged load may also hold up to
    eight `i16` or sixteen `i8`. A chain is cut into *pieces* of 16, 8, 4, 3 or 2 elements, and each
    piece becomes one access. Loads of the same address share an element.

    To merge accesses, the pass moves them together. It never moves one past:

    - an access that may touch the same memory, unless both only read it;
    - a fence, or a volatile or atomic access;
    - a call that is `convergent`, may synchronize with another thread, or may not return.

    It raises an access's alignment only where it can prove it. It leaves alone functions marked
    `noimplicitfloat` or `sanitize_thread`, and accesses marked `!nosanitize`. The pass and its
    default sizes are modelled on Beignet, Intel's OpenCL compiler.
    """
    pieces = plan(function, options, report)
    for attribute, (name, why) in _LEFT_ALONE.items():
        if pieces and function.has_attribute(attribute):
            reason = f"not merged: the function is {attribute}, {why}"
            report.missed(pieces[0].anchor.instruction, name, reason)
            return
    rewrite(pieces, report)

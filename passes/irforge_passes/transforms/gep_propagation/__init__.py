"""Leave only base references live across safepoints, for a collector that moves objects.

After Ark's GepPropagation. The collector relocates bases alone, so whatever is computed from an
object's address (a *derived* value, see `heap`) goes stale at any call. Two rewrites cure that.

1. `splitting`: a phi, select or freeze of base-plus-offset values becomes one of bases and one of
   offsets. Offsets are summed from GEP indices, never found by subtracting addresses, so no
   collection can change them, and no code is needed on an edge.
2. `rematerializing`: each derived value is computed again just before each use. Its operands
   dominate its definition, which dominates the use, so if nothing moves the value is the same.

What fits neither is refused (`shapes`), and so is a number whose meaning is unclear (`numbers`).
Assumed: references from arguments, memory and calls are bases, constants never move, and a cast to
another address space keeps the address, zero-extended.
"""

from dataclasses import dataclass

from ...framework import Report, function_pass, option
from ...ir import Function
from .checker import verify
from .derivation import find_derived
from .heap import Heap, HeapOptions
from .numbers import check_numbers
from .rematerializing import rematerialize
from .shapes import find_shapes
from .splitting import split

__all__ = ["run", "verify"]

EXAMPLE = """
declare void @safepoint()

define i32 @field(i1 %which, ptr addrspace(271) %a, ptr addrspace(271) %b) gc "ark" {
  %x = getelementptr i8, ptr addrspace(271) %a, i32 8
  %y = getelementptr i8, ptr addrspace(271) %b, i32 12
  %field = select i1 %which, ptr addrspace(271) %x, ptr addrspace(271) %y
  call void @safepoint()
  %value = load i32, ptr addrspace(271) %field
  ret i32 %value
}
"""


@dataclass(frozen=True)
class Options(HeapOptions):
    optimize: bool = option(True, "Fold the new phis and selects that have only one value.")


@function_pass("gep-propagation", example=EXAMPLE, required=True)
def run(function: Function, options: Options, report: Report) -> None:
    """Recomputes interior pointers and integer copies of references at each use, so that a moving
    collector has only base references to relocate.

    After Ark's GepPropagation. A phi or select of such values becomes one of bases and one of
    offsets. Run it last before statepoints are rewritten, since CSE and LICM undo it;
    `verify-gep-propagation` checks the result. It changes only functions of the given GC strategy,
    and never `gc.safepoint_poll`. References from arguments, memory and calls count as bases, so a
    derived value that is stored or returned gets a missed remark.

    It refuses, naming the instruction, where it cannot be right:

    - a phi, select or freeze of an address that is no longer a base plus an offset, because it was
      masked, narrowed, sign-extended, combined with another, or put in a vector or aggregate;
    - a number such as a hash or a card index that is computed from an address and lives across a
      call, unless it only becomes an address again or is a distance within one object;
    - a phi or select that mixes references with unmanaged pointers;
    - a derived value in a `deopt` or `gc-live` bundle, or one that a call hands back.
    """
    if not options.covers(function):
        return
    heap = Heap(function.module, options.address_space)
    function.remove_unreachable_blocks()
    derived, differences = find_derived(function, heap)
    while split(find_shapes(derived, heap), differences, heap, options.optimize, report):
        derived, differences = find_derived(function, heap)
        if not differences:  # Splitting can show that two addresses share their base.
            break
    check_numbers(derived, heap)
    rematerialize(derived, report)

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
    optimize: bool = option(
        True, "Leave out a new `phi` or `select` whose choices are all the same."
    )


@function_pass("gep-propagation", example=EXAMPLE, required=True)
def run(function: Function, options: Options, report: Report) -> None:
    """Lets a garbage collector move objects while the code uses pointers into the middle of them.

    Use it if your collector can update only *references*, which are pointers to the start of an
    object. A pointer into an object, or an integer made from its address, is a *derived value*. It
    goes stale when the object moves, which may happen during any call.

    The pass computes each derived value again, from its reference, just before each use. Where a
    `phi` or `select` chooses between derived values, it becomes two: one chooses the reference, and
    the other the offset.

    Run it just before the pass that rewrites calls into statepoints, because passes such as
    `early-cse` and `licm` undo its work. `verify-gep-propagation` checks the result.

    The pass assumes that a managed pointer from an argument, a load or a call points to the start
    of its object. Storing or returning a derived value may break that assumption, so the pass
    reports it in a remark. It refuses the module, and names the instruction, in these cases:

    - A `phi`, `select` or `freeze` takes an address that is no longer a reference plus an offset.
      That happens once the address is masked, narrowed, sign-extended, combined with another, or
      put in a vector or aggregate.
    - A `phi` or `select` mixes references with pointers that the collector does not manage.
    - A number computed from an address is kept across a call. The IR does not say whether it should
      keep its value, like a hash, or follow the object, like an index into the collector's card
      table. A distance within one object is fine, and so is a number that only becomes an address
      again.
    - A call has a derived value in its `deopt` or `gc-live` operand bundle, or hands one back as
      its result.

    It changes only functions whose `gc` attribute matches the option `gc`, and never
    `gc.safepoint_poll`. It is modelled on GepPropagation in the Ark compiler.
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

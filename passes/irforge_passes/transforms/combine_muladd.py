"""Let the back end fuse a multiplication into the `contract` addition that uses it.

After Julia's CombineMulAdd. Back ends fuse only when both instructions allow it, so the pass
passes the sum's permission on to the product. The product never gave that permission: it is no
longer rounded, and `0.1 * 10 - 1` goes from 0 to 5.55e-17. Hence no default pipeline has it.

A product with another use keeps its rounding, since the two uses would otherwise disagree.
"""

from ..framework import NoOptions, Report, function_pass
from ..ir import Function, Instruction, Value

EXAMPLE = """
define double @axpy(double %a, double %x, double %y) {
  %product = fmul double %a, %x
  %sum = fadd contract double %product, %y
  ret double %sum
}
"""


def allow_fusion(product: Value, report: Report) -> bool:
    if not isinstance(product, Instruction) or product.opcode != "fmul":
        return False
    if not product.has_one_use:
        report.missed(product, "MultipleUses", "not fused: the product has more than one use")
        return False
    if product.has_flag("contract"):
        return False
    product.set_flag("contract")
    report.passed(product, "MarkedForFma", "may now be fused: its only use is a contract sum")
    return True


@function_pass("combine-muladd", example=EXAMPLE)
def run(function: Function, options: NoOptions, report: Report) -> None:
    """Lets more multiplications and additions fuse into one instruction, which changes rounding.

    A *fused multiply-add* computes `a * x + y` without rounding the product. LLVM normally uses one
    only when both operations have the flag `contract`. This pass gives that flag to a
    multiplication whose only use is an addition or subtraction that already has it.

    Use it when speed matters more than exact results. **It changes floating-point results**, so no
    `default<…>` pipeline includes it.

    If both sides of a sum are products, the pass marks the left one, and a second run marks the
    right. It leaves `strictfp` functions alone. It is modelled on Julia's CombineMulAdd.
    """
    sums = [each for each in function.instructions("fadd", "fsub") if each.has_flag("contract")]
    if sums and function.has_attribute("strictfp"):
        report.missed(sums[0], "StrictFp", "not fused: the function is strictfp")
        return
    for left, right in (each.operands for each in sums):
        if not allow_fusion(left, report) and right is not left:
            allow_fusion(right, report)

"""Let the back end fuse a multiplication into the `contract` addition that uses it.

    before:  %m = fmul double %a, %b            after:  %m = fmul contract double %a, %b
             %s = fadd contract double %m, %c           %s = fadd contract double %m, %c

This changes results, since the product is no longer rounded, so no default pipeline has it.
"""

from .bridge.llvm import Function, Instruction, Preserved, Value

NAME = "combine-muladd"


def allow_fusion(product: Value) -> bool:
    if not isinstance(product, Instruction) or product.opcode != "fmul":
        return False
    if not product.has_one_use:
        product.remark(False, NAME, "MultipleUses", "the product has other uses")
        return False
    if product.contract:
        return False
    product.contract = True
    product.remark(True, NAME, "MarkedForFma", "marked the product for fusion")
    return True


def run(function: Function) -> Preserved:
    if function.attribute("strictfp") is not None:
        return Preserved.ALL
    preserved = Preserved.ALL
    for total in function.instructions():
        may_fuse = total.opcode in ("fadd", "fsub") and total.contract
        if may_fuse and any(map(allow_fusion, total.operands)):
            preserved = Preserved.CFG
    return preserved

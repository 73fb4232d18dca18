from dataclasses import dataclass

from irforge_passes.framework import Report, function_pass, option
from irforge_passes.ir import Builder, ConstantInt, Function

EXAMPLE = """
define i32 @bucket(i32 %hash) {
  %slot = urem i32 %hash, 8
  ret i32 %slot
}
"""


@dataclass(frozen=True)
class Options:
    max_bits: int = option(64, "Leave wider integers alone.")


@function_pass("urem-to-mask", example=EXAMPLE)
def run(function: Function, options: Options, report: Report) -> None:
    """Turns an unsigned remainder by a power of two into a mask."""
    for remainder in function.instructions("urem"):
        value, divisor = remainder.operands
        if not isinstance(divisor, ConstantInt) or divisor.unsigned.bit_count() != 1:
            report.missed(remainder, "NotPowerOfTwo", "the divisor is not a power of two")
        elif divisor.type.bits <= options.max_bits:
            mask = divisor.type.integer(divisor.unsigned - 1)
            report.passed(remainder, "Masked", f"became a mask with {mask.unsigned}")
            remainder.replace_and_erase(Builder.before(remainder).binary("and", value, mask))

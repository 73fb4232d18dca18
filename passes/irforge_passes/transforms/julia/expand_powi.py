"""Write `llvm.powi` out as a loop, since a GPU has no library to call for it."""

from ...framework import NoOptions, Report, function_pass
from ...ir import Builder, Call, ConstantInt, Function, Type, Value

EXAMPLE = """
define float @power(float %x, i32 %n) {
  %power = call float @llvm.powi.f32.i32(float %x, i32 %n)
  ret float %power
}
"""


def _one(build: Builder, type: Type) -> Value:
    if not type.is_vector:
        return type.floating(1)
    [element] = type.parts
    ones: Value = type.poison
    for lane in range(type.bits // element.bits):
        ones = build.insert(ones, element.floating(1), lane)
    return ones


def _expand(call: Call) -> None:
    """The same products in the same order as `__powisf2`, which Julia calls on a CPU."""
    base, exponent = call.arguments
    zero, unit = exponent.type.zero, exponent.type.integer(1)
    before = call.block
    loop = before.split_before(call, "powi.loop")
    done = loop.split_before(call, "powi.done")

    build = Builder.before(before.terminator).located_at(call)
    one = _one(build, call.type)
    is_negative = build.compare("slt", exponent, zero)
    # Read as unsigned, this is right for the most negative exponent too.
    magnitude = build.select(is_negative, build.binary("sub", zero, exponent), exponent)

    loop.terminator.erase()
    build = Builder.at_end(loop).located_at(call)
    product, square, bits = (build.phi(each.type) for each in (one, base, magnitude))
    is_odd = build.compare("ne", build.binary("and", bits, unit), zero)
    next_product = build.select(is_odd, build.binary("fmul", product, square), product)
    next_square, next_bits = build.binary("fmul", square, square), build.binary("lshr", bits, unit)
    build.branch(build.compare("eq", next_bits, zero), done, loop)
    for phi, first, following in (
        (product, one, next_product),
        (square, base, next_square),
        (bits, magnitude, next_bits),
    ):
        phi.add_incoming(first, before)
        phi.add_incoming(following, loop)

    build = Builder.before(call)
    inverse = build.binary("fdiv", one, next_product)
    call.replace_and_erase(build.select(is_negative, inverse, next_product))


@function_pass("julia-expand-powi", example=EXAMPLE, required=True)
def run(function: Function, options: NoOptions, report: Report) -> None:
    """Makes `@fastmath x^n` work on a GPU, by writing the power out as a loop.

    Julia compiles that expression to `llvm.powi`, which needs a library function that a GPU does
    not have. The pass replaces it with a loop that squares and multiplies. `julia-gpu` runs it at
    every level.

    A constant exponent is left to the back end, which needs no loop for it.
    """
    for call in function.instructions("call"):
        assert isinstance(call, Call)
        if call.callee_name.startswith("llvm.powi.") and not isinstance(
            call.arguments[1], ConstantInt
        ):
            report.passed(call, "Expanded", "became a loop that squares and multiplies")
            # A loop may not branch on poison, where the call only passed it on.
            call.set_operand(1, Builder.before(call).freeze(call.arguments[1]))
            _expand(call)

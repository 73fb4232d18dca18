"""What atomic updates on NVIDIA's and AMD's GPUs have in common."""

from ...ir import Alloca, Builder, CompareExchange, Value

_SHARED = 3


def stays_on_device(swap: CompareExchange) -> bool:
    """Its memory is the stack or a block's own, and so cannot be the host's."""
    base = swap.pointer.underlying_object
    return isinstance(base, Alloca) or base.type.address_space == _SHARED


def as_addition(build: Builder, operation: str, operand: Value) -> tuple[str, Value]:
    """A subtraction adds the negated operand. Other updates stay as they are."""
    if operation == "sub":
        return "add", build.binary("sub", operand.type.zero, operand)
    if operation == "fsub":
        return "fadd", build.binary("fsub", operand.type.floating(-0.0), operand)
    return operation, operand

"""What the lowering steps share: finding an intrinsic's calls, and deleting them."""

from ...framework import RefusedError
from ...ir import Builder, Call, Instruction, Module, Type, Value
from .dialect import calls_to


def calls_to_lower(module: Module, *names: str, arguments: int = 0) -> list[Call]:
    calls = calls_to(module, *names)
    for call in calls:
        if call.is_terminator or len(call.arguments) < arguments:
            raise RefusedError(f"this is not how Julia calls {call.target.name}", call)
    return calls


def erase_with_operands(call: Call, replacement: Value | None = None) -> None:
    """What fed only this call goes too, or it would keep the thread-local state in use."""
    operands = call.arguments
    if replacement:
        call.replace_and_erase(replacement)
    else:
        call.erase()
    for operand in operands:
        if isinstance(operand, Instruction) and not operand.is_erased:
            operand.erase_if_dead()


def convert(build: Builder, value: Value, to: Type) -> Value:
    """Between unsigned integers and pointers of any width or space."""
    if value.type.is_pointer:
        return build.cast("addrspacecast" if to.is_pointer else "ptrtoint", value, to)
    if to.is_pointer:
        return build.cast("inttoptr", value, to)
    return build.cast("zext" if value.type.bits < to.bits else "trunc", value, to)

"""Refuse a number that is computed from an address and then lives across a safepoint.

A hash must keep its value and a card index must follow the object, and the IR does not say which
one a number is. It says so only of those that `inttoptr` makes addresses again.
"""

from functools import cache

from ...framework import RefusedError
from ...ir import Block, Call, Instruction, Value
from .derivation import uses_of
from .heap import ARITHMETIC, Heap, describe
from .shapes import find_shapes


def check_numbers(derived: list[Instruction], heap: Heap) -> None:
    """None of them is a selector, and each comes after its operands."""
    if not any(map(_computes_number, derived)):
        return
    shapes = find_shapes(derived, heap)
    numbers: set[Value] = set()
    for each in derived:
        is_source = _computes_number(each) and shapes[each].spoiled_by
        if each.opcode != "inttoptr" and (is_source or not numbers.isdisjoint(each.operands)):
            numbers.add(each)
    safepoints = _Safepoints()
    observed: set[Value] = set()
    for number in filter(numbers.__contains__, reversed(derived)):
        users = [user for user, _ in uses_of(number) if user in observed or user not in shapes]
        if users:
            observed.add(number)
        if safepoints.lie_between(number, users):
            raise RefusedError(
                f"{describe(number)} is computed from an address and lives across a call, and"
                " nothing says whether it must keep its value or follow the object:"
                " store it before the call, or compute it after",
                number,
            )


def _computes_number(instruction: Instruction) -> bool:
    return instruction.opcode in ARITHMETIC or (
        isinstance(instruction, Call) and not instruction.type.is_pointer
    )


def _may_collect(instruction: Instruction) -> bool:
    if not isinstance(instruction, Call):
        return False
    name = instruction.callee_name
    is_runtime_call = name.startswith("llvm.experimental.") or ".element.unordered.atomic" in name
    return is_runtime_call or not name.startswith("llvm.")


class _Safepoints:
    def __init__(self) -> None:
        self._counts = cache(self._count)

    @staticmethod
    def _count(block: Block) -> dict[Value, int]:
        """How many stand before each instruction of the block, and in the whole of it."""
        counts: dict[Value, int] = {}
        total = 0
        for each in block.instructions:
            counts[each] = total
            total += _may_collect(each)
        return {**counts, block: total}

    def lie_between(self, value: Instruction, users: list[Instruction]) -> bool:
        """On any path, found by walking back from each user."""
        pending: list[tuple[Block, Value]] = [(user.block, user) for user in users]
        seen: set[Block] = set()
        while pending:
            block, end = pending.pop()
            counts = self._counts(block)
            if counts[end] > counts.get(value, 0):
                return True
            if block is not value.block:
                pending += [(each, each) for each in block.predecessors if each not in seen]
                seen.update(block.predecessors)
        return False

"""Compute each derived value again just before each instruction that consumes it."""

from ...framework import RefusedError, Report
from ...ir import Builder, Cast, Gep, Instruction
from .derivation import uses_of
from .heap import describe

_MOST_GROWTH = 64
"""Copies for each derived value and each consuming use. Only spoiled addresses come near it."""

Use = tuple[Instruction, int]


def rematerialize(derived: list[Instruction], report: Report) -> None:
    """None of them is a selector, and each comes after its operands."""
    consumers: dict[Instruction, Instruction] = {}  # Of each derived value that is in place.
    fronts: dict[Instruction, Instruction] = {}  # The first of those before each consumer.
    allowance = _MOST_GROWTH * len(derived)
    for value in reversed(derived):
        uses = uses_of(value)
        allowance += _MOST_GROWTH * sum(user not in consumers for user, _ in uses) - len(uses)
        if allowance < 0:
            reason = f"would make the code over {_MOST_GROWTH} times as large"
            raise RefusedError(f"recomputing {describe(value)} at each use {reason}", value)
        if not uses:
            value.erase()
            continue
        if report.wants_remarks:
            _warn_of_leaks(uses, report)
        if not isinstance(value, Gep):  # `nneg` or `nuw` may have held at the old address only.
            value.drop_poison_flags()
        groups = _groups(value, uses, consumers)
        for group in groups:
            consumer = consumers.get(group[0][0], group[0][0])
            front = fronts.get(consumer, consumer)
            copy = value
            if group is not groups[-1]:
                copy = Builder.before(front).copy(value)
                for user, operand in group:
                    user.set_operand(operand, copy)
            if copy is not value or value.next is not front:
                copy.move_before(front)
                report.passed(copy, "Rematerialized", "recomputed just before its use")
            consumers[copy], fronts[consumer] = consumer, copy


def _warn_of_leaks(uses: list[Use], report: Report) -> None:
    for user, operand in uses:
        if not operand and user.opcode in ("store", "ret"):
            fate = "stored" if user.opcode == "store" else "returned"
            report.missed(user, "Leaves", f"a derived value is {fate}: that copy is not recomputed")


def _groups(
    value: Instruction, uses: list[Use], consumers: dict[Instruction, Instruction]
) -> list[list[Use]]:
    """The uses that share a copy. Arithmetic is shared, or a DAG would unfold into a tree."""
    if isinstance(value, Gep | Cast):
        return [[use] for use in uses]
    groups: dict[Instruction, list[Use]] = {}
    for user, operand in uses:
        groups.setdefault(consumers.get(user, user), []).append((user, operand))
    return list(groups.values())

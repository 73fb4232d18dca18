"""Find the derived instructions, and refuse the uses that recomputing them would not cure."""

from typing import NamedTuple, cast

from ...framework import RefusedError
from ...ir import Call, Function, Instruction
from .differences import find_differences
from .heap import FORWARDING, Heap, describe, hands_back, passes_on, recorded_values


class Derivation(NamedTuple):
    derived: list[Instruction]
    """Each after those it is computed from, but for a phi."""
    differences: list[Instruction]
    """Subtractions in which the object's address cancels out. They are not derived."""


def uses_of(instruction: Instruction) -> list[tuple[Instruction, int]]:
    return cast(list[tuple[Instruction, int]], instruction.uses)


def find_derived(function: Function, heap: Heap) -> Derivation:
    code = [each for block in function.reverse_postorder() for each in block.instructions]
    sources = [each for each in code if _is_source(each, heap)]
    derived = _spread(sources, [])
    differences = find_differences([each for each in code if each in derived], heap)
    if differences:
        derived = _spread(sources, differences)
    for each in code:
        if isinstance(each, Call):
            _check_call(each, derived, heap)
    for pad in function.instructions("catchpad", "cleanuppad"):
        if not derived.isdisjoint(pad.operands):
            reason = "takes a derived value, and no code can stand before it to recompute that"
            raise RefusedError(f"{describe(pad)} {reason}", pad)
    return Derivation([each for each in code if each in derived], differences)


def _is_source(instruction: Instruction, heap: Heap) -> bool:
    return heap.starts_derivation(instruction) or (
        instruction.opcode in FORWARDING
        and any(map(heap.is_derived_constant, instruction.operands))
    )


def _spread(sources: list[Instruction], stops: list[Instruction]) -> set[Instruction]:
    """One derived input is enough, whichever it is."""
    seen = {*sources, *stops}
    pending = list(sources)
    while pending:
        for user, operand in uses_of(pending.pop()):
            if user not in seen and passes_on(user, operand):
                seen.add(user)
                pending.append(user)
    return seen.difference(stops)


def _check_call(call: Call, derived: set[Instruction], heap: Heap) -> None:
    for tag, value in recorded_values(call):
        if value in derived or heap.is_derived_constant(value):
            reason = f"has a derived value in its {tag} bundle, where only a base is relocated"
            raise RefusedError(f"{describe(call)} {reason}", call)
    for index, argument in enumerate(call.arguments):
        if argument in derived and hands_back(call, index):
            reason = "hands back a derived value, and the call cannot be repeated to recompute it"
            raise RefusedError(f"{describe(call)} {reason}", call)

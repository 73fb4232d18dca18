"""Find the derived instructions, and refuse the uses that recomputing them would not cure."""

from typing import cast

from ...framework import RefusedError
from ...ir import Call, Function, Instruction
from .heap import FORWARDING, Heap, describe, hands_back, passes_on, recorded_values


def uses_of(instruction: Instruction) -> list[tuple[Instruction, int]]:
    return cast(list[tuple[Instruction, int]], instruction.uses)


def find_derived(function: Function, heap: Heap) -> list[Instruction]:
    """Each after those it is computed from, but for a phi. One derived input is enough."""
    code = [each for block in function.reverse_postorder() for each in block.instructions]
    pending = [each for each in code if _is_source(each, heap)]
    derived = set(pending)
    while pending:
        for user, operand in uses_of(pending.pop()):
            if user not in derived and passes_on(user, operand):
                derived.add(user)
                pending.append(user)
            elif user.is_eh_pad:
                reason = "takes a derived value, and no code can stand before it to recompute that"
                raise RefusedError(f"{describe(user)} {reason}", user)
    for each in code:
        if isinstance(each, Call):
            _check_call(each, derived, heap)
    return [each for each in code if each in derived]


def _is_source(instruction: Instruction, heap: Heap) -> bool:
    return heap.starts_derivation(instruction) or (
        instruction.opcode in FORWARDING
        and any(map(heap.is_derived_constant, instruction.operands))
    )


def _check_call(call: Call, derived: set[Instruction], heap: Heap) -> None:
    for tag, value in recorded_values(call):
        if value in derived or heap.is_derived_constant(value):
            reason = f"has a derived value in its {tag} bundle, where only a base is relocated"
            raise RefusedError(f"{describe(call)} {reason}", call)
    for index, argument in enumerate(call.arguments):
        if argument in derived and hands_back(call, index):
            reason = "hands back a derived value, and the call cannot be repeated to recompute it"
            raise RefusedError(f"{describe(call)} {reason}", call)

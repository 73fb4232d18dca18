"""Find the differences of two addresses in one object, which no collection can change."""

from ...ir import Cast, Gep, Instruction, Phi, Select, Value
from .heap import Heap
from .selectors import choices, single_sources


def find_differences(derived: list[Instruction], heap: Heap) -> list[Instruction]:
    """In its low bits, each equals the difference of two offsets."""
    candidates = [
        each
        for each in derived
        if each.opcode == "sub" and all(_is_address(operand, heap) for operand in each.operands)
    ]
    if not candidates or heap.offset.bits != heap.bits:
        return []
    members = set(derived)
    inputs: dict[Instruction, list[Value]] = {}
    for each in derived:
        if isinstance(each, Phi | Select):
            inputs[each] = choices(each)
        elif isinstance(each, Gep) and members.isdisjoint(each.indices):
            inputs[each] = [each.pointer]
    origins = single_sources(inputs)

    def cancels(difference: Instruction) -> bool:
        pointers = (each.operands[0] for each in difference.operands)
        left, right = (origins.get(each, each) for each in pointers)
        return left is right and left not in members

    return list(filter(cancels, candidates))


def _is_address(value: Value, heap: Heap) -> bool:
    return (
        isinstance(value, Cast)
        and value.opcode in ("ptrtoint", "ptrtoaddr")
        and value.source.type is heap.reference
    )

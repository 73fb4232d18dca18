"""Turn planned pieces into vector accesses."""

from ...framework import Report
from ...ir import Builder, Instruction, Load, Store, Value
from .planning import Piece


def rewrite(pieces: list[Piece], report: Report) -> None:
    pointers = [member.instruction.pointer for piece in pieces for member in piece.members]
    for piece in pieces:
        _merge(piece, report)
    # Last, since a dead address can take with it a load that another piece holds.
    for pointer in pointers:
        if isinstance(pointer, Instruction) and not pointer.is_erased:
            pointer.erase_if_dead()


def _merge(piece: Piece, report: Report) -> None:
    anchor = piece.anchor.instruction
    builder = Builder.before(anchor)
    vector = anchor.access_type.vector(len(piece.offsets))
    pointer = _lowest_address(piece, builder)
    lanes = [(piece.offsets.index(each.address.offset), each.instruction) for each in piece.members]
    lanes.sort(key=lambda lane: lane[0])

    merged: Load | Store
    if isinstance(anchor, Load):
        merged = builder.load(vector, pointer, piece.alignment, "merged")
    else:
        value: Value = vector.poison
        for lane, store in lanes:
            value = builder.insert(value, store.operands[0], lane)
        merged = builder.store(value, pointer, piece.alignment)
    merged.take_common_metadata([member for _, member in lanes])
    message = f"{len(lanes)} {anchor.opcode}s became one of {vector}, aligned to {piece.alignment}"
    report.passed(merged, "MergedLoads" if isinstance(anchor, Load) else "MergedStores", message)

    if isinstance(merged, Load):
        parts = [builder.located_at(load).extract(merged, lane) for lane, load in lanes]
        for (_, load), part in zip(lanes, parts, strict=True):
            load.replace_and_erase(part)
    else:
        for _, store in lanes:
            store.erase()


def _lowest_address(piece: Piece, builder: Builder) -> Value:
    source = piece.pointer_from.instruction
    pointer = source.pointer
    distance = piece.offsets.start - piece.pointer_from.address.offset
    if not distance:
        return pointer
    byte = source.function.module.type("i8")
    return builder.gep(byte, pointer, [pointer.type.index_type.integer(distance)])

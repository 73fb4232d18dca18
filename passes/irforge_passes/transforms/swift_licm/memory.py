"""Whether a loop leaves alone the memory that an instruction reads."""

from functools import cached_property

from ...ir import Call, Instruction, Load, Loop, called_name
from . import calls

_QUERIES_PER_INSTRUCTION = 50
"""Asking about every read and write together would take quadratic time in a huge loop."""


class Writes:
    def __init__(self, loop: Loop, high_level: bool) -> None:
        self._loop, self._high_level = loop, high_level
        self._queries = 0

    @cached_property
    def _instructions(self) -> list[Instruction]:
        return self._loop.instructions()

    @cached_property
    def _writers(self) -> list[Instruction]:
        """Ordered atomics, fences and LLVM's lifetime markers count as writes."""
        return [
            each
            for each in self._instructions
            if each.may_write
            and not calls.is_inert(each, self._high_level)
            and (each.is_terminator or not calls.never_returns(each))
        ]

    @cached_property
    def declares_scopes(self) -> bool:
        names = map(called_name, self._instructions)
        return calls.SCOPE_DECLARATION in names

    def threat_to(self, reader: Instruction) -> str | None:
        """Why what it reads may change, if it may."""
        is_query = self._high_level and calls.is_array_query(reader)
        if is_query and isinstance(reader, Call) and reader.has_attribute("irforge.immutable"):
            return None
        if self._queries > _QUERIES_PER_INSTRUCTION * len(self._instructions):
            return "the loop has too many reads and writes to compare"
        clobbers = _clobbers_buffer if is_query else self._clobbers
        writers = self._writers
        for index, writer in enumerate(writers):
            self._queries += 1
            if clobbers(writer, reader):
                # What clobbers one read tends to clobber the next.
                writers[0], writers[index] = writer, writers[0]
                what = called_name(writer) or writer.opcode
                return f"'{what}' in the loop may write what it reads"
        return None

    def _clobbers(self, writer: Instruction, reader: Instruction) -> bool:
        if not writer.may_modify(reader):
            return False
        if isinstance(reader, Load) and calls.is_retain(writer, self._high_level):
            return _may_read_count(reader, writer, self._high_level)
        return True


def _may_read_count(load: Load, retain: Instruction, high_level: bool) -> bool:
    """A retain writes only the reference count, which is an object's second word.

    Swift's own code never reads that. So `high-level` suspects only a load that visibly reads the
    second word of something, or an unknown place in the retained object.
    """
    start, word = retain.operands[0], retain.operands[0].type.store_size
    read = load.pointer.underlying_object
    trusted = high_level and read is not start.underlying_object
    base, first = read.split_address(load) if trusted else start.split_address(retain)
    key, offset = load.pointer.split_address(load)
    if key != base:
        return not trusted
    type, place = load.access_type, offset - first
    return place < 2 * word and (not type.has_fixed_size or place + type.store_size > word)


def _clobbers_buffer(writer: Instruction, query: Instruction) -> bool:
    if calls.is_retain(writer, high_level=True):
        return False
    arguments = query.arguments if isinstance(query, Call) else []
    if not arguments or not all(each.type.is_pointer for each in arguments):
        return True
    return any(map(writer.may_modify_object, arguments))

"""Puts the source's lines in place of those that the parts were compiled with."""

import re
from collections.abc import Callable, Sequence

from irforge.models import Diagnostic

from ..compiled import Cut

JoinDebugInfo = Callable[[bytes, int, list[list[int]]], bytes]

# An assembler's message counts the lines of its own text.
_PLACE = re.compile(r"(?!<inline asm>|<instantiation>)(?:(?!: ).)*?:(\d{1,10}):\d+: ")


def in_object(join: JoinDebugInfo, linked: bytes, objects: Sequence[bytes], cut: Cut) -> bytes:
    """A part with nothing to describe has no compile unit.

    If one only holds the section's name as data, `join` finds too few units and fails.
    """
    if not cut.real_lines:
        return linked
    pairs = zip(cut.real_lines, objects, strict=True)
    return join(linked, cut.first_line, [real for real, code in pairs if b".debug_info\0" in code])


def in_diagnostic(diagnostic: Diagnostic, part: int, cut: Cut) -> Diagnostic:
    message = diagnostic.message
    if cut.first_line and diagnostic.code == "llvm" and (place := _PLACE.match(message)):
        real, index = cut.real_lines[part], int(place[1]) - cut.first_line
        if 0 <= index < len(real):
            message = f"{message[: place.start(1)]}{real[index]}{message[place.end(1) :]}"
    return diagnostic.model_copy(update={"message": message})

"""Keeps a part's debug info from depending on the rest of the file.

A part numbers the lines that it mentions without gaps, which keeps all that LLVM asks of lines:
their order, and which are equal. The first part defines the named types, and the others declare
them. `join` puts the real lines back, and binds each use of a declaration to its definition.
"""

from irforge.errors import problem
from irforge_passes.bridge import llvm

from ...interface import ToolchainRequest

# The join overwrites a line in place, so a part's number must take as many bytes as any real one.
_FIRST_LINE_IN_TWO_BYTES, _FIRST_LINE_IN_FOUR_BYTES = 1 << 8, 1 << 16


class DebugInfo:
    """Comes before the `Excerpter`, which reads the compile unit's list of types."""

    def __init__(self, unit: llvm.Module, request: ToolchainRequest, triple: str) -> None:
        self._survey = llvm.DebugSurvey(unit) if _can_be_joined(unit, request, triple) else None
        self.first_line = 0
        if self._survey:
            self._survey.retain_types()
            # A remark's text may hold differences of lines, which no table can put right.
            if request["remarks"] is False:
                is_long = self._survey.highest_line >= _FIRST_LINE_IN_FOUR_BYTES
                self.first_line = _FIRST_LINE_IN_FOUR_BYTES if is_long else _FIRST_LINE_IN_TWO_BYTES

    def leave_first_part(self) -> None:
        if self._survey:
            self._survey.declare_types()

    def real_lines(self, excerpt: llvm.Excerpter, parts: int) -> list[list[int]]:
        return excerpt.real_lines or [[]] * parts if self._survey else []


def _can_be_joined(unit: llvm.Module, request: ToolchainRequest, triple: str) -> bool:
    """Each part must give at most one compile unit, of the plain kind, in a 64-bit ELF file."""
    return (
        len(unit.named_metadata("llvm.dbg.cu")) == 1
        and unit.flags.get("Dwarf Version", 4) in (3, 4, 5)
        and not unit.flags.get("DWARF64")
        and not request["llvm_options"]  # Such as `-generate-type-units`.
        and not triple.endswith(("x32", "ilp32"))
    )


def join(linked: bytes, first_line: int, real_lines: list[list[int]]) -> bytes:
    try:
        return llvm.join_debug_info(linked, first_line, real_lines)
    except llvm.LlvmError as error:
        raise problem("compile_error", str(error)) from None

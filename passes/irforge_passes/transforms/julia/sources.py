"""Whose source a piece of code comes from: the user's, or Julia's own Base and standard library.

Julia names its own files relative to Base, and the user's by absolute path or by prompt
(`REPL[1]`). Code without debug info counts as the user's, of which nothing is assumed.
"""

from functools import cache
from pathlib import PureWindowsPath

from ...ir import Instruction, Module

Frame = tuple[str, int, int, str]
"""File, line, column and source function."""


@cache
def _is_spelled_like_julias(file: str) -> bool:
    path = PureWindowsPath(file)  # It knows the roots and separators of every system.
    return path.suffix == ".jl" and (not path.anchor or "/julia/stdlib/v" in path.as_posix())


class Sources:
    def __init__(self, module: Module) -> None:
        exported = [each for each in module.functions if not each.is_internal]
        # However they are spelled, the files of the entries are the user's.
        self._entry_files = {line[0] for each in exported if (line := each.source_line)}

    def is_julias_file(self, file: str) -> bool:
        return _is_spelled_like_julias(file) and file not in self._entry_files

    def is_julias(self, instruction: Instruction) -> bool:
        """It comes from Julia's source, as does every call that it was inlined at."""
        files = [frame[0] for frame in instruction.locations]
        if not files and (line := instruction.function.source_line):
            files = [line[0]]
        return bool(files) and all(map(self.is_julias_file, files))

    def is_compiled_in_julias(self, instruction: Instruction) -> bool:
        """Julia emitted it in a method of its own, wherever LLVM has inlined that since."""
        # Julia ends the name of a method that it inlined itself with a semicolon.
        files = [file for file, *_, name in instruction.locations if not name.endswith(";")]
        return self.is_julias_file(files[0]) if files else self.is_julias(instruction)

    def is_written_in_julias(self, instruction: Instruction) -> bool:
        """Wherever it was inlined."""
        frames = instruction.locations
        return self.is_julias_file(frames[0][0]) if frames else self.is_julias(instruction)

"""Joins the parts' objects into one, in which the symbols that they shared are local again."""

from collections.abc import Callable, Mapping, Sequence

from irforge.errors import problem

from ..compiled import Cut
from ..installations import LINKER, OBJCOPY, Installation
from ..sandbox import tools
from .debug_info import JoinDebugInfo, in_object

RunProgram = Callable[[str, Sequence[str], Mapping[str, bytes], list[str]], tools.ToolOutcome]

# They hold symbol numbers, which the join changes. Without them a linker only folds less.
_STALE_SECTIONS = (".llvm_addrsig", ".llvm.call-graph-profile", ".rel.llvm.call-graph-profile")


def lack(installation: Installation) -> str | None:
    """Why this toolchain cannot join parts."""
    if not installation.llvm or installation.julia:
        return f"{installation.name} cannot split a module"
    major = installation.llvm.major
    for name, package in ((LINKER, f"lld-{major}"), (OBJCOPY, f"llvm-{major}")):
        if not installation.program(name):
            return f"joining parts needs {name}, from the package {package}"
    return tools.unavailable()


def join(
    run_program: RunProgram, join_debug_info: JoinDebugInfo, objects: Sequence[bytes], cut: Cut
) -> bytes:
    def run(name: str, arguments: Sequence[str], inputs: Mapping[str, bytes]) -> bytes:
        outcome = run_program(name, arguments, inputs, ["out"])
        if outcome.status or "out" not in outcome.files:
            raise problem("compile_error", outcome.log)
        return outcome.files["out"]

    files = {f"{number}.o": content for number, content in enumerate(objects)}
    linked = run(LINKER, ["-r", "--threads=1", *files, "-o", "out"], files)
    linked = in_object(join_debug_info, linked, objects, cut)
    names = "".join(f"{old} {new}\n" for old, new in cut.restored.items())
    edits = ["--wildcard", f"--localize-symbol=*{cut.suffix}", "--redefine-syms=names"]
    edits += [f"--remove-section={section}" for section in _STALE_SECTIONS]
    return run(OBJCOPY, [*edits, "in", "out"], {"in": linked, "names": names.encode()})

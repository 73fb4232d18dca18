"""Has BOLT count where a library spends its time, and then lay its code out by those counts."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from irforge_passes.bridge.build import Llvm

from .relink import archive_folder
from .running import symbols, tool


class Region(NamedTuple):
    """What is instrumented at once. BOLT takes a gigabyte for each 4 MB of code."""

    name: str
    library: str
    archives: str


_OPTIMIZER = Region(
    "optimizer",
    "libLLVM",
    "Support Core Analysis ScalarOpts InstCombine AggressiveInstCombine TransformUtils Vectorize "
    "ipo Coroutines Linker Passes BitReader BitWriter BitstreamReader AsmParser TargetParser",
)
_BACK_ENDS = Region(
    "back ends",
    "libLLVM",
    "CodeGen CodeGenTypes SelectionDAG AsmPrinter Target MC BinaryFormat X86CodeGen X86Desc "
    "AArch64CodeGen AArch64Desc ARMCodeGen RISCVCodeGen WebAssemblyCodeGen",
)
_FRONT_END = Region("front end", "libclang", "Basic Lex Parse AST Sema CodeGen Analysis Frontend")
ROUNDS = ((_OPTIMIZER, _FRONT_END), (_BACK_ENDS,))
"""Each trains at most one region of a library."""

# These move code. BOLT's inlining and call promotion rewrite it, and were measured to gain nothing.
_LAYOUT = (
    *("-reorder-blocks=ext-tsp", "-reorder-functions=cdsort", "-split-functions"),
    *("-split-all-cold", "-split-eh", "-icf=safe", "-jump-tables=move", "-plt=hot", "-lite=1"),
)
_NAMESAKES = ("", "/1", "/2")
"""BOLT numbers local symbols."""


def instrument(llvm: Llvm, library: Path, region: Region, counts: Path, output: Path) -> None:
    """Each process that loads `output` writes a file whose name starts with `counts`."""
    paths = (archive_folder(llvm) / f"{region.library}{name}.a" for name in region.archives.split())
    names = set(symbols(llvm, *filter(Path.exists, paths)))
    chosen = output.with_name("functions")
    chosen.write_text("".join(f"{name}{number}\n" for name in names for number in _NAMESAKES))
    tool(
        llvm,
        "llvm-bolt",
        *(library, "-o", output, "-instrument", "-lite=1", f"-funcs-file-no-regex={chosen}"),
        *(f"-instrumentation-file={counts}", "-instrumentation-file-append-pid"),
    )
    chosen.unlink()


def merge(llvm: Llvm, profiles: Sequence[Path], output: Path) -> None:
    tool(llvm, "merge-fdata", *profiles, "-o", output)


def lay_out(llvm: Llvm, library: Path, profile: Path, output: Path) -> None:
    tool(llvm, "llvm-bolt", library, "-o", output, f"-data={profile}", *_LAYOUT)

"""Find Julia's own LLVM, and the headers that a bridge to it needs. No program is run."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from irforge.julia import JULIA_RELEASE

from .build import Julia, Llvm

LLVM_MAJOR = 18


def find_julia() -> Julia | None:
    """The first on `PATH` of the supported release."""
    return next(filter(None, map(_describe, _prefixes())), None)


def find_julia_llvm() -> Llvm | None:
    """None without either Julia or the headers."""
    if not (julia := find_julia()):
        return None
    for folder in _header_folders(julia):
        version = _defined("LLVM_VERSION_STRING", folder / "llvm/Config/llvm-config.h")
        if version.startswith(f"{LLVM_MAJOR}.") and (folder / "llvm/Passes/PassBuilder.h").exists():
            return Llvm(version, julia.prefix / "libexec/julia", folder, julia.llvm, julia)
    return None


def _prefixes() -> Iterator[Path]:
    for folder in os.get_exec_path():
        if not (found := shutil.which("julia", path=folder)):
            continue
        program = Path(found).resolve()
        yield program.parent.parent
        if program.name == "julialauncher" or program.with_name("juliaup").exists():
            yield from _installed_by_juliaup()


def _installed_by_juliaup() -> list[Path]:
    """The newest first. Asking its launcher could make it download one."""
    depot = os.environ.get("JULIAUP_DEPOT_PATH") or os.path.expanduser("~/.julia")  # noqa: PTH111
    found = Path(depot, "juliaup").glob(f"julia-{JULIA_RELEASE}.*")
    return sorted(found, key=lambda path: [*map(int, re.findall(r"\d+", path.name))], reverse=True)


def _describe(prefix: Path) -> Julia | None:
    version = _defined("JULIA_VERSION_STRING", prefix / "include/julia/julia_version.h")
    if not version.startswith(f"{JULIA_RELEASE}."):
        return None
    private = prefix / "lib/julia"
    libraries = [
        private / f"libLLVM-{LLVM_MAJOR}jl.so",
        private / f"libjulia-codegen.so.{JULIA_RELEASE}",
        private / f"libjulia-internal.so.{JULIA_RELEASE}",
    ]
    if not all(library.exists() for library in libraries):
        return None
    return Julia(version, prefix, *(library.resolve() for library in libraries))


def _header_folders(julia: Julia) -> Iterator[Path]:
    yield julia.prefix / "include"
    yield Path(sys.prefix, f"llvm-{LLVM_MAJOR}", "include")
    for config in filter(None, map(shutil.which, (f"llvm-config-{LLVM_MAJOR}", "llvm-config"))):
        yield Path(config).resolve().parent.with_name("include")


def _defined(macro: str, header: Path) -> str:
    with suppress(OSError):
        if found := re.search(rf'#define {macro} "([\w.+-]+)"', header.read_text("latin-1")):
            return found[1]
    return ""

"""Where a checked build lies in the user's cache, and whether it may be used."""

import json
from pathlib import Path

from irforge.folders import cache_dir
from irforge_launcher.identity import identify
from irforge_passes.bridge.build import Llvm

from ..file_digests import files_digest

_VERDICT = "verdict.json"
_VERSION = 1


def stock_libraries(llvm: Llvm) -> list[Path]:
    clang = llvm.bin_dir.parent.glob(f"lib/libclang-cpp.so.{llvm.major}.*")
    return [llvm.library, *sorted({path.resolve() for path in clang if path.exists()})]


def folder(llvm: Llvm) -> Path:
    """Named after the installed libraries' content, so it fits any machine that has the same."""
    stock = identify(list(map(str, stock_libraries(llvm))))
    return cache_dir() / "accelerated" / f"{llvm.name}-{stock[:20]}"


def find(llvm: Llvm) -> Path | None:
    return None if llvm.julia or why_unused(llvm) else folder(llvm)


def why_unused(llvm: Llvm) -> str | None:
    place, remedy = folder(llvm), "run `irforge accelerate`"
    if not place.exists():
        if any(place.parent.glob(f"{llvm.name}-*/{_VERDICT}")):
            return f"the faster one was made from another build of LLVM; {remedy}"
        return f"for a faster one, {remedy}"
    try:
        verdict = json.loads((place / _VERDICT).read_bytes())
        if failure := verdict["failure"]:
            return f"the faster one failed its check: {failure}"
        if (verdict["version"], verdict["digest"]) == (_VERSION, _digest(llvm, place)):
            return None
    except (OSError, ValueError, LookupError, TypeError):
        pass
    return f"{place} is incomplete, unreadable or damaged; {remedy}"


def record(llvm: Llvm, candidate: Path, failure: str | None) -> None:
    """Write what the check found beside the libraries."""
    verdict = {"version": _VERSION, "digest": _digest(llvm, candidate), "failure": failure}
    (candidate / _VERDICT).write_text(json.dumps(verdict))


def _digest(llvm: Llvm, place: Path) -> str:
    return files_digest([str(place / stock.name) for stock in stock_libraries(llvm)]).hex()

"""Builds the two small libraries that are preloaded into clang, once, into the user's cache."""

import os
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from irforge.folders import cache_dir
from irforge_passes.bridge.build import Llvm, produce

MODULE_PATH, REUSE_PATH = "/irforge/module", "/irforge/reuse"
"""The checkpoint writes the first, and then asks whether the second exists."""
MESSAGE_PATH = "/irforge/message"
"""It asks for this whenever the back end has a message, even one that clang hides."""
REMARKS_PATH = "/irforge/remarks"
"""If it is told that this exists, it writes the remarks there."""

_SOURCES = Path(__file__).with_name("native")


def server() -> Path:
    return _build("server", ["-fno-exceptions", "-Wl,-z,now", "-Wl,--as-needed", "-ldl"])


def checkpoint(llvm: Llvm) -> Path:
    named = {
        "MODULE": MODULE_PATH,
        "REUSE": REUSE_PATH,
        "MESSAGE": MESSAGE_PATH,
        "REMARKS": REMARKS_PATH,
    }
    flags = ["-fno-rtti", *(f'-D{name}_PATH="{path}"' for name, path in named.items())]
    version = f"-DFOR_LLVM={llvm.library.stat().st_mtime_ns}"
    return _build("checkpoint", [*flags, version, f"-I{llvm.include_dir}", str(llvm.library)])


def _build(name: str, flags: Sequence[str]) -> Path:
    """It is named after what went into it, so it is never stale."""
    source = _SOURCES / f"{name}.cpp"
    code = b"".join(path.read_bytes() for path in (source, *sorted(_SOURCES.glob("*.h"))))
    mark = sha256(code + " ".join(flags).encode()).hexdigest()[:20]
    library = cache_dir() / "whole" / f"{name}-{mark}.so"
    if not os.access(library, os.R_OK):
        library.parent.mkdir(parents=True, exist_ok=True)
        common = [
            "-std=c++17",
            "-O1",
            "-fPIC",
            "-DNDEBUG",
            "-shared",
            "-fvisibility-inlines-hidden",
        ]
        produce(library, [*common, str(source), *flags])
    return library

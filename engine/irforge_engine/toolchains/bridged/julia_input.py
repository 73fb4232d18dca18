"""Julia's IR names no version, but each release has an LLVM of its own, which leaves marks."""

import re

from irforge.errors import problem
from irforge.julia import needs_julia
from irforge_passes.bridge import llvm

from .. import source

# Julia 1.11 was the last with typed pointers, which LLVM 18 would read without a word.
_TYPED_POINTER = re.compile(rb"\{\} addrspace\(1[0-3]\)\*|\{\}\*\*")
_NEWER_SYNTAX = re.compile(
    rb"getelementptr (?:inbounds )?nu[sw]|#dbg_\w+\(|(?:captures|range)\([ni]"
)
_STRING_OR_COMMENT = re.compile(rb'"[^"]*"|;.*')


def check(module: bytes, pipeline: str) -> None:
    """`julia-check-runtime` looks for the marks that are still there once it has been read."""
    if llvm.JULIA_VERSION and needs_julia(pipeline) and (mark := _foreign_mark(module)):
        raise problem(
            "unsupported",
            f"`runtime` takes only the IR of this toolchain's Julia, {llvm.JULIA_VERSION}, "
            f"and {mark}",
        )


def _foreign_mark(module: bytes) -> str | None:
    if source.is_bitcode(module):
        writer = re.match(r"LLVM(\d+)", llvm.bitcode_producer(module))
        is_foreign = writer and not llvm.VERSION.startswith(f"{writer[1]}.")
        return f"this bitcode is from LLVM {writer[1]}" if writer and is_foreign else None
    code = _STRING_OR_COMMENT.sub(b"", module)
    if _TYPED_POINTER.search(code):
        return "this text has the typed pointers of Julia 1.11 or earlier"
    return "this text has a later Julia's syntax" if _NEWER_SYNTAX.search(code) else None

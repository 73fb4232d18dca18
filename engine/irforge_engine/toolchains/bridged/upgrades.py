"""Notice that reading bitcode replaced an intrinsic.

A front end can name one that its own LLVM has removed, through an asm label. Its back end would
call a function of that name, while LLVM's reader puts today's equivalent in its place.
"""

import re
import struct

from irforge_passes.bridge import llvm

from ..interface import Outcome

_WRAPPER_MAGIC = b"\xde\xc0\x17\x0b"
_ENTER_BLOCK, _STRING_TABLE_BLOCK = 1, 23
_INTRINSIC = re.compile(rb"llvm\.(?!dbg\.)")  # Debug intrinsics become records.


def report(unit: llvm.Module, module: bytes, outcome: Outcome) -> None:
    # From the release's number on, the table serves the linker, with names of files and sections.
    names = _string_table(module).partition(llvm.VERSION.encode())[0]
    if not _INTRINSIC.search(names) or not llvm.bitcode_producer(module).endswith(llvm.VERSION):
        return
    kept = [each.name for each in unit.globals if "llvm." in each.name]
    for name in sorted(kept, key=len, reverse=True):
        names = names.replace(name.encode(errors="replace"), b" ")
    if _INTRINSIC.search(names):
        message = "the bitcode names an intrinsic that this LLVM has replaced with another form"
        outcome.diagnose("note", "intrinsic_upgraded", message)


def _string_table(module: bytes) -> bytes:
    """The globals' names, run together. Each outermost block starts with its kind and length."""
    start = int.from_bytes(module[8:12], "little") if module.startswith(_WRAPPER_MAGIC) else 0
    position = start + 4
    while position + 8 <= len(module):
        header, words = struct.unpack_from("<II", module, position)
        body, position = position + 8, position + 8 + 4 * words
        if header & 3 != _ENTER_BLOCK:
            break
        if header >> 2 & 0xFF == _STRING_TABLE_BLOCK:
            return module[body:position]
    return b""

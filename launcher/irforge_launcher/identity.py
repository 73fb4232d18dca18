"""Tells clang installations apart by content, wherever they lie. The farm uses this too."""

import hashlib
import os
import re
import struct
import subprocess

_ELF = b"\x7fELF\x02\x01"
_LARGE_BYTES = 8 << 20
_PT_NOTE, _NT_GNU_BUILD_ID = 4, 3


def code_files(program: str, environment: dict[str, str] | None = None) -> list[str] | None:
    """The program and those of its libraries that are LLVM's. None unless it is 64-bit ELF."""
    with open(program, "rb") as file:
        if file.read(len(_ELF)) != _ELF:
            return None
    # This makes the dynamic loader list the libraries, and run nothing.
    variables = {**(environment or {}), "LD_TRACE_LOADED_OBJECTS": "1"}
    listing = subprocess.run(
        [program, "--version"], env=variables, stdin=subprocess.DEVNULL, capture_output=True
    ).stdout
    libraries = re.findall(r"^\tlib(?:LLVM|clang)\S* => (/.*) \(0x", os.fsdecode(listing), re.M)
    return [os.path.realpath(path) for path in (program, *libraries)]


def identify(files: list[str]) -> str:
    return hashlib.sha256(b"".join(map(_digest, files))).hexdigest()


def _digest(path: str) -> bytes:
    """Reading all of libLLVM would cost a fresh machine more than a cached build does.

    So a large file counts by its size and its build id, which is the linker's digest of it.
    """
    with open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        if size > _LARGE_BYTES and (build_id := _build_id(file.fileno())):
            return hashlib.sha256(build_id + size.to_bytes(8)).digest()
        return hashlib.file_digest(file, "sha256").digest()


def _build_id(descriptor: int) -> bytes | None:
    start, entry_size, count = struct.unpack_from("<32xQ14xHH", os.pread(descriptor, 64, 0))
    for index in range(count):
        header = os.pread(descriptor, 56, start + index * entry_size)
        kind, offset, size = struct.unpack_from("<I4xQ16xQ", header)
        notes = os.pread(descriptor, size, offset) if kind == _PT_NOTE else b""
        while len(notes) >= 12:
            name_size, value_size, note = struct.unpack_from("<III", notes)
            value_at = 12 + (name_size + 3) // 4 * 4
            if note == _NT_GNU_BUILD_ID and notes[12:15] == b"GNU":
                return notes[value_at : value_at + value_size]
            notes = notes[value_at + (value_size + 3) // 4 * 4 :]
    return None

"""Takes page faults out of a job's time. All of it is advice: no answer depends on it.

A fresh fork faults on each page of a library that it reads and each page of the heap that it
writes, which is a third of a small compile. So one fork rehearses a job and notes those pages, and
each spare process fetches them before its request arrives.
"""

import ctypes
import mmap
import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_HUGE_PAGE = 2 << 20
_WORTH_A_HUGE_PAGE = 256 << 10
# Linux 5.14. An older kernel refuses them, and the job takes its faults as they come.
_MADV_POPULATE_READ, _MADV_POPULATE_WRITE = 22, 23
_MREMAP_TO_ADDRESS = 3
_MAP_FAILED = ctypes.c_void_p(-1).value

# The top byte of a pagemap entry: 0x80 is present, 0x20 from a file, 0x01 ours alone.
_FROM_FILE = re.compile(b"[\xa0\xa1]+")
_WRITTEN = re.compile(b"\x81+")

_libc = ctypes.CDLL(None)
_address, _size, _int = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int
_libc.madvise.argtypes = _libc.mprotect.argtypes = (_address, _size, _int)
_libc.munmap.argtypes = (_address, _size)
_libc.mmap.argtypes = (_address, _size, _int, _int, _int, ctypes.c_long)
_libc.mremap.argtypes = (_address, _size, _size, _int, _address)
_libc.mmap.restype = _libc.mremap.restype = _address

Span = tuple[int, int]
"""An address and a size."""


class Footprint(NamedTuple):
    """The memory that a fork has used."""

    read: list[Span]
    written: list[Span]
    busy_code: list[int]
    """The addresses of stretches that deserve a huge page each."""

    @classmethod
    def of_this_process(cls) -> "Footprint":
        footprint = cls([], [], [])
        for mapping, permissions, pages in _mappings():
            read = _spans(_FROM_FILE, pages, mapping.start)
            written = _spans(_WRITTEN, pages, mapping.start)
            footprint.read.extend(read)
            if permissions == "r-xp":
                footprint.busy_code.extend(_busy(read, mapping))
            elif permissions == "rw-p":
                footprint.written.extend(written)
        return footprint

    def move_code_to_huge_pages(self) -> None:
        """A fork inherits the mapping of anonymous memory, but not that of a file."""
        for address in self.busy_code:
            _replace_with_copy(address)

    def fetch(self) -> None:
        for address, size in self.written:
            _libc.madvise(address, size, _MADV_POPULATE_WRITE)
        for address, size in self.read:
            _libc.madvise(address, size, _MADV_POPULATE_READ)


def _mappings() -> Iterator[tuple[range, str, bytes]]:
    """Each readable mapping, with the top byte of each of its pages' entries."""
    with Path("/proc/self/pagemap").open("rb", buffering=0) as pagemap:
        for line in Path("/proc/self/maps").read_text(errors="replace").splitlines():
            addresses, permissions, *_ = line.split()
            start, end = (int(address, 16) for address in addresses.split("-"))
            if permissions.startswith("r"):
                count, first = (end - start) // mmap.PAGESIZE, start // mmap.PAGESIZE
                entries = os.pread(pagemap.fileno(), 8 * count, 8 * first)
                yield range(start, end), permissions, entries[7::8]


def _spans(kind: re.Pattern[bytes], pages: bytes, start: int) -> list[Span]:
    return [
        (start + run.start() * mmap.PAGESIZE, len(run[0]) * mmap.PAGESIZE)
        for run in kind.finditer(pages)
    ]


def _busy(used: list[Span], mapping: range) -> list[int]:
    pages = Counter(
        page - page % _HUGE_PAGE
        for address, size in used
        for page in range(address, address + size, mmap.PAGESIZE)
    )
    return [
        address
        for address, count in pages.items()
        if count * mmap.PAGESIZE >= _WORTH_A_HUGE_PAGE
        and address in mapping
        and address + _HUGE_PAGE - 1 in mapping
    ]


def _replace_with_copy(code: int) -> None:
    flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS
    room = _libc.mmap(None, 2 * _HUGE_PAGE, mmap.PROT_READ | mmap.PROT_WRITE, flags, -1, 0)
    if room == _MAP_FAILED:
        return
    copy = room + -room % _HUGE_PAGE
    if _libc.madvise(copy, _HUGE_PAGE, mmap.MADV_HUGEPAGE) == 0:
        ctypes.memmove(copy, code, _HUGE_PAGE)
        if _libc.mprotect(copy, _HUGE_PAGE, mmap.PROT_READ | mmap.PROT_EXEC) == 0:
            _libc.mremap(copy, _HUGE_PAGE, _HUGE_PAGE, _MREMAP_TO_ADDRESS, code)
    _libc.munmap(room, 2 * _HUGE_PAGE)

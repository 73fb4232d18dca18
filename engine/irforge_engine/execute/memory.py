"""Reading what the user's code has left in this process's memory."""

import ctypes
import errno
import mmap
import struct

from irforge.runs import MAX_ELEMENTS

WORD = 8
_ADDRESSES = range(1 << 32, 1 << 47)
"""Where Linux puts a process's mappings. A smaller number is more likely just a number."""
_STRING = struct.Struct("QQQ8x")
"""libstdc++'s `std::string`: the characters' address, their count, and the room for them."""
STRING_BYTES = _STRING.size
_SHORT_STRING = 15
"""libstdc++ counts on any string having room for this many."""

_libc = ctypes.CDLL(None, use_errno=True)
_libc.malloc.restype = _libc.mremap.restype = ctypes.c_void_p
_libc.strnlen.restype = ctypes.c_size_t


def is_mapped(address: int) -> bool:
    """Resizing a page to its own size changes nothing, and a job may do it."""
    page, size = ctypes.c_void_p(address - address % mmap.PAGESIZE), ctypes.c_size_t(mmap.PAGESIZE)
    return bool(_libc.mremap(page, size, size, 0) == page.value) or (
        ctypes.get_errno() != errno.EFAULT
    )


def addresses_in(data: bytes, before: bytes = b"") -> list[int]:
    """The offsets of new words that point into this process, and so differ in another."""
    return [
        offset
        for offset in range(0, len(data) - WORD + 1, WORD)
        if (word := data[offset : offset + WORD]) != before[offset : offset + WORD]
        and (address := int.from_bytes(word, "little")) in _ADDRESSES
        and is_mapped(address)
    ]


def c_string(address: int, limit: int) -> bytes:
    return ctypes.string_at(address, _libc.strnlen(*map(ctypes.c_void_p, (address, limit))))


def new_std_string(text: bytes) -> bytes:
    room = max(len(text), _SHORT_STRING)
    address = _libc.malloc(ctypes.c_size_t(room + 1))
    ctypes.memmove(address, text + b"\0", len(text) + 1)
    return _STRING.pack(address, len(text), room)


def std_string(data: bytes) -> bytes:
    address, length, _ = _STRING.unpack(data)
    return ctypes.string_at(address, min(length, MAX_ELEMENTS))

"""What a returned pointer leads to, in terms that mean the same in another process."""

import ctypes
import struct
from collections.abc import Mapping
from typing import NamedTuple

from irforge.runs import MAX_ELEMENTS, ValueType

from . import values
from .calling import Fenced
from .hooks import Record

_ADDRESSES = range(1 << 32, 1 << 47)
"""Where Linux puts a process's heap, stack and libraries."""

_strnlen = ctypes.CFUNCTYPE(ctypes.c_size_t, ctypes.c_void_p, ctypes.c_size_t)(
    ("strnlen", ctypes.CDLL(None))
)


class Pointee(NamedTuple):
    value: str | None
    """None if nothing comparable can be said."""
    text: str | None = None
    contents: list[str] | None = None
    note: str | None = None


def follow(address: int, kind: ValueType, buffers: Mapping[int, Fenced], record: Record) -> Pointee:
    if not address:
        return Pointee("null")
    for index, buffer in buffers.items():
        if buffer.start <= address < buffer.end:
            offset = address - buffer.address
            inside = kind.character and 0 <= offset < buffer.size
            text = _string(address, buffer.size - offset) if inside else None
            return Pointee(f"arguments.{index}{offset:+}", text)
    if (size := record.size_at(address)) is not None:
        return _contents(f"allocation of {size} bytes", address, size, kind)
    if kind.kind == "reference" and kind.size:
        return _contents("reference", address, kind.size, kind)
    if kind.character or kind.guessed or kind.number in ("i8", "u8"):
        text = _string(address, MAX_ELEMENTS)
        if kind.character or (text and text.isascii() and "".join(text.split()).isprintable()):
            return Pointee("string", text, note=_cut(_strnlen(address, MAX_ELEMENTS + 1)))
    return Pointee(None)


def _string(address: int, limit: int) -> str:
    data = ctypes.string_at(address, _strnlen(address, min(limit, MAX_ELEMENTS)))
    return data.decode(errors="backslashreplace")


def _contents(value: str, address: int, size: int, kind: ValueType) -> Pointee:
    element = kind.number or "u8"
    count = size // values.size_of(element)
    data = ctypes.string_at(address, min(count, MAX_ELEMENTS) * values.size_of(element))
    words = struct.iter_unpack("Q", data[: len(data) // 8 * 8])
    if not kind.number and any(word in _ADDRESSES for (word,) in words):
        note = "The returned memory seems to hold addresses, so its contents are not compared."
        return Pointee(value, note=note)
    text = _string(address, size) if kind.character else None
    return Pointee(value, text, values.show_buffer(data, element), _cut(count))


def _cut(count: int) -> str | None:
    note = f"Only the first {MAX_ELEMENTS:,} elements of the returned memory are compared."
    return note if count > MAX_ELEMENTS else None

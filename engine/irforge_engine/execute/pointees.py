"""What a returned pointer leads to, in terms that mean the same in another process."""

import ctypes
from collections.abc import Mapping
from typing import NamedTuple

from irforge.runs import MAX_ELEMENTS, ValueType

from . import memory, values
from .calling import Fenced
from .hooks import Record


class Pointee(NamedTuple):
    value: str | None
    """None if nothing comparable can be said."""
    text: str | None = None
    contents: list[str] | None = None


def follow(address: int, kind: ValueType, buffers: Mapping[int, Fenced], record: Record) -> Pointee:
    if not address:
        return Pointee("null")
    for index, buffer in buffers.items():
        if buffer.start <= address < buffer.end:
            offset = address - buffer.address
            inside = kind.character and 0 <= offset < buffer.size
            text = _string(address, buffer.size - offset) if inside else None
            return Pointee(f"arguments.{index}{offset:+}", text)
    if kind.std_string and memory.is_mapped(address):
        data = memory.std_string(ctypes.string_at(address, memory.STRING_BYTES))
        return Pointee("string", data.decode(errors="backslashreplace"))
    if (size := record.size_at(address)) is not None:
        return _contents(f"allocation of {size} bytes", address, size, kind)
    if not memory.is_mapped(address):
        return Pointee(None)
    if kind.kind == "reference" and kind.size:
        return _contents("reference", address, kind.size, kind)
    if kind.character or kind.guessed or kind.number in ("i8", "u8"):
        text = _string(address, MAX_ELEMENTS)
        if kind.character or (text and text.isascii() and "".join(text.split()).isprintable()):
            return Pointee("string", text)
    return Pointee(None)


def _string(address: int, limit: int) -> str:
    return memory.c_string(address, min(limit, MAX_ELEMENTS)).decode(errors="backslashreplace")


def _contents(value: str, address: int, size: int, kind: ValueType) -> Pointee:
    element = kind.number or "u8"
    count = size // values.size_of(element)
    data = ctypes.string_at(address, min(count, MAX_ELEMENTS) * values.size_of(element))
    text = _string(address, size) if kind.character else None
    addresses = [] if kind.number else memory.addresses_in(data)
    return Pointee(value, text, values.show_buffer(data, element, addresses))

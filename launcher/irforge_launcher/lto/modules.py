"""What a back end's job needs to know of a bitcode file, without reading its code."""

import hashlib
import os
import re
import struct
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..fallback import Fallback
from . import bitstream

LLVM = 22
"""The release whose links in process are known well enough to give their bytes."""
MODULE_BLOCK = 8
START_BYTES = 256
"""Enough to say what wrote a file."""

_ATTRIBUTE_GROUPS, _STRINGS, _SYMBOLS = 10, 23, 25
_SYMBOLS_HEAD = struct.Struct("<I8x4xI8x2I8x4I")
_SYMBOL = struct.Struct("<8x2I4xI")
_SYMBOLS_VERSIONS = (3, 4)
_UNDEFINED = 1 << 3


class Module(NamedTuple):
    triple: str
    source: str
    declared: list[int]
    """The identifiers, in an index, of the symbols that it uses and does not define."""


def start_of(path: str) -> bytes:
    if not os.path.isfile(path):
        return b""
    with open(path, "rb", buffering=0) as file:
        return file.read(START_BYTES)


def check_producer(path: str, start: bytes) -> None:
    if not start.startswith(bitstream.MAGIC):
        return
    first, *_ = bitstream.blocks(start[:START_BYTES])
    (_, *letters), *_ = islice(first.records(), 1)
    producer = "".join(map(chr, letters))
    if (version := re.match(r"LLVM(\d+)", producer)) and int(version[1]) > LLVM:
        detail = (
            f"{path} was written by {producer}, which is newer than the farm's LLVM {LLVM};"
            f" use a compiler whose LLVM is {LLVM} or older"
        )
        raise Fallback("newer_bitcode", detail, is_news=True)


def describe(content: bytes) -> Module:
    blocks = {block.kind: block for block in bitstream.blocks(content)}
    symbols, strings = blocks[_SYMBOLS].blob(), bytes(blocks[_STRINGS].blob())
    version, count, start, length, *texts = _SYMBOLS_HEAD.unpack_from(symbols)
    if version not in _SYMBOLS_VERSIONS or count != 1:
        raise ValueError("it has several modules, or an unknown table of symbols")
    triple, source = (strings[at : at + size] for at, size in (texts[:2], texts[2:]))
    declared = [
        _identifier(strings[at : at + size])
        for at, size, flags in _SYMBOL.iter_unpack(symbols[start:][: length * _SYMBOL.size])
        if flags & _UNDEFINED
    ]
    return Module(triple.decode(), source.decode(errors="replace"), declared)


def cpus_without_features(content: bytes) -> Iterator[str]:
    """Those that its functions name without a list of features, as Rust's do."""
    module = next(block for block in bitstream.blocks(content) if block.kind == MODULE_BLOCK)
    for block in module.blocks():
        if block.kind == _ATTRIBUTE_GROUPS:
            for record in block.records():
                text = bytes(number & 0xFF for number in record)
                if b"target-features\0" not in text:
                    yield from map(bytes.decode, re.findall(rb"target-cpu\0([^\0]*)", text))
            return


def _identifier(name: bytes) -> int:
    digest = hashlib.md5(name.removeprefix(b"\1"), usedforsecurity=False).digest()
    return int.from_bytes(digest[:8], "little")

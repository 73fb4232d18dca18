"""LLVM's container format: nested blocks of records, which are lists of numbers.

A large link has millions of numbers. They are read from a text of 0s and 1s, the lowest bit first,
so that `re` finds where each one ends.
"""

import re
import struct
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from operator import call
from typing import NamedTuple

MAGIC = b"BC\xc0\xde"
Record = list[int]
"""Its code comes first."""

_END, _ENTER, _DEFINE, _UNABBREVIATED, _FIRST_DEFINED = range(5)
_FIXED, _VARIABLE, _ARRAY, _CHARACTER = range(1, 5)
_CHARACTERS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"
_WINDOW_BYTES = 1024


class Block(NamedTuple):
    kind: int
    width: int
    """Of the number that starts each entry."""
    content: memoryview

    def blob(self) -> memoryview:
        """For a block that has one record, of bytes."""
        reader = _Reader(self.content[:_WINDOW_BYTES])
        reader.take(_fixed(self.width))
        for _ in range(reader.take(_variable(5))):
            reader.take(_variable(8) if reader.take(_fixed(1)) else _fixed(3))
        reader.take(_fixed(self.width))
        size = reader.take(_variable(6))
        return self.content[reader.next_word() :][:size]

    def records(self) -> Iterator[Record]:
        """For a block that holds no other."""
        reader, width = _Reader(self.content), _fixed(self.width)
        layouts = [_layout((_variable(6),), _variable(6))]
        while (entry := reader.take(width)) != _END:
            if entry == _DEFINE:
                layouts.append(reader.definition())
            elif entry == _ENTER:
                raise ValueError("a block lies where none is expected")
            else:
                yield reader.record(layouts[entry - _UNABBREVIATED])

    def blocks(self) -> Iterator["Block"]:
        """Those at its start, with only short, plain records between them."""
        rest = self.content
        while rest:
            reader, width = _Reader(rest[: _WINDOW_BYTES if self.kind >= 0 else 8]), self.width
            while (entry := reader.take(_fixed(width))) == _UNABBREVIATED:
                reader.record(_layout((_variable(6),), _variable(6)))
            if entry != _ENTER:
                return
            kind, inner = reader.take(_variable(8)), reader.take(_variable(4))
            start = reader.next_word() + 4
            end = start + 4 * int.from_bytes(rest[start - 4 : start], "little")
            yield Block(kind, inner, rest[start:end])
            rest = rest[end:]


def blocks(content: bytes) -> Iterator[Block]:
    """Those of a file. Damage raises `ValueError` or `LookupError`, here or later."""
    if not content.startswith(MAGIC):
        raise ValueError("it is not bitcode")
    return Block(-1, 2, memoryview(content)[len(MAGIC) :]).blocks()


class _Field(NamedTuple):
    pattern: re.Pattern[str]
    decode: Callable[[str], int]


class _Layout(NamedTuple):
    head: re.Pattern[str]
    decoders: list[Callable[[str], int]]
    element: _Field | None
    """Of the array that ends it. The head then ends with that array's length."""


@cache
def _fixed(width: int) -> _Field:
    return _Field(re.compile(f".{{{width}}}"), lambda bits: int(bits[::-1] or "0", 2))


@cache
def _variable(width: int) -> _Field:
    """The last bit of each piece says whether another follows."""

    @lru_cache(maxsize=1 << 15)
    def decode(bits: str) -> int:
        pieces = [bits[at : at + width - 1] for at in range(0, len(bits), width)]
        return int("".join(pieces)[::-1], 2)

    return _Field(re.compile(f"(?:.{{{width - 1}}}1)*+.{{{width}}}"), decode)


@cache
def _literal(value: int) -> _Field:
    return _Field(re.compile(""), lambda _: value)


_A_CHARACTER = _Field(_fixed(6).pattern, lambda bits: _CHARACTERS[_fixed(6).decode(bits)])


@lru_cache(maxsize=256)
def _layout(fields: tuple[_Field, ...], element: _Field | None) -> _Layout:
    fields += (_variable(6),) if element else ()
    head = re.compile("".join(f"({field.pattern.pattern})" for field in fields))
    return _Layout(head, [field.decode for field in fields], element)


@lru_cache(maxsize=1024)
def _repeated(pattern: str, count: int) -> re.Pattern[str]:
    return re.compile(f"(?:{pattern}){{{count}}}+")


class _Reader:
    def __init__(self, content: memoryview) -> None:
        self._bits = f"{int.from_bytes(content, 'little'):0{8 * len(content)}b}"[::-1]
        self._at = 0

    def next_word(self) -> int:
        """In bytes."""
        return (self._at + 31) // 32 * 4

    def take(self, field: _Field) -> int:
        return field.decode(self._match(field.pattern)[0])

    def record(self, layout: _Layout) -> Record:
        record = list(map(call, layout.decoders, self._match(layout.head).groups()))
        if (element := layout.element) and (count := record.pop()):
            span = self._match(_repeated(element.pattern.pattern, count)).span()
            record += map(element.decode, element.pattern.findall(self._bits, *span))
        return record

    def definition(self) -> _Layout:
        fields = [self._field() for _ in range(self.take(_variable(5)))]
        element = fields[-1] if None in fields else None
        return _layout(tuple(filter(None, fields[: -2 if element else None])), element)

    def _field(self) -> _Field | None:
        """None for an array."""
        if self.take(_fixed(1)):
            return _literal(self.take(_variable(8)))
        encoding = self.take(_fixed(3))
        if encoding in (_FIXED, _VARIABLE):
            return (_fixed if encoding == _FIXED else _variable)(self.take(_variable(5)))
        return {_ARRAY: None, _CHARACTER: _A_CHARACTER}[encoding]

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str]:
        if not (found := pattern.match(self._bits, self._at)):
            raise ValueError("the bitcode ends too soon")
        self._at = found.end()
        return found


# With entries this wide, a record's start, code and length fill 64 bits, and `struct` can write it.
_WIDTH = 26


class NewBlock(NamedTuple):
    kind: int
    records: Iterable[Record]
    """Each has under 32 numbers, of 32 bits."""
    blocks: Iterable["NewBlock"] = ()


def write(block: NewBlock) -> bytes:
    return MAGIC + _written(block, [(_ENTER, 2)])


def _written(block: NewBlock, before: list[tuple[int, int]]) -> bytes:
    word = [(0, 1), (_FIXED, 3), (0b10000, 5), (2, 5)]  # 32, in two pieces.
    layout = [(_DEFINE, _WIDTH), (3, 5), *word, (0, 1), (_ARRAY, 3), *word]
    packed = b"".join(
        struct.pack(f"<Q{len(rest)}I", _FIRST_DEFINED | code << _WIDTH | len(rest) << 58, *rest)
        for code, *rest in block.records
    )
    content, pending = b"", [*layout, (int.from_bytes(packed, "little"), 8 * len(packed))]
    for inner in block.blocks:
        content += _written(inner, [*pending, (_ENTER, _WIDTH)])
        pending = []
    content += _words([*pending, (_END, _WIDTH)])
    head = _words([*before, (block.kind, 8), (_WIDTH & 7 | 8, 4), (_WIDTH >> 3, 4)])
    return head + (len(content) // 4).to_bytes(4, "little") + content


def _words(fields: list[tuple[int, int]]) -> bytes:
    """Each is a value and its width."""
    number = size = 0
    for value, width in fields:
        number, size = number | value << size, size + width
    return number.to_bytes((size + 31) // 32 * 4, "little")

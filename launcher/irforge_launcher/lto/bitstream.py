"""LLVM's container format: nested blocks of records, which are lists of numbers.

A large link has millions of numbers. They are read from a text of 0s and 1s, the lowest bit first,
so that `re` finds where each one ends.
"""

import re
import struct
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from operator import call
from typing import NamedTuple

MAGIC = b"BC\xc0\xde"
Record = list[int]
"""Its code comes first."""

_END, _ENTER, _DEFINE, _UNABBREVIATED, _FIRST_DEFINED = range(5)
_FIXED, _VARIABLE, _ARRAY, _CHARACTER = range(1, 5)
_CHARACTERS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"
_WINDOW_BYTES = 1024
_MOST_REMEMBERED = 1 << 16
_TOO_SHORT = "the bitcode ends too soon"


class Block(NamedTuple):
    kind: int
    width: int
    """Of the number that starts each entry."""
    content: memoryview

    def blob(self) -> memoryview:
        """For a block that has one record, of bytes."""
        reader = _Reader(self.content[:_WINDOW_BYTES], self.width)
        reader.take(_fixed(self.width))
        for _ in range(reader.take(_variable(5))):
            reader.take(_variable(8) if reader.take(_fixed(1)) else _fixed(3))
        reader.take(_fixed(self.width))
        size = reader.take(_variable(6))
        return self.content[reader.next_word() :][:size]

    def records(self) -> Iterator[Record]:
        """For a block that holds no other."""
        reader = _Reader(self.content, self.width)
        while True:
            yield from reader.records()
            if (entry := reader.take(_fixed(self.width))) == _END:
                return
            if entry != _DEFINE:
                raise ValueError("something else lies where a record is expected")
            reader.define()

    def blocks(self) -> Iterator["Block"]:
        """Those at its start, with only short, plain records between them."""
        rest = self.content
        while rest:
            reader = _Reader(rest[: _WINDOW_BYTES if self.kind >= 0 else 8], self.width)
            list(reader.records())
            if reader.take(_fixed(self.width)) != _ENTER:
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


class _Numbers(dict[str, int]):
    """By their bits. Most come often, and then no Python code runs."""

    def __init__(self, decode: Callable[[str], int]) -> None:
        self._decode = decode

    def __missing__(self, bits: str) -> int:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        self[bits] = number = self._decode(bits)
        return number


class _Field(NamedTuple):
    pattern: str
    decode: Callable[[str], int]


class _Layout(NamedTuple):
    head: re.Pattern[str]
    """It starts with the number that chooses the layout."""
    decoders: list[Callable[[str], int]]
    element: _Field | None
    """Of the array that ends it. The head then ends with that array's length."""


@cache
def _fixed(width: int) -> _Field:
    return _Field(f".{{{width}}}", _Numbers(lambda bits: int(bits[::-1] or "0", 2)).__getitem__)


@cache
def _variable(width: int) -> _Field:
    """The last bit of each piece says whether another follows."""
    pieces = _compiled(f"(.{{{width - 1}}}).").findall
    numbers = _Numbers(lambda bits: int("".join(pieces(bits))[::-1], 2))
    return _Field(f"(?:.{{{width - 1}}}1)*+.{{{width}}}", numbers.__getitem__)


@cache
def _literal(value: int) -> _Field:
    return _Field("", {"": value}.__getitem__)


@lru_cache(maxsize=1024)
def _compiled(pattern: str, count: int | None = None) -> re.Pattern[str]:
    return re.compile(pattern if count is None else f"(?:{pattern}){{{count}}}+", re.S)


_A_CHARACTER = _Field(_fixed(6).pattern, lambda bits: _CHARACTERS[_fixed(6).decode(bits)])


@lru_cache(maxsize=256)
def _layout(width: int, fields: tuple[_Field, ...], element: _Field | None) -> _Layout:
    fields += (_variable(6),) if element else ()
    head = _compiled(f".{{{width}}}" + "".join(f"({field.pattern})" for field in fields))
    return _Layout(head, [field.decode for field in fields], element)


_last_defined: dict[tuple[int, int], tuple[str, _Layout]] = {}
"""A definition's bits and meaning, by its block's width and its own number."""


class _Reader:
    def __init__(self, content: memoryview, width: int) -> None:
        self._bits = f"{int.from_bytes(content, 'little'):0{8 * len(content)}b}"[::-1]
        self._at, self._width = 0, width
        self._layouts: dict[str, _Layout] = {}
        self._add(_layout(width, (_variable(6),), _variable(6)))

    def next_word(self) -> int:
        """In bytes."""
        return (self._at + 31) // 32 * 4

    def take(self, field: _Field) -> int:
        if not (found := _compiled(field.pattern).match(self._bits, self._at)):
            raise ValueError(_TOO_SHORT)
        self._at = found.end()
        return field.decode(found[0])

    def records(self) -> Iterator[Record]:
        """Up to the next entry that is no record. This loop is most of a cached link's time."""
        bits, at, width, layout_of = self._bits, self._at, self._width, self._layouts.get
        while layout := layout_of(bits[at : at + width]):
            head, decoders, element = layout
            if not (found := head.match(bits, at)):
                raise ValueError(_TOO_SHORT)
            record, at = [*map(call, decoders, found.groups())], found.end()
            if element and (count := record.pop()):
                if not (found := _compiled(element.pattern, count).match(bits, at)):
                    raise ValueError(_TOO_SHORT)
                elements = _compiled(element.pattern).findall(bits, at, at := found.end())
                record += map(element.decode, elements)
            yield record
        self._at = at

    def define(self) -> None:
        """The indexes of one link all define the same, so the last one here is tried first."""
        place, start = (self._width, len(self._layouts)), self._at
        bits, layout = _last_defined.get(place, ("", None))
        if layout and self._bits.startswith(bits, start):
            self._at += len(bits)
        else:
            layout = self._definition()
            _last_defined[place] = self._bits[start : self._at], layout
        self._add(layout)

    def _definition(self) -> _Layout:
        fields = [self._field() for _ in range(self.take(_variable(5)))]
        element = fields[-1] if None in fields else None
        head = tuple(filter(None, fields[: -2 if element else None]))
        return _layout(self._width, head, element)

    def _add(self, layout: _Layout) -> None:
        self._layouts[f"{_UNABBREVIATED + len(self._layouts):0{self._width}b}"[::-1]] = layout

    def _field(self) -> _Field | None:
        """None for an array."""
        if self.take(_fixed(1)):
            return _literal(self.take(_variable(8)))
        encoding = self.take(_fixed(3))
        if encoding in (_FIXED, _VARIABLE):
            return (_fixed if encoding == _FIXED else _variable)(self.take(_variable(5)))
        return {_ARRAY: None, _CHARACTER: _A_CHARACTER}[encoding]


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
        [_packer(record[0], len(record) - 1)(*record[1:]) for record in block.records]
    )
    content, pending = b"", [*layout, (int.from_bytes(packed, "little"), 8 * len(packed))]
    for inner in block.blocks:
        content += _written(inner, [*pending, (_ENTER, _WIDTH)])
        pending = []
    content += _words([*pending, (_END, _WIDTH)])
    head = _words([*before, (block.kind, 8), (_WIDTH & 7 | 8, 4), (_WIDTH >> 3, 4)])
    return head + (len(content) // 4).to_bytes(4, "little") + content


@cache
def _packer(code: int, length: int) -> Callable[..., bytes]:
    return partial(
        struct.Struct(f"<Q{length}I").pack, _FIRST_DEFINED | code << _WIDTH | length << 58
    )


def _words(fields: list[tuple[int, int]]) -> bytes:
    """Each is a value and its width."""
    number = size = 0
    for value, width in fields:
        number, size = number | value << size, size + width
    return number.to_bytes((size + 31) // 32 * 4, "little")

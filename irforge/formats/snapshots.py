"""The texts of a trace, packed so that any step's two can be read without the rest.

Each text is the span of its base, then a zstd frame that has the base as its dictionary. The base
of a function's version n is the version n with its lowest bit cleared. So a small change to a large
function takes little room, and reading it takes at most log n frames. A table follows the texts,
whose last row is the first step's.

A line of a text may end in a mark, with the line of the source that it came from.
"""

import re
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple, Protocol

import zstandard

from irforge.errors import problem

KIND = "snapshots"
"""Their name among a job's outputs."""
_SPAN = struct.Struct("<2Q")
_ROW = struct.Struct("<4Q")
_LARGEST_TEXT = 64 << 20
_SMALLEST_BASE = 4096
"""A smaller one saves too little for the time that it takes to index."""
_KEPT_TEXTS = 32
_MOST_BASES = 20
_MARK = re.compile(rb"\0\d+$", re.M)

Span = tuple[int, int]
NOTHING: Span = (0, 0)


def kinds(emit: Sequence[str], trace: bool) -> list[str]:
    """The outputs of a job, in the order of its answer."""
    return [*emit, KIND] if trace else list(emit)


def line_mark(line: int) -> bytes:
    return b"\0%d" % line if line else b""


def marked_lines(text: bytes) -> list[int]:
    return [int(mark[1:]) for mark in _MARK.findall(text)]


def unmarked(text: bytes) -> bytes:
    return _MARK.sub(b"", text)


class _Stored(NamedTuple):
    version: int
    text: bytes
    span: Span


class Writer:
    def __init__(self) -> None:
        self._compressor = zstandard.ZstdCompressor(1)
        self._frames = bytearray()
        self._rows: list[bytes] = []
        self._chains: dict[str | None, list[_Stored]] = {}
        """By function: its latest version, after that one's bases."""

    def __len__(self) -> int:
        return len(self._frames) + _ROW.size * len(self._rows)

    def store(self, function: str | None, text: bytes) -> Span:
        chain = self._chains.setdefault(function, [])
        version = chain[-1].version + 1 if chain else 0
        while chain and chain[-1].version > version & (version - 1):
            chain.pop()
        start = len(self._frames)
        if chain and len(chain[-1].text) >= _SMALLEST_BASE:
            self._frames += _SPAN.pack(*chain[-1].span) + _compress_against(chain[-1].text, text)
        else:
            self._frames += _SPAN.pack(*NOTHING) + self._compressor.compress(text)
        chain.append(_Stored(version, text, (start, len(self._frames))))
        return chain[-1].span

    def add_step(self, before: Span, after: Span) -> None:
        self._rows.append(_ROW.pack(*before, *after))

    def finish(self, steps: int) -> bytes:
        """With only the first `steps`."""
        rows = self._rows[:steps]
        end = _ROW.unpack(rows[-1])[-1] if rows else 0  # A step's `after` is stored last.
        return b"".join([memoryview(self._frames)[:end], *reversed(rows)])


def _dictionary(base: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(base, zstandard.DICT_TYPE_RAWCONTENT)


def _compress_against(base: bytes, text: bytes) -> bytes:
    """The level's own window and table would forget most of a large base."""
    bits = min((len(base) + len(text)).bit_length(), _LARGEST_TEXT.bit_length())
    parameters = zstandard.ZstdCompressionParameters.from_level(
        1, window_log=bits, hash_log=min(bits - 2, 22), min_match=7
    )
    compressor = zstandard.ZstdCompressor(
        compression_params=parameters, dict_data=_dictionary(base)
    )
    return compressor.compress(text)


class Packed(Protocol):
    """Bytes, or what can fetch some of them."""

    def __len__(self) -> int: ...
    def __getitem__(self, span: slice, /) -> bytes: ...


class Reader:
    """A job wrote the texts, so nothing about them is trusted."""

    def __init__(self, packed: Packed) -> None:
        self._packed = packed
        self._text = lru_cache(_KEPT_TEXTS)(self._inflate)
        self._depth = 0
        self.inflated = 0
        """The bytes that reading has cost so far."""

    def texts(self, step: int) -> tuple[bytes, bytes]:
        """Before and after, with their marks."""
        with _distrust():
            row = _ROW.unpack(self._packed[-_ROW.size * (step + 1) : -_ROW.size * step or None])
            return self._text(row[:2]), self._text(row[2:])

    def _inflate(self, span: Span) -> bytes:
        if span == NOTHING:
            return b""
        record = memoryview(self._packed[slice(*span)])
        frame = record[_SPAN.size :]
        if zstandard.frame_content_size(frame) > _LARGEST_TEXT:
            raise problem("output_limit", f"The function's text is over {_LARGEST_TEXT:,} bytes.")
        self._depth += 1
        if self._depth > _MOST_BASES:
            raise ValueError("no function has this many bases")
        base = self._text(_SPAN.unpack_from(record))
        self._depth -= 1
        text = zstandard.ZstdDecompressor(_dictionary(base) if base else None).decompress(frame)
        self.inflated += len(text)
        return text


@contextmanager
def _distrust() -> Iterator[None]:
    try:
        yield
    except (struct.error, ValueError, zstandard.ZstdError) as error:
        raise problem("llvm_crash", "The job's trace was malformed.") from error


def read(packed: Packed, step: int) -> tuple[str, str]:
    """The text before and after."""
    before, after = (unmarked(text).decode(errors="replace") for text in Reader(packed).texts(step))
    return before, after

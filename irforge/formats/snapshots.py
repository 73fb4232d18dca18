"""The texts of a trace, packed so that any step's two can be read without the rest.

Each text is one zstd frame. A table follows them, whose last row is the first step's.
"""

import struct
from collections.abc import Sequence

import zstandard

from irforge.errors import problem

KIND = "snapshots"
"""Their name among a job's outputs."""
_ROW = struct.Struct("<4Q")
_LARGEST_TEXT = 64 << 20

Span = tuple[int, int]
NOTHING: Span = (0, 0)


def kinds(emit: Sequence[str], trace: bool) -> list[str]:
    """The outputs of a job, in the order of its answer."""
    return [*emit, KIND] if trace else list(emit)


class Writer:
    def __init__(self) -> None:
        self._compressor = zstandard.ZstdCompressor(1)
        self._frames = bytearray()
        self._rows: list[bytes] = []

    def __len__(self) -> int:
        return len(self._frames) + _ROW.size * len(self._rows)

    def store(self, text: bytes) -> Span:
        start = len(self._frames)
        self._frames += self._compressor.compress(text)
        return start, len(self._frames)

    def add_step(self, before: Span, after: Span) -> None:
        self._rows.append(_ROW.pack(*before, *after))

    def finish(self, steps: int) -> bytes:
        """With only the first `steps`."""
        rows = self._rows[:steps]
        end = _ROW.unpack(rows[-1])[-1] if rows else 0  # A step's `after` is stored last.
        return b"".join([memoryview(self._frames)[:end], *reversed(rows)])


def read(packed: bytes | memoryview, step: int) -> tuple[str, str]:
    """The text before and after. A job wrote them, so nothing about them is trusted."""
    try:
        row = _ROW.unpack_from(packed, -_ROW.size * (step + 1))
        return _inflate(packed[row[0] : row[1]]), _inflate(packed[row[2] : row[3]])
    except (struct.error, zstandard.ZstdError) as error:
        raise problem("llvm_crash", "The job's trace was malformed.") from error


def _inflate(frame: bytes | memoryview) -> str:
    if frame and zstandard.frame_content_size(frame) > _LARGEST_TEXT:
        raise problem("output_limit", f"The function's text is over {_LARGEST_TEXT:,} bytes.")
    return zstandard.decompress(frame).decode(errors="replace") if frame else ""

"""A message is a list of byte strings: their count, their lengths, then their bytes."""

import struct
from collections.abc import Callable, Sequence

from irforge.errors import problem

from .protocol import output_limit

_COUNT = struct.Struct("<H")
_MAX_FRAMES = 1024
_JOINED_BYTES = 1 << 16
"""A message up to this size is one write, so that it wakes its reader once."""


def send(write: Callable[[memoryview], int], frames: Sequence[bytes]) -> None:
    header = _COUNT.pack(len(frames)) + struct.pack(f"<{len(frames)}Q", *map(len, frames))
    small = sum(map(len, frames)) <= _JOINED_BYTES
    for data in [b"".join([header, *frames])] if small else [header, *frames]:
        rest = memoryview(data)
        while rest:
            rest = rest[write(rest) :]


def receive(read: Callable[[int], bytes], limit: int | None = None) -> list[bytes]:
    """`read` returns exactly as many bytes as asked for. The sender is not trusted."""
    (count,) = _COUNT.unpack(read(_COUNT.size))
    if count > _MAX_FRAMES:
        raise problem("llvm_crash", "The job's answer was malformed.")
    lengths = struct.unpack(f"<{count}Q", read(8 * count))
    if limit is not None and sum(lengths) > limit:
        raise output_limit(limit)
    return [read(length) for length in lengths]

"""Make the call on fenced buffers, and then time it on fresh ones."""

import ctypes
import mmap
import time

from .arguments import Encoded
from .signature import SLOT_BYTES, Signature

_GUARD_BYTES = 1 << 20
_FILLER = b"\xa5"
_CACHE_LINE = 64
_TIMING_NS = 20_000_000
"""For all repeated calls together. A call that takes longer is made only once."""
_ROUND_NS = 50_000
_ROUND_BYTES = 32 << 10
"""The copies of the buffers for one round stay in the first-level cache."""
_ROUND_CALLS = 256
_ROUNDS = 200

_libc = ctypes.CDLL(None)
_Calls = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int64)


def _round_up(size: int, unit: int) -> int:
    return -(-size // unit) * unit


def allocate(size: int) -> tuple[mmap.mmap, int]:
    """Zeroed pages, and their address."""
    memory = mmap.mmap(-1, size, mmap.MAP_PRIVATE)
    return memory, ctypes.addressof(ctypes.c_char.from_buffer(memory))


class Fenced:
    """A buffer that ends at a guard page, as nearly as its alignment allows."""

    def __init__(self, data: bytes, alignment: int) -> None:
        room = _round_up(len(data) + alignment, mmap.PAGESIZE)
        self._memory, self.start = allocate(room + 2 * _GUARD_BYTES)
        self.end = self.start + len(self._memory)
        self._low, self._high = self.start + _GUARD_BYTES, self.end - _GUARD_BYTES
        self.address = (self._high - len(data)) // alignment * alignment
        self.size = len(data)
        ctypes.memset(self._low, ord(_FILLER), room)
        ctypes.memmove(self.address, data, len(data))
        for guard in (self.start, self._high):
            if _libc.mprotect(ctypes.c_void_p(guard), ctypes.c_size_t(_GUARD_BYTES), 0):
                raise MemoryError

    def contents(self) -> bytes:
        return ctypes.string_at(self.address, self.size)

    def stray_write(self) -> int | None:
        """The offset of a changed byte between the buffer and its guard pages."""
        for low, high in ((self.address + self.size, self._high), (self._low, self.address)):
            if rest := ctypes.string_at(low, high - low).lstrip(_FILLER):
                return high - len(rest) - self.address
        return None


class CommandLine:
    """What `main` gets: `argc`, `argv` and an empty environment."""

    def __init__(self, words: list[str]) -> None:
        self._words = [ctypes.create_string_buffer(word.encode()) for word in ["program", *words]]
        count = len(self._words)
        self._argv = (ctypes.c_void_p * (count + 2))(*map(ctypes.addressof, self._words))
        argv = ctypes.addressof(self._argv)
        slots = (count, argv, argv + 8 * (count + 1))
        self.arguments = [Encoded(slot.to_bytes(8, "little")) for slot in slots]


class Caller:
    def __init__(
        self, signature: Signature, arguments: list[Encoded], harness: int, function: int
    ) -> None:
        self._calls, self._function = _Calls(harness), function
        self._encoded = [each.data for each in arguments]
        self._alignments = {
            index: signature.parameters[index].number("align") or 1
            for index, argument in enumerate(arguments)
            if argument.element
        }
        self.buffers = {i: Fenced(self._encoded[i], align) for i, align in self._alignments.items()}
        self.first_ns = 0

    def call(self) -> bytes:
        """The result's slot."""
        addresses = {index: buffer.address for index, buffer in self.buffers.items()}
        row = ctypes.create_string_buffer(self._row(addresses))
        self._clock_ns = min(self._calls(self._function, row, 0) for _ in range(50))
        self.first_ns = max(1, self._calls(self._function, row, 1) - self._clock_ns)
        return row.raw[:SLOT_BYTES]

    def stray_write(self) -> tuple[int, int] | None:
        offsets = ((index, buffer.stray_write()) for index, buffer in self.buffers.items())
        return next(((index, offset) for index, offset in offsets if offset is not None), None)

    def time(self) -> list[float]:
        """Of a call in each round. Each call in a round has its own copy of the buffers."""
        if self.first_ns > _TIMING_NS:
            return []
        unit = max([_CACHE_LINE, *self._alignments.values()])
        image, offsets = b"", {}
        for index in self.buffers:
            offsets[index], data = len(image), self._encoded[index]
            image += data.ljust(_round_up(len(data) + 1, unit), b"\0")
        most = max(1, min(_ROUND_CALLS, _ROUND_BYTES // (len(image) or 1)))
        copies = Fenced(image * most, unit)
        starts = (copies.address + copy * len(image) for copy in range(most))
        rows = (self._row({i: start + offset for i, offset in offsets.items()}) for start in starts)
        table, fresh = ctypes.create_string_buffer(b"".join(rows)), copies.contents()

        times: list[float] = [self.first_ns]
        deadline = time.monotonic_ns() + _TIMING_NS
        while len(times) <= _ROUNDS and time.monotonic_ns() < deadline:
            count = max(1, min(most, int(_ROUND_NS / times[-1])))
            ctypes.memmove(copies.address, fresh, count * len(image))
            elapsed = self._calls(self._function, table, count) - self._clock_ns
            times.append(max(1, elapsed) / count)
        return times[1:]

    def _row(self, addresses: dict[int, int]) -> bytes:
        slots = [
            addresses[index].to_bytes(8, "little") if index in addresses else data
            for index, data in enumerate(self._encoded)
        ]
        return b"".join(slot.ljust(SLOT_BYTES, b"\0") for slot in [b"", *slots])

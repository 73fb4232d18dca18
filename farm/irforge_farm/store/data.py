"""Bytes that may be too many to keep in memory."""

import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import IO, NamedTuple

from irforge.errors import problem

PIECE_BYTES = 1 << 20
"""What is read, written or kept in memory at a time."""


@dataclass(frozen=True, slots=True)
class Data:
    """Some bytes of a buffer or of a nameless file, which goes when the last user does."""

    source: bytes | IO[bytes]
    start: int
    size: int

    @classmethod
    def of(cls, content: bytes) -> "Data":
        return cls(content, 0, len(content))

    def __len__(self) -> int:
        return self.size

    def __bytes__(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source[self.start : self.start + self.size]
        return os.pread(self.source.fileno(), self.size, self.start)

    def part(self, start: int, size: int) -> "Data":
        return Data(self.source, self.start + start, max(0, min(size, self.size - start)))

    def pieces(self, size: int = PIECE_BYTES) -> Iterator[bytes]:
        return (bytes(self.part(start, size)) for start in range(0, self.size, size))


class Blob(NamedTuple):
    digest: str
    """The SHA-256 of its bytes, in hex."""
    data: Data | None = None
    """None for one that the store should have already."""

    @classmethod
    def of(cls, content: bytes) -> "Blob":
        return cls(sha256(content).hexdigest(), Data.of(content))

    @classmethod
    def of_data(cls, data: Data) -> "Blob":
        digest = sha256()
        for piece in data.pieces():
            digest.update(piece)
        return cls(digest.hexdigest(), data)


class Spool:
    """Collects bytes in memory, or in a temporary file once they are more than `in_memory`."""

    def __init__(self, in_memory: int = PIECE_BYTES) -> None:
        self.size = 0
        self._in_memory = in_memory
        self._unwritten: list[bytes] = []
        self._file: IO[bytes] | None = None

    def write(self, piece: bytes) -> None:
        self.size += len(piece)
        self._unwritten.append(piece)
        if self.size <= self._in_memory:
            return
        try:
            self._file = self._file or tempfile.TemporaryFile()  # noqa: SIM115
            self._file.writelines(self._unwritten)
            self._file.flush()
        except OSError as error:
            detail = f"A temporary file cannot be written: {error.strerror}."
            raise problem("unavailable", detail) from error
        self._unwritten.clear()

    def data(self) -> Data:
        return Data(self._file or b"".join(self._unwritten), 0, self.size)


class BlobSpool(Spool):
    def __init__(self) -> None:
        super().__init__()
        self._hash = sha256()

    def write(self, piece: bytes) -> None:
        super().write(piece)
        self._hash.update(piece)

    def blob(self) -> Blob:
        return Blob(self._hash.hexdigest(), self.data())

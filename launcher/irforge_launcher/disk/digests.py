"""Files' digests, kept for as long as `stat` shows no change."""

import hashlib
import os
import stat
import time
from collections.abc import Iterable
from typing import NamedTuple

_TICK_SECONDS, _COARSE_TICK_SECONDS = 0.05, 2
_MOST_KEPT = 200_000
_CHUNK_BYTES = 1 << 20
KERNELS_FOLDERS = ("/dev/", "/proc/", "/sys/")
"""What is there depends on who asks, and changes without `stat` showing it."""

Signature = tuple[int, int, int, int, int]


class _Entry(NamedTuple):
    signature: Signature
    first_seen: float
    digest: str
    trusted: bool


_entries: dict[tuple[int, int], _Entry] = {}


def signature(status: os.stat_result) -> Signature:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def of(path: str, status: os.stat_result) -> str | None:
    """None unless it is a regular file that can be read, and is still as `status` has it.

    A second write within one tick of the file system's clock leaves the signature as it was. That
    clock may lag or lead, so we count on our own: a digest is trusted only if it was taken a tick
    after its signature was first seen.
    """
    seen = signature(status)
    entry = _entries.get(seen[:2])
    if entry and entry.signature != seen:
        entry = None
    if entry and entry.trusted:
        return entry.digest
    now = time.monotonic()
    first_seen = entry.first_seen if entry else now
    if not stat.S_ISREG(status.st_mode) or not (digest := _hash(path, seen)):
        return None
    tick = _TICK_SECONDS if status.st_ctime_ns % 10**9 else _COARSE_TICK_SECONDS
    if len(_entries) > _MOST_KEPT:
        _entries.clear()
    _entries[seen[:2]] = _Entry(seen, first_seen, digest, now - first_seen >= tick)
    return digest


def content(path: str, digest: str) -> bytes | None:
    """None if the file no longer has that digest."""
    found = read(path)
    return found if found is not None and hashlib.sha256(found).hexdigest() == digest else None


def read(path: str) -> bytes | None:
    try:
        with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as file:
            return file.read() if stat.S_ISREG(os.fstat(file.fileno()).st_mode) else None
    except OSError:
        return None


def _hash(path: str, expected: Signature) -> str | None:
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    except OSError:
        return None
    try:
        digest, left = hashlib.sha256(), expected[2]
        # One byte more is asked for, since the kernel's own files are longer than they say.
        while left >= 0 and (chunk := os.read(descriptor, min(left + 1, _CHUNK_BYTES))):
            digest.update(chunk)
            left -= len(chunk)
        unchanged = not left and signature(os.fstat(descriptor)) == expected
        return digest.hexdigest() if unchanged else None
    except OSError:
        return None
    finally:
        os.close(descriptor)


class Stamps:
    """Whether some paths, there or not, are as they were."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._stamps = {path: _stamp(path) for path in paths}

    def hold(self) -> bool:
        return all(_stamp(path) == stamp for path, stamp in self._stamps.items())


def _stamp(path: str) -> Signature | None:
    try:
        return signature(os.stat(path))
    except OSError:
        return None

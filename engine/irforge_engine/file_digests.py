"""Tells whether installed files have changed, without reading them each time."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from irforge.folders import cache_dir


def stamp(paths: Iterable[str | Path]) -> bytes:
    """Differs once any of them has been written or replaced, or a folder's entries have."""
    stats = ((path, os.stat(path)) for path in paths)  # noqa: PTH116
    return os.fsencode("\n".join(f"{p} {s.st_size} {s.st_ino} {s.st_ctime_ns}" for p, s in stats))


def files_digest(paths: Sequence[str]) -> bytes:
    """Remembered, since reading libLLVM takes longer than a small compile."""
    memo = cache_dir() / "digests" / hashlib.sha256(b"files " + stamp(paths)).hexdigest()
    return _digest_through(memo, tuple(paths))


@cache  # For a cache that cannot be written, such as the Docker image's.
def _digest_through(memo: Path, paths: Sequence[str]) -> bytes:
    with suppress(OSError):
        if len(known := memo.read_bytes()) == hashlib.sha256().digest_size:
            return known
    contents = hashlib.sha256()
    for path in map(Path, paths):
        with path.open("rb") as file:
            contents.update(os.fsencode(path.name) + hashlib.file_digest(file, "sha256").digest())
    with suppress(OSError):
        memo.parent.mkdir(parents=True, exist_ok=True)
        memo.write_bytes(contents.digest())
    return contents.digest()

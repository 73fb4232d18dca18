"""Values on the local disk, by key.

A file is a checksum and a marshalled value, and appears by renaming, so builds share the store
without locks. A store that is damaged, full or read-only gives misses, never errors.
"""

import marshal
import os
from _blake2 import blake2b  # hashlib would load OpenSSL.

from ..files import state_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1
SIZE_LIMIT = 2 << 30
BUCKETS = 64
DIGEST_SIZE = 20


def digest(data: bytes | memoryview) -> bytes:
    return blake2b(data, digest_size=DIGEST_SIZE).digest()


def key(*parts: object) -> bytes:
    return digest(ascii(parts).encode())


def contents(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.read()


def read(name: bytes) -> "Any":
    """The value under this key, or None."""
    path = _path(name)
    try:
        data = memoryview(contents(path))
        os.utime(path)
    except OSError:
        return None
    body = data[DIGEST_SIZE:]
    return marshal.loads(body) if digest(body) == data[:DIGEST_SIZE] else None


def write(name: bytes, value: "Any") -> None:
    body = marshal.dumps(value)
    try:
        temporary = scratch(name)
        with open(temporary, "xb") as file:
            file.write(digest(body) + body)
        os.replace(temporary, _path(name))
    except OSError:
        pass


def scratch(name: bytes) -> str:
    """An unused path in this key's bucket, where `trim` finds whatever a killed build leaves."""
    path = _path(name)
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
    return f"{path}.{os.urandom(8).hex()}"


def trim(name: bytes) -> None:
    """Drop the least recently used files of this key's bucket until it fits its share."""
    try:
        with os.scandir(os.path.dirname(_path(name))) as bucket:
            files = [(file.stat().st_mtime_ns, file.stat().st_blocks, file.path) for file in bucket]
        room = SIZE_LIMIT // BUCKETS
        for _, blocks, path in sorted(files, reverse=True):
            room -= blocks * 512
            if room < 0:
                os.unlink(path)
    except OSError:
        pass  # Another build got there first.


def _path(name: bytes) -> str:
    folder = state_path(f"warm-{VERSION}.{marshal.version}")
    return f"{folder}/{name[0] % BUCKETS:02x}/{name.hex()}"

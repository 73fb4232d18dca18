"""The private, flat folder that a tool works in. Nothing that a tool leaves there is trusted.

The caller removes it. If the caller is killed the fork server does, and if both are, the next
`sweep`.
"""

import fcntl
import mmap
import os
import shutil
import stat
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from .protocol import output_limit

_PREFIX = "irforge-tool-"
_IN_MEMORY = Path("/dev/shm")
_GROWTH = 2
"""A folder may gain this many times the output limit: LLVM writes a copy, then renames it."""
_SECONDS_TO_LOCK = 60


def fresh_path(output_bytes: int) -> Path:
    """In memory, unless there is little room there, as in a container by default."""
    roomy = (
        os.access(_IN_MEMORY, os.W_OK)
        and shutil.disk_usage(_IN_MEMORY).free >= 4 * _GROWTH * output_bytes
    )
    return (_IN_MEMORY if roomy else _on_disk()) / f"{_PREFIX}{os.urandom(16).hex()}"


def remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)


def sweep() -> None:
    """Removes this user's folders that nobody holds."""
    for place in (_IN_MEMORY, _on_disk()):
        for path in place.glob(f"{_PREFIX}*"):
            with suppress(OSError):
                folder = _open_folder(path)
                try:
                    status = os.fstat(folder)
                    age = time.time() - status.st_mtime
                    if status.st_uid == os.geteuid() and age > _SECONDS_TO_LOCK:
                        fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        remove(path)
                finally:
                    os.close(folder)


class Scratch:
    def __init__(self, path: Path, output_bytes: int) -> None:
        self._path = path
        self._output_bytes = output_bytes
        self._room = _GROWTH * _footprint(output_bytes)
        path.mkdir(mode=0o700)
        self._folder = _open_folder(path)
        fcntl.flock(self._folder, fcntl.LOCK_SH)

    def write(self, inputs: Mapping[str, bytes]) -> None:
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
        for name, data in inputs.items():
            file = os.open(name, flags, 0o600, dir_fd=self._folder)
            try:
                rest = memoryview(data)
                while rest:
                    rest = rest[os.write(file, rest) :]
            finally:
                os.close(file)
            self._room += _footprint(len(data))

    def check_size(self) -> None:
        used = 0
        with os.scandir(self._folder) as entries:
            for entry in entries:
                with suppress(FileNotFoundError):
                    used += _footprint(entry.stat(follow_symlinks=False).st_size)
                if used > self._room:
                    raise output_limit(self._output_bytes)

    def read(self, names: Sequence[str]) -> dict[str, bytes]:
        """Those that are regular files. The tool has ended, so they cannot change."""
        files, left = {}, self._output_bytes
        for name in names:
            with suppress(FileNotFoundError, PermissionError):
                status = (self._path / name).lstat()
                if stat.S_ISREG(status.st_mode):
                    if (left := left - status.st_size) < 0:
                        raise output_limit(self._output_bytes)
                    files[name] = (self._path / name).read_bytes()
        return files

    def close(self) -> None:
        remove(self._path)
        os.close(self._folder)


def _on_disk() -> Path:
    return Path(os.environ.get("TMPDIR") or "/tmp").absolute()


def _open_folder(path: Path) -> int:
    return os.open(path, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)


def _footprint(size: int) -> int:
    """Even an empty file counts, so their number is bounded too."""
    return size + mmap.PAGESIZE

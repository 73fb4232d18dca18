"""Whether a log of what a compile looked at is true here. This alone makes a result valid."""

import errno
import os
import stat
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from . import digests

_ABSENT = (errno.ENOENT, errno.ENOTDIR)


class Snapshot:
    """Asks the disk about each path once, however many logs name it."""

    def __init__(self, directory: str, directory_for_clang: str) -> None:
        self._prefix = os.path.join(directory, "")
        self._directory_for_clang = directory_for_clang
        self._statuses: dict[str, os.stat_result | int] = {}
        self._digests: dict[str, str | None] = {}

    def differences(
        self, log: Mapping[str, Any], move: Callable[[str], str] = str
    ) -> Iterator[str]:
        """In words. The log is true if there is none. `move` spells each path as it is here."""
        inodes: dict[int, tuple[int, int]] = {}
        numbers: dict[tuple[int, int], int] = {}

        def is_as_numbered(status: os.stat_result, number: int) -> bool:
            inode = status.st_dev, status.st_ino
            same = inodes.setdefault(number, inode) == inode
            return same and numbers.setdefault(inode, number) == number

        for spelt, (digest, number) in log["files"].items():
            status = self._status(path := move(spelt))
            if isinstance(status, int):
                yield f"{path} is gone"
            elif self._digest(path, status) != digest:
                yield f"{path} changed"
            elif not is_as_numbered(status, number):
                yield f"{path} is linked differently"
        for spelt in log["missing"]:
            status = self._status(path := move(spelt))
            if not isinstance(status, int):
                yield f"{path} now exists"
            elif status not in _ABSENT:
                yield f"{path} cannot be looked at"
        for spelt, number in log["folders"].items():
            status = self._status(path := move(spelt))
            if isinstance(status, int) or not stat.S_ISDIR(status.st_mode):
                yield f"the folder {path} is gone"
            elif not is_as_numbered(status, number):
                yield f"the folder {path} is linked differently"
        for spelt, target in log["links"].items():
            if not self._links_to(path := move(spelt), target):
                yield f"{path} is linked differently"
        for spelt, seconds in log["times"].items():
            status = self._status(path := move(spelt))
            if isinstance(status, int) or status.st_mtime_ns // 10**9 != seconds:
                yield f"{path} has another time"
        if log["directory"] not in (None, self._directory_for_clang):
            yield f"the working folder was {log['directory']}"

    def _absolute(self, path: str) -> str:
        return path if not path or path[0] == "/" else self._prefix + path

    def _status(self, path: str) -> os.stat_result | int:
        """Or the error's number."""
        status = self._statuses.get(path)
        if status is None:
            absolute = self._absolute(path)
            try:
                hidden = absolute.startswith(digests.KERNELS_FOLDERS)
                status = errno.EPERM if hidden else os.stat(absolute)
            except OSError as error:
                status = error.errno or errno.EIO
            self._statuses[path] = status
        return status

    def _digest(self, path: str, status: os.stat_result) -> str | None:
        if path not in self._digests:
            self._digests[path] = digests.of(self._absolute(path), status)
        return self._digests[path]

    def _links_to(self, path: str, target: str | None) -> bool:
        try:
            return os.readlink(self._absolute(path)) == target
        except OSError as error:
            return target is None and error.errno == errno.EINVAL

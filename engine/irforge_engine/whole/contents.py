"""Files in memory, as descriptors that can be handed to a job."""

import fcntl
import os
import threading
from collections import OrderedDict
from collections.abc import Iterable, Mapping

_SEALS = fcntl.F_SEAL_WRITE | fcntl.F_SEAL_GROW | fcntl.F_SEAL_SHRINK | fcntl.F_SEAL_SEAL
_KEPT_BYTES = 64 << 20
_KEPT_FILES = 3000


class MemoryFile:
    """It goes with its last reference."""

    def __init__(self, content: bytes | None = None) -> None:
        """With `content` it can never change. Without, it starts empty and can be written."""
        self.descriptor = -1
        self.descriptor = os.memfd_create("file", os.MFD_CLOEXEC | os.MFD_ALLOW_SEALING)
        if content is not None:
            with open(self.descriptor, "wb", closefd=False) as file:
                file.write(content)
            fcntl.fcntl(self.descriptor, fcntl.F_ADD_SEALS, _SEALS)

    def __del__(self) -> None:
        if self.descriptor >= 0:
            os.close(self.descriptor)

    @property
    def size(self) -> int:
        return os.fstat(self.descriptor).st_size

    def read(self, start: int = 0) -> bytes:
        return os.pread(self.descriptor, self.size, start)

    def reopen(self, flags: int) -> int:
        """With a position of its own."""
        return os.open(f"/proc/self/fd/{self.descriptor}", flags | os.O_CLOEXEC)


class RecentFiles:
    """The headers of this process's last compiles, which its next ones mostly need again."""

    def __init__(self) -> None:
        self._files: OrderedDict[tuple[str, str], MemoryFile] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def find(self, tenant: str, digests: Iterable[str]) -> dict[str, MemoryFile]:
        with self._lock:
            found = {d: file for d in digests if (file := self._files.get((tenant, d)))}
            for digest in found:
                self._files.move_to_end((tenant, digest))
        return found

    def keep(self, tenant: str, files: Mapping[str, MemoryFile]) -> None:
        with self._lock:
            for digest, file in files.items():
                if self._files.setdefault((tenant, digest), file) is file:
                    self._bytes += file.size
            while self._bytes > _KEPT_BYTES or len(self._files) > _KEPT_FILES:
                self._bytes -= self._files.popitem(last=False)[1].size

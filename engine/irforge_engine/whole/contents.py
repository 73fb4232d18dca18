"""Files in memory, as descriptors that can be handed to a job."""

import fcntl
import os
import re
import time
from collections.abc import Iterable, Mapping
from functools import cached_property

_SEALS = fcntl.F_SEAL_WRITE | fcntl.F_SEAL_GROW | fcntl.F_SEAL_SHRINK | fcntl.F_SEAL_SEAL
_KEPT_BYTES = 64 << 20
_KEPT_FILES = 4000
_KEPT_SECONDS = 300
_DEPENDENCY_PRAGMA = re.compile(rb'(GCC|clang)\s+dependency\s*\\?["<]')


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

    @cached_property
    def compares_times(self) -> bool:
        """Whether it has the pragma that warns if another file is newer."""
        content = self.read()
        return b"dependency" in content and bool(_DEPENDENCY_PRAGMA.search(content))

    def read(self, start: int = 0) -> bytes:
        return os.pread(self.descriptor, self.size, start)

    def reopen(self, flags: int) -> int:
        """With a position of its own."""
        return os.open(f"/proc/self/fd/{self.descriptor}", flags | os.O_CLOEXEC)


class RecentFiles:
    """The headers of this process's last compiles, which its next ones mostly need again.

    It starts afresh now and then, so that the store sees which files are still in use.
    """

    def __init__(self) -> None:
        self._start_afresh()

    def find(self, tenant: str, digests: Iterable[str]) -> dict[str, MemoryFile]:
        if time.monotonic() > self._expiry:
            self._start_afresh()
        return {digest: file for digest in digests if (file := self._files.get((tenant, digest)))}

    def keep(self, tenant: str, files: Mapping[str, MemoryFile]) -> None:
        for digest, file in files.items():
            if (tenant, digest) not in self._files:
                self._files[tenant, digest] = file
                self._bytes += file.size
        if self._bytes > _KEPT_BYTES or len(self._files) > _KEPT_FILES:
            self._start_afresh()

    def _start_afresh(self) -> None:
        self._files: dict[tuple[str, str], MemoryFile] = {}
        self._bytes = 0
        self._expiry = time.monotonic() + _KEPT_SECONDS

"""What one launcher process tells the next. A note that cannot be kept only costs time."""

import os
import time
from _blake2 import blake2b  # hashlib would load OpenSSL.

from . import files


class Note:
    def __init__(self, topic: str, subject: str) -> None:
        self._path = files.state_path(topic, blake2b(os.fsencode(subject)).hexdigest()[:32])

    def read(self, newer_than_seconds: float = float("inf")) -> str | None:
        try:
            if abs(time.time() - os.stat(self._path).st_mtime) < newer_than_seconds:
                return os.fsdecode(files.read(self._path))
        except OSError:
            pass
        return None

    def write(self, text: str) -> None:
        try:
            os.makedirs(os.path.dirname(self._path), exist_ok=True)
            files.write(self._path, os.fsencode(text))
        except OSError:
            pass

    def erase(self) -> None:
        try:
            os.unlink(self._path)
        except OSError:
            return

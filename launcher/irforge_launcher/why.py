"""What became of each source's last compile, for `--why`."""

import os
import time

from . import files, names

_KEPT_SECONDS = 14 * 86400


def record(source: str, reason: str) -> None:
    files.note(_path(source), reason.encode(errors="backslashreplace"), os.O_TRUNC)


def recall(source: str) -> bytes | None:
    try:
        return files.read(_path(source))
    except OSError:
        return None


def forget_the_old() -> None:
    try:
        for entry in os.scandir(files.state_path("why")):
            if time.time() - entry.stat().st_mtime > _KEPT_SECONDS:
                os.unlink(entry)
    except OSError:
        pass


def _path(source: str) -> str:
    return files.state_path("why", names.of(os.path.realpath(source)))

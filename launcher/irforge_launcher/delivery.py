"""Write a compile's outputs as clang would have."""

import os
import stat
import time

from . import files
from .fallback import Fallback


def deliver(outputs: list[tuple[str, bytes, bytes]], stdout: bytes, stderr: bytes) -> None:
    """Each output is a role, a path and its content."""
    # The object comes last, since it is what tells a build system that the compile is done.
    outputs = sorted(outputs, key=lambda output: output[0] == "object")
    for role, path, _ in outputs:
        check_replaceable(os.fsdecode(path), in_place=role != "object")
    for role, path, content in outputs:
        files.write(os.fsdecode(path), content, keep_mode=role != "object")
    for descriptor, text in ((1, stdout), (2, stderr)):
        while text:
            try:
                text = text[os.write(descriptor, text) :]
            except BlockingIOError:  # Some CI runners' pipes do not block.
                time.sleep(0.001)


def check_replaceable(path: str, in_place: bool = False) -> None:
    """Renaming a file over a device, a link or a protected file is not what clang would do.

    Where clang writes `in_place`, a file's other names get the new content too.
    """
    if path in ("", "-"):
        raise Fallback("unsupported_output", path)
    try:
        status = os.lstat(path)
    except FileNotFoundError:
        return
    plain = stat.S_ISREG(status.st_mode) and os.access(path, os.W_OK)
    if not plain or (in_place and status.st_nlink > 1):
        raise Fallback("unsupported_output", path)

"""No more local compiles at a time than there are cores.

A slot is a lock on one byte of a file. Such a lock outlives `exec`, ends with its process, and is
not passed on to what the compiler starts.
"""

import os
import time

from . import files, names

_HELD = "IRFORGE_HOLDS_A_SLOT"
"""Set for the compiler, since a wrapper that calls us again must not wait for itself."""
_TURN = 0
"""Whoever locks this byte is next, and is the only one that polls."""
_POLL_SECONDS = 0.005


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def take(wait: bool) -> bool:
    if _HELD in os.environ:
        return True
    try:
        path = files.state_path("slots", names.of(os.uname().nodename))
        descriptor = files.open_state(path, os.O_RDWR)
        if wait:
            _lock(descriptor, _TURN, os.F_LOCK)
        while not any(_lock(descriptor, 1 + slot, os.F_TLOCK) for slot in range(cores())):
            if not wait:
                os.close(descriptor)
                return False
            time.sleep(_POLL_SECONDS)
        _lock(descriptor, _TURN, os.F_ULOCK)
    except OSError:
        return wait  # Without a state folder nothing can be counted.
    os.set_inheritable(descriptor, True)
    os.environ[_HELD] = "1"
    return True


def _lock(descriptor: int, byte: int, action: int) -> bool:
    os.lseek(descriptor, byte, os.SEEK_SET)
    try:
        os.lockf(descriptor, action, 1)
    except (BlockingIOError, PermissionError):
        return False
    return True

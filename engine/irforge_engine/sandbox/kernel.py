"""What Linux has but Python or its packages lack, as conda's, built for old systems, does."""

import ctypes
import os
import signal

MADV_FREE = 8
_PR_SET_PDEATHSIG = 1
_SYS_PIDFD_OPEN = 434  # On every architecture that LLVM runs on, but for MIPS.

_SYS_LANDLOCK_CREATE_RULESET = 444
_LANDLOCK_VERSION = 1

_libc = ctypes.CDLL(None, use_errno=True)


def pidfd_open(pid: int) -> int:
    descriptor: int = _libc.syscall(*map(ctypes.c_long, (_SYS_PIDFD_OPEN, pid, 0)))
    if descriptor < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return descriptor


def lacks_landlock() -> str | None:
    """Why, if so. The landlock package fails to say it when the kernel's release has a `+`."""
    query = (_SYS_LANDLOCK_CREATE_RULESET, 0, 0, _LANDLOCK_VERSION)
    version: int = _libc.syscall(*map(ctypes.c_long, query))
    return os.strerror(ctypes.get_errno()) if version < 0 else None


def die_with(parent: int) -> None:
    prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        raise ProcessLookupError("the parent process has gone")


def prctl(option: int, value: int) -> None:
    if _libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))):
        raise OSError(ctypes.get_errno(), f"prctl({option}) failed")

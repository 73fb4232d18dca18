"""What Linux has but a Python built for old systems lacks, as conda's does."""

import ctypes
import os

MADV_FREE = 8
_SYS_PIDFD_OPEN = 434  # On every architecture that LLVM runs on, but for MIPS.

_libc = ctypes.CDLL(None, use_errno=True)


def pidfd_open(pid: int) -> int:
    descriptor: int = _libc.syscall(*map(ctypes.c_long, (_SYS_PIDFD_OPEN, pid, 0)))
    if descriptor < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return descriptor

"""What a job process may do: compute, allocate, and use the descriptors it was given."""

import ctypes
import errno
import math
import mmap
import os
import resource
import signal
import socket
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

import landlock
import pyseccomp as seccomp

from . import kernel

_PR_SET_DUMPABLE = 4
_STACK_BYTES = 64 << 20

_ALLOWED_CALLS = (
    *("read", "readv", "write", "writev", "close", "lseek", "fstat"),
    *("brk", "mmap", "mremap", "munmap", "mprotect"),
    *("rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack", "restart_syscall"),
    *("clock_gettime", "clock_getres", "clock_nanosleep", "gettimeofday", "getrusage"),
    *("getpid", "gettid", "getrandom", "sched_yield", "futex", "exit", "exit_group"),
)
_ALLOWED_ADVICE = (mmap.MADV_DONTNEED, kernel.MADV_FREE, mmap.MADV_HUGEPAGE)


class Confinement:
    """Built once in the fork server, and entered by each of its children."""

    def __init__(self, seconds: float, memory_bytes: int, trapped: Collection[str] = ()) -> None:
        self._server = os.getpid()
        self._seconds = math.ceil(seconds)
        self._memory_bytes = memory_bytes
        self._trapped = trapped
        self._filter = self._system_calls()
        # The filter alone denies every file, so a kernel without Landlock loses a second wall.
        self._ruleset: landlock.Ruleset | None = None
        if not kernel.lacks_landlock():
            ctypes.set_errno(0)  # The landlock package takes a stale errno for a failure.
            self._ruleset = landlock.Ruleset()

    def enter(self) -> None:
        """Keeps only the three standard descriptors."""
        kernel.die_with(self._server)
        kernel.prctl(_PR_SET_DUMPABLE, 0)  # A core dump would put the user's module on disk.
        limit(resource.RLIMIT_STACK, _STACK_BYTES)
        # The caller keeps the deadline. This ends a job whose caller is paused.
        limit(resource.RLIMIT_CPU, self._seconds + 1, grace=1)
        descriptors = os.sysconf("SC_OPEN_MAX")
        self._restrict()
        os.closerange(3, descriptors)
        self._filter.load()

    def breaches(self) -> list[str]:
        """What this process, having entered, can still do."""
        allowed = []
        if self._trapped:
            signal.signal(signal.SIGSYS, _deny)
        for name, probe in self._probes().items():
            with suppress(PermissionError):
                probe()
                allowed.append(name)
        return allowed

    def _probes(self) -> dict[str, Callable[[], object]]:
        return {
            "read files": lambda: os.open(sys.executable, os.O_RDONLY),
            "open sockets": lambda: socket.socket(socket.AF_UNIX).close(),
            "start processes": lambda: os.fork() or os._exit(0),
            "signal processes": lambda: os.kill(self._server, 0),
        }

    def _system_calls(self) -> seccomp.SyscallFilter:
        # glibc blocks signals while it starts a thread, and a blocked SIGSYS reaches no handler.
        calls = system_call_filter(["mmap", "rt_sigprocmask"] if self._trapped else ["mmap"])
        for name in self._trapped:
            calls.add_rule(seccomp.TRAP, name)
        # Shared memory stays allocated when part of it is unmapped, and so escapes the limit.
        private = seccomp.Arg(3, seccomp.MASKED_EQ, mmap.MAP_SHARED, 0)
        calls.add_rule(seccomp.ALLOW, "mmap", private)
        return calls

    def _restrict(self) -> None:
        """Memory and files."""
        mapped = int(Path("/proc/self/statm").read_bytes().split()[0]) * mmap.PAGESIZE
        limit(resource.RLIMIT_AS, mapped + self._memory_bytes)
        if self._ruleset:
            ctypes.set_errno(0)
            self._ruleset.apply()  # type: ignore[no-untyped-call]


def system_call_filter(without: Collection[str] = ()) -> seccomp.SyscallFilter:
    # An error, not death, so that LLVM can say which file an `.incbin` wanted.
    calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    for name in _ALLOWED_CALLS:
        if name not in without:
            calls.add_rule(seccomp.ALLOW, name)
    for advice in _ALLOWED_ADVICE:
        calls.add_rule(seccomp.ALLOW, "madvise", seccomp.Arg(2, seccomp.EQ, advice))
    # abort() signals its own process. The filter is older than that process and cannot name it,
    # so it ends the caller itself, with SIGSYS.
    calls.add_rule(seccomp.KILL_PROCESS, "tgkill", seccomp.Arg(2, seccomp.EQ, signal.SIGABRT))
    return calls


def limit(kind: int, value: int, grace: int = 0) -> None:
    _, ceiling = resource.getrlimit(kind)
    if ceiling == resource.RLIM_INFINITY:
        ceiling = sys.maxsize
    resource.setrlimit(kind, (min(value, ceiling), min(value + grace, ceiling)))


def _deny(*_: object) -> None:
    raise PermissionError

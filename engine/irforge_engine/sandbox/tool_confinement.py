"""What a tool's process may do: what a job may, and use the files that Landlock grants it.

The process enters its limits and its filter while it is a spare. Its request then names the tool,
so it narrows its files to that tool's and becomes it.
"""

import ctypes
import json
import os
import resource
import signal
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

import pyseccomp as seccomp
from landlock import FSAccess, Ruleset

from . import protocol
from .confinement import Confinement, limit, system_call_filter
from .protocol import Launch, Spec

_MAPPED_BYTES = 512 << 20
"""Address space for a tool's code and libraries, on top of its memory."""
_OPEN_FILES = 16
_PR_SET_NO_NEW_PRIVS = 38

_ALLOWED_CALLS = (
    *("execve", "arch_prctl", "set_tid_address", "set_robust_list", "rseq", "sched_getaffinity"),
    *("landlock_create_ruleset", "landlock_add_rule", "landlock_restrict_self"),
    *("chdir", "getcwd", "getdents64", "pread64", "pwrite64", "ftruncate"),
    *("stat", "lstat", "newfstatat", "access", "faccessat", "readlink", "readlinkat"),
    *("rename", "renameat", "renameat2", "unlink", "unlinkat"),
)
# llvm-objcopy fails without them, and Landlock would not keep them from a library.
_IGNORED_CALLS = ("fchmod", "fchown")
# LLVM's handlers would turn a limit's signal into an ordinary failure.
_WITHHELD_CALLS = ("rt_sigaction",)

_SCRATCH = FSAccess.READ_FILE | FSAccess.WRITE_FILE | FSAccess.MAKE_REG | FSAccess.REMOVE_FILE


class ToolConfinement(Confinement):
    """Both the confinement and the `Program` of a fork server that runs tools."""

    def __init__(self, spec: Spec) -> None:
        super().__init__(spec.seconds, spec.memory_bytes)
        self._output_bytes = spec.output_bytes

    def warm_up(self) -> None:
        """A tool keeps nothing of this process."""

    def run(self, request: list[bytes]) -> NoReturn:
        launch = Launch(*json.loads(request[0]))
        try:
            _narrow(launch.executable, launch.readable, launch.scratch)
            os.chdir(launch.scratch)
            os.execve(launch.command[0], launch.command, launch.environment)
        except OSError as error:
            print(f"{launch.command[0]}: {error}", file=sys.stderr)
            os._exit(protocol.EXIT_NOT_CONFINED)

    def _probes(self) -> dict[str, Callable[[], object]]:
        _ruleset().apply()  # type: ignore[no-untyped-call]
        return super()._probes() | {"write files": lambda: os.open(os.devnull, os.O_WRONLY)}

    def _system_calls(self) -> seccomp.SyscallFilter:
        calls = system_call_filter(without=_WITHHELD_CALLS)
        for name in _ALLOWED_CALLS:
            calls.add_rule(seccomp.ALLOW, name)
        for name in _IGNORED_CALLS:
            calls.add_rule(seccomp.ERRNO(0), name)
        calls.add_rule(seccomp.ALLOW, "prctl", seccomp.Arg(0, seccomp.EQ, _PR_SET_NO_NEW_PRIVS))
        # Before Linux 6.2, Landlock lets a file be truncated by an open that is not for writing.
        for mode, denied in ((os.O_RDONLY, os.O_TRUNC), (os.O_WRONLY, 0), (os.O_RDWR, 0)):
            flags = seccomp.Arg(2, seccomp.MASKED_EQ, os.O_ACCMODE | denied, mode)
            calls.add_rule(seccomp.ALLOW, "openat", flags)
        return calls

    def _restrict(self) -> None:
        for number in (signal.SIGXFSZ, signal.SIGPIPE):  # Python ignores them, and exec would too.
            signal.signal(number, signal.SIG_DFL)
        limit(resource.RLIMIT_FSIZE, self._output_bytes)
        limit(resource.RLIMIT_CORE, 1)  # exec makes it dumpable. 0 would not stop a dump to a pipe.
        limit(resource.RLIMIT_NOFILE, _OPEN_FILES)
        limit(resource.RLIMIT_AS, self._memory_bytes + _MAPPED_BYTES)
        limit(resource.RLIMIT_DATA, self._memory_bytes)


def _ruleset() -> Ruleset:
    ctypes.set_errno(0)  # The landlock package takes a stale errno for a failure.
    return Ruleset()


def _narrow(executable: Sequence[str], readable: Sequence[str], scratch: str) -> None:
    ruleset = _ruleset()
    ruleset.allow(*executable, rules=FSAccess.READ_FILE | FSAccess.EXECUTE)
    for path in readable:
        listing = FSAccess.READ_DIR if os.path.isdir(path) else FSAccess(0)  # noqa: PTH112
        ruleset.allow(path, rules=FSAccess.READ_FILE | listing)
    ruleset.allow(scratch, rules=_SCRATCH | (ruleset.restrict_rules & FSAccess.TRUNCATE))
    ruleset.apply()  # type: ignore[no-untyped-call]

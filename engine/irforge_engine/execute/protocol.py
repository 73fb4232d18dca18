"""What the worker and a run's process agree on.

request    an `Order` as JSON, the module
messages   LOADED, a `Loaded` as JSON         or REFUSED, a problem document
           (the worker ends the input, and only then does the user's code start)
           RETURNED, a `Returned` as JSON, each buffer's bytes
           TIMED, nanoseconds as JSON

At any time, native handlers may send SIGNALLED or EXITED with `DETAIL_BYTES` of detail: the start
of a `siginfo_t`, or the exit status.
"""

from typing import Any, NamedTuple

LOADED, REFUSED, RETURNED, TIMED = b"L", b"F", b"R", b"T"
SIGNALLED, EXITED = b"S", b"E"
DETAIL_BYTES = 32
CHANNEL = 0
PIN = "irforge.pin"
"""A variable that holds the function's address during optimization."""

# Each of these ends a run. Denied quietly, it would go on to a result that looks real.
FORBIDDEN = {
    "open a file": ("open", "openat", "openat2", "creat"),
    "use the file system": (
        *("access", "faccessat", "faccessat2", "unlink", "unlinkat", "mkdir", "mkdirat", "rmdir"),
        *("rename", "renameat", "renameat2", "readlink", "readlinkat", "chdir", "truncate"),
    ),
    "open a socket": ("socket", "socketpair"),
    "start a process or a thread": ("fork", "vfork", "clone", "clone3", "execve", "execveat"),
}


class Order(NamedTuple):
    function: str
    arguments: list[Any]
    cpu: str
    features: str
    opt_level: int
    signature: str | None
    """What the function had before optimization, if this is after."""


class Loaded(NamedTuple):
    signature: str
    fences: list[tuple[int, int, int, int]]
    """For each buffer: its argument's index, and the start, the data and the end of its mapping."""


class Returned(NamedTuple):
    value: str | None
    nanoseconds: float
    stray_write: tuple[int, int] | None
    """An argument's index, and the offset from its buffer of a byte changed outside it."""
    foreign_pointer: bool

"""What the worker and a run's process agree on.

request    an `Order` as JSON, the module
messages   LOADED, a `Loaded` as JSON         or REFUSED, a problem document
           (the worker sends START and the standard input, and only then does the user's code run)
           RETURNED, a `Returned` as JSON, each buffer's bytes
           TIMED, the nanoseconds of a call in each round as JSON, if the call bears repeating

At any time, a native handler may send SIGNALLED with the first `DETAIL_BYTES` of a `siginfo_t`.
"""

from typing import Any, NamedTuple

LOADED, REFUSED, RETURNED, TIMED = b"L", b"F", b"R", b"T"
SIGNALLED, START = b"S", b"!"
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
    arguments: list[Any] | None
    """None asks only for the prototype."""
    cpu: str
    features: str
    opt_level: int
    signature: str | None = None
    """What the function had before optimization, if this is after."""
    prototype: dict[str, Any] | None = None
    argv: list[str] | None = None
    repeat: bool = True


class Loaded(NamedTuple):
    signature: str
    prototype: dict[str, Any]
    fences: list[tuple[int, int, int, int]]
    """For each buffer: its argument's index, and the start, the data and the end of its mapping."""
    buffers: list[tuple[str, int | None]]
    """For each buffer: the type of its elements, and its bytes unless their count can change."""
    notes: list[str]


class Returned(NamedTuple):
    value: str | None
    text: str | None
    contents: list[str] | None
    exit_status: int | None
    nanoseconds: float
    addresses: list[list[int]]
    """For each buffer, the offsets at which the code has stored pointers."""
    stray_write: tuple[int, int] | None
    """An argument's index, and the offset from its buffer of a byte changed outside it."""

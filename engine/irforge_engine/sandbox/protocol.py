"""What the caller, the fork server and a job agree on."""

import errno
from typing import NamedTuple, Protocol

from irforge.errors import IrforgeError, problem

READY = b"ready"
"""The fork server's first and only message. Any other says why it cannot start."""

SPARE = b"s"
"""Asks for a process that has time to prepare before its request arrives."""
URGENT = b"u"
"""For a tool, the path of its scratch folder follows either."""
BACKGROUND = b"b"
"""On a lifeline: give the job only the CPU time that others leave."""

EXIT_OUT_OF_MEMORY = errno.ENOMEM  # What mimalloc reports.
EXIT_NOT_CONFINED = 72


def output_limit(limit: int) -> IrforgeError:
    return problem("output_limit", f"The output is over the limit of {limit:,} bytes.")


class Spec(NamedTuple):
    factory: str | None
    """`module:name` of what makes the `Program`, given `arguments`. None is for running tools."""
    arguments: list[str]
    seconds: float
    memory_bytes: int
    output_bytes: int
    many_jobs: bool = True
    """Whether to warm up at the start, and to replace each spare that a job takes."""
    trapped: tuple[str, ...] = ()
    """Denied system calls that raise SIGSYS, for the program to handle, and do not just fail."""
    preload: tuple[str, ...] = ()
    """`module:name` and arguments of what loads code that the program will need."""
    libraries: str = ""
    """A folder in which the loader looks first."""


class Launch(NamedTuple):
    """The request of a tool's process."""

    command: list[str]
    executable: list[str]
    readable: list[str]
    scratch: str
    environment: dict[str, str]


class Program(Protocol):
    """Made once in the fork server, which must import all that `run` will need."""

    def warm_up(self) -> None:
        """Do what `run` does, on trusted input, leaving nothing that changes an answer."""

    def run(self, request: list[bytes]) -> list[bytes]: ...

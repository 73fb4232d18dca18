"""Become the compiler, or end as it would on a signal."""

import errno
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from typing import NoReturn
else:
    import _signal as signal  # `signal` would bring `enum` with it.

IGNORED_BY_PYTHON = (signal.SIGPIPE, signal.SIGXFSZ)


class Stopped(BaseException):
    """A signal asked us to end, and the stack unwinds to remove temporary files first."""

    def __init__(self, number: int) -> None:
        self.number = number

    def die(self) -> None:
        signal.signal(self.number, signal.SIG_DFL)
        os.kill(os.getpid(), self.number)


def unwind_on_signals() -> None:
    def stop(number: int, _frame: object) -> None:
        raise Stopped(number)

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


def end(child: int) -> None:
    os.kill(child, signal.SIGTERM)
    os.waitpid(child, 0)


def become(command: list[str]) -> "NoReturn":
    for number in IGNORED_BY_PYTHON:
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execvp(command[0], command)
    except OSError as error:
        print(f"irforge-cc: cannot run {command[0]}: {error.strerror}", file=sys.stderr)
        sys.exit(127 if error.errno == errno.ENOENT else 126)

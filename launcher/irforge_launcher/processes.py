"""Run the compiler."""

import errno
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from typing import NoReturn
else:
    import _signal as signal  # `signal` would bring `enum` with it.

_IGNORED_BY_PYTHON = (signal.SIGPIPE, signal.SIGXFSZ)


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


def become(command: list[str]) -> "NoReturn":
    for number in _IGNORED_BY_PYTHON:
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execvp(command[0], command)
    except OSError as error:
        print(f"irforge-cc: cannot run {command[0]}: {error.strerror}", file=sys.stderr)
        sys.exit(127 if error.errno == errno.ENOENT else 126)


def capture(
    command: list[str], stream: int, variables: dict[str, str], terminal: bool = False
) -> tuple[bool, bytes]:
    """Whether the command succeeded, and what it wrote to `stream`. The other one is dropped."""
    reader, writer = _open_terminal() if terminal else os.pipe()
    actions = [
        (os.POSIX_SPAWN_DUP2, writer, stream),
        (os.POSIX_SPAWN_OPEN, 3 - stream, os.devnull, os.O_WRONLY, 0),
    ]
    child = os.posix_spawnp(
        command[0],
        command,
        {**os.environ, **variables},
        file_actions=actions,
        setsigdef=_IGNORED_BY_PYTHON,
    )
    try:
        os.close(writer)
        written = _drain(reader)
    except BaseException:
        os.kill(child, signal.SIGTERM)
        raise
    finally:
        os.close(reader)
        _, status = os.waitpid(child, 0)
    return status == 0, written


def _open_terminal() -> tuple[int, int]:
    """One like our own, so that clang colours and wraps its messages as it would there."""
    import termios
    import tty

    reader, writer = os.openpty()
    tty.setraw(writer)
    termios.tcsetwinsize(writer, termios.tcgetwinsize(2))
    return reader, writer


def _drain(reader: int) -> bytes:
    chunks = []
    try:
        while chunk := os.read(reader, 65536):
            chunks.append(chunk)
    except OSError as error:
        if error.errno != errno.EIO:  # How a terminal on Linux says that it has ended.
            raise
    return b"".join(chunks)

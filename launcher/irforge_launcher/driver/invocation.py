"""A compiler's command line with all that surrounds it, and running a program in its place."""

import errno
import os
import select
import subprocess
import termios
import threading
import tty
from collections.abc import Callable
from typing import NamedTuple

from .. import slots

_RUNNING = threading.Semaphore(slots.cores())
_PULSE_MILLISECONDS = 500


class Invocation(NamedTuple):
    arguments: list[str]
    """The compiler's name comes first."""
    directory: str
    """Absolute, and through no link."""
    environment: dict[str, str]
    terminal: tuple[int, int] | None = None
    """Its columns and lines, if messages go to one."""
    pulse: Callable[[], object] = bool
    """Called now and then. It raises to give the compile up."""

    def directory_for_clang(self) -> str:
        """It prefers `PWD`, which may pass through links."""
        named = self.environment.get("PWD", "")
        try:
            ours = named == "/proc/self/cwd" or os.path.samefile(named, self.directory)
        except OSError:
            ours = False
        return named if ours and os.path.isabs(named) else self.directory

    def capture(self, program: str, arguments: list[str], messages: bool) -> tuple[int, bytes]:
        """The exit status, and either the program's `messages` or its standard output."""
        with _RUNNING:
            self.pulse()
            reader, writer = _terminal(*self.terminal) if messages and self.terminal else os.pipe()
            with open(reader, "rb", buffering=0):
                with open(writer, "wb", buffering=0):
                    process = subprocess.Popen(
                        arguments,
                        executable=program,
                        cwd=self.directory,
                        env=self.environment,
                        stdin=subprocess.DEVNULL,
                        stdout=subprocess.DEVNULL if messages else writer,
                        stderr=writer if messages else subprocess.DEVNULL,
                    )
                try:
                    written = self._drain(reader)
                except BaseException:
                    process.kill()
                    raise
                finally:
                    process.wait()
        return process.returncode, written

    def _drain(self, reader: int) -> bytes:
        written, events = bytearray(), select.poll()
        events.register(reader, select.POLLIN)
        while True:
            while not events.poll(_PULSE_MILLISECONDS):
                self.pulse()
            try:
                chunk = os.read(reader, 65536)
            except OSError as error:
                if error.errno != errno.EIO:  # How a terminal on Linux says that it has ended.
                    raise
                chunk = b""
            if not chunk:
                return bytes(written)
            written += chunk


def _terminal(columns: int, lines: int) -> tuple[int, int]:
    """One like the user's, so that clang colours and wraps its messages as it would there."""
    reader, writer = os.openpty()
    tty.setraw(writer)
    termios.tcsetwinsize(writer, (lines, columns))
    return reader, writer

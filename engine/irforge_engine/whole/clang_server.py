"""One clang, loaded once and forked for each job, and the worker's end of such a job."""

import os
import resource
import select
import socket
import struct
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from irforge.errors import problem

from ..sandbox import allocator
from ..sandbox.process import BACKGROUND_PATIENCE, POLL_SECONDS, outcome_of, timeout
from ..sandbox.protocol import Spec
from . import system_calls
from .contents import MemoryFile
from .system_calls import SystemCalls

_START_SECONDS = 30
_MAPPED_BYTES = 1 << 30
"""Address space for clang's code and for the files that it maps, on top of its memory."""
_QUESTION_BYTES = 1 << 16
_STATUS = struct.Struct("i")


class ClangServer:
    """For one job at a time, in the process that made it."""

    def __init__(
        self, program: Path, preloaded: Sequence[Path], spec: Spec, vet: Callable[[], None]
    ) -> None:
        """`vet` runs when the server has loaded its code, and raises to reject it."""
        self._vet = vet
        self._program = program
        self._spec = spec
        heap = allocator.environment()
        libraries = " ".join([*map(str, preloaded), heap.get("LD_PRELOAD", "")])
        self._environment = heap | {"LD_PRELOAD": libraries, "TZ": f":{system_calls.CLOCK_PATH}"}
        self._environment["LD_BIND_NOW"] = "1"  # Or each job would look the same symbols up.
        if spec.libraries:
            self._environment["LD_LIBRARY_PATH"] = spec.libraries
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        if self._process and self._process.poll() is None:
            return
        self.close()
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = subprocess.Popen(
                [self._program, "--version"],  # What it does if it cannot be stopped.
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd="/",
                env=self._environment,
                start_new_session=True,  # Ctrl-C is for our owner to handle.
            )
        ready = select.poll()
        ready.register(self._control, select.POLLIN)
        if not (ready.poll(_START_SECONDS * 1000) and self._control.recv(_STATUS.size)):
            self.close()
            reason = "it must be a program that is linked dynamically with the GNU C library"
            raise problem("unavailable", f"{self._program} cannot serve whole compiles: {reason}.")
        try:
            self._vet()
        except BaseException:
            self.close()
            raise
        seconds = int(self._spec.seconds) + 1
        for kind, soft, hard in (
            (resource.RLIMIT_CPU, seconds, seconds + 1),
            (resource.RLIMIT_FSIZE, *[self._spec.output_bytes] * 2),
            (resource.RLIMIT_AS, *[self._spec.memory_bytes + _MAPPED_BYTES] * 2),
            (resource.RLIMIT_DATA, *[self._spec.memory_bytes] * 2),
        ):
            with suppress(PermissionError):  # The worker itself has less.
                resource.prlimit(self._process.pid, kind, (soft, hard))

    def run(
        self,
        arguments: Sequence[str],
        calls: SystemCalls,
        streams: tuple[MemoryFile, MemoryFile],
        cancelled: Callable[[], bool],
        background: bool,
    ) -> int:
        """The exit status. Raises `IrforgeError` for a limit, and `DiedError` for a crash."""
        self.start()
        instructions, words = system_calls.confinement(), [str(self._program), *arguments]
        policy = os.SCHED_IDLE if background else os.SCHED_OTHER
        head = struct.pack("4i", policy, len(instructions) // 8, len(words), 0)
        text = "".join(f"{word}\0" for word in words).encode()
        job = MemoryFile(head + system_calls.shapes() + instructions + text)
        channel, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        try:
            with channel, theirs:
                descriptors = [
                    job.descriptor,
                    *(each.descriptor for each in streams),
                    theirs.fileno(),
                ]
                socket.send_fds(self._control, [b"j"], descriptors)
                theirs.close()
                seconds = self._spec.seconds * (BACKGROUND_PATIENCE if background else 1)
                self._serve(channel, calls, cancelled, time.monotonic() + seconds)
                status = self._control.recv(_STATUS.size)
        except ConnectionError:
            status = b""
        except BaseException:
            self.close()  # The job dies with it.
            raise
        if not status:
            self.close()
            raise problem("unavailable", "The fork server lost the job's process.")
        code = os.waitstatus_to_exitcode(*_STATUS.unpack(status))
        log = streams[1].read(max(0, streams[1].size - 4000)).decode(errors="replace")
        return outcome_of(code, log, self._spec)

    def close(self) -> None:
        if self._process:
            self._control.close()
            self._process.kill()
            self._process.wait()
            self._process = None

    def _serve(
        self,
        channel: socket.socket,
        calls: SystemCalls,
        cancelled: Callable[[], bool],
        deadline: float,
    ) -> None:
        """Until the job has ended. One that closes its channel and goes on is waited for too."""
        events, open_channel = select.poll(), channel.fileno()
        channel.setblocking(False)  # Or a job that reads no answers could hold us.
        for each in (channel, self._control):
            events.register(each, select.POLLIN)
        while True:
            if cancelled():
                raise problem("cancelled", "The job was cancelled.")
            if time.monotonic() > deadline:
                raise timeout(self._spec)
            for descriptor, _ in events.poll(POLL_SECONDS * 1000):
                if descriptor != open_channel:
                    return
                if not _answer(channel, calls):
                    events.unregister(channel)


def _answer(channel: socket.socket, calls: SystemCalls) -> bool:
    try:
        if not (question := channel.recv(_QUESTION_BYTES)):
            return False
        result, content, descriptor = calls.answer(question)
        try:
            descriptors = [] if descriptor is None else [descriptor]
            parts = [struct.pack("l", result), content]
            socket.send_fds(channel, parts, descriptors) if descriptors else channel.sendmsg(parts)
        finally:
            if descriptor is not None:
                os.close(descriptor)
    except (ConnectionError, BlockingIOError):
        return False
    return True

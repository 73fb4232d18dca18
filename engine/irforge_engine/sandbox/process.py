"""The caller's end of one job process. Nothing that comes from the job is trusted."""

import io
import os
import select
import signal
import socket
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from irforge.errors import IrforgeError, problem

from . import frames, protocol, scratch
from .protocol import Spec

POLL_SECONDS = 0.1
BACKGROUND_PATIENCE = 20
"""A background job is held to its CPU time, and may take this many times as long on the clock."""
_CHUNK_BYTES = 1 << 18
_LOG_BYTES = 1 << 16
_LEFT_OUT = "earlier bytes left out"


class JobReply(NamedTuple):
    frames: list[bytes]
    log: str
    """The end of what the job wrote to its standard output and error."""


class DiedError(Exception):
    """The job's process ended by its own doing, without an answer."""

    def __init__(self, cause: str, log: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.log = log

    @property
    def lost_some_log(self) -> bool:
        return _LEFT_OUT in self.log.partition("\n")[0]


def memory_limit(spec: Spec) -> IrforgeError:
    limit = spec.memory_bytes >> 20
    return problem("memory_limit", f"The job needed more than its {limit:,} MiB of memory.")


def timeout(spec: Spec) -> IrforgeError:
    return problem("timeout", f"The job ran for more than {spec.seconds:g} seconds.")


def outcome_of(code: int, log: str, spec: Spec) -> int:
    """The status of a process that exited. Any other end is an error."""
    if code == protocol.EXIT_OUT_OF_MEMORY:
        raise memory_limit(spec)
    if code == protocol.EXIT_NOT_CONFINED:
        raise problem("unavailable", f"The job could not be confined: {log.strip()}")
    if code >= 0:
        return code
    if -code == signal.SIGXFSZ:
        raise protocol.output_limit(spec.output_bytes)
    if -code == signal.SIGXCPU:
        raise timeout(spec)
    # The system call filter turns abort() into SIGSYS.
    number = signal.SIGABRT if -code == signal.SIGSYS else -code
    if number in _FAULTS:
        raise DiedError(signal.Signals(number).name, log)
    raise problem("unavailable", f"The job was killed from outside, by signal {number}.")


class JobProcess:
    def __init__(self, spec: Spec, control: socket.socket, urgency: bytes) -> None:
        self.creator = os.getpid()
        self.status: int | None = None
        """Once it has ended: its exit status, or minus its signal."""
        self._spec = spec
        self._unread = io.BytesIO()
        self._log_tail = b""
        self._log_size = 0
        self._deadline = self._next_check = 0.0
        self._cancelled: Callable[[], bool] | None = None
        self.scratch = None if spec.factory else scratch.fresh_path(spec.output_bytes)
        """Where a tool's folder is to be made. The fork server knows before it exists."""
        order = urgency + os.fsencode(self.scratch or "")
        pairs = [socket.socketpair() for _ in range(3)]
        self._channel, self._log, self._lifeline = (ours for ours, _ in pairs)
        try:
            socket.send_fds(control, [order], [theirs.fileno() for _, theirs in pairs])
        except OSError:
            self.close()
            raise
        finally:
            for _, theirs in pairs:
                theirs.close()
        self._channel.setblocking(False)
        self._log.setblocking(False)
        self._poll = select.poll()
        self._poll.register(self._log, select.POLLIN)
        self._poll.register(self._lifeline, select.POLLIN)

    @property
    def alive(self) -> bool:
        return self._lifeline.fileno() not in dict(self._poll.poll(0))

    def send(
        self, request: Sequence[bytes], cancelled: Callable[[], bool] | None, background: bool
    ) -> None:
        """Starts the job's clock."""
        self._cancelled = cancelled
        patience = BACKGROUND_PATIENCE if background else 1
        self._deadline = time.monotonic() + self._spec.seconds * patience
        self._next_check = time.monotonic() + min(POLL_SECONDS, self._spec.seconds)
        with suppress(ConnectionError):  # `receive` says why the process went.
            if background:
                self._lifeline.send(protocol.BACKGROUND, socket.MSG_NOSIGNAL)
            frames.send(self._write, request)

    def receive(self) -> JobReply:
        try:
            answer = frames.receive(self._read, self._spec.output_bytes)
        except (EOFError, ConnectionError):
            code, log = self.wait()
            raise DiedError(f"exit status {code}", log) from None
        return JobReply(answer, self._final_log())

    def end_input(self, last: bytes = b"") -> None:
        """The channel is also the process's standard input. `last` must fit its buffer."""
        with suppress(OSError):
            self._channel.sendall(last, socket.MSG_NOSIGNAL)
            self._channel.shutdown(socket.SHUT_WR)

    def forget_log(self) -> None:
        self._log_tail, self._log_size = b"", 0

    def wait(self) -> tuple[int, str]:
        """The exit status and log of a process that ends by exiting. Any other end is an error."""
        self.end_input()
        self._poll.register(self._channel)
        self._wait(None)
        status = b""
        with suppress(ConnectionError):
            status = self._lifeline.recv(16)
        if not status:
            raise problem("unavailable", "The fork server lost the job's process.")
        code, log = int(status), self._final_log()
        self.status = code
        return outcome_of(code, log, self._spec), log

    def close(self) -> None:
        """Kills the process, unless this is a copy that a fork of its creator inherited."""
        if self.creator == os.getpid():
            self._lifeline.shutdown(socket.SHUT_RDWR)
        for end in (self._channel, self._log, self._lifeline):
            end.close()

    def _write(self, data: memoryview) -> int:
        while True:
            try:
                return self._channel.send(data, socket.MSG_NOSIGNAL)
            except BlockingIOError:
                self._wait(select.POLLOUT)

    def _read(self, size: int) -> bytes:
        data = io.BytesIO()
        data.write(self._unread.read(size))
        while missing := size - data.tell():
            self._wait(select.POLLIN)
            with suppress(BlockingIOError):
                self._unread = io.BytesIO(self._channel.recv(_CHUNK_BYTES))
                if not data.write(self._unread.read(missing)):
                    raise EOFError
        return data.getvalue()

    def _wait(self, channel_events: int | None) -> None:
        """Until the channel is ready or the process has ended, keeping the limits meanwhile."""
        if channel_events is None:
            self._poll.unregister(self._channel)
        else:
            self._poll.register(self._channel, channel_events)
        while True:
            ready = dict(self._poll.poll(max(0, self._next_check - time.monotonic()) * 1000))
            if ready.pop(self._log.fileno(), None) and not self._read_log():
                self._poll.unregister(self._log)
            if (now := time.monotonic()) >= self._next_check:
                if now >= self._deadline:
                    raise timeout(self._spec)
                if self._cancelled and self._cancelled():
                    raise problem("cancelled", "The job was cancelled.")
                self._next_check = min(now + POLL_SECONDS, self._deadline)
            if ready:
                return

    def _read_log(self) -> bool:
        try:
            data = self._log.recv(_CHUNK_BYTES)
        except (BlockingIOError, ConnectionError):
            return False
        self._log_tail = (self._log_tail + data)[-_LOG_BYTES:]
        self._log_size += len(data)
        if self._log_size > (limit := self._spec.output_bytes):
            raise problem("output_limit", f"The job printed more than {limit:,} bytes.")
        return bool(data)

    def _final_log(self) -> str:
        while self._read_log():
            pass
        dropped = self._log_size - len(self._log_tail)
        notice = f"[{dropped:,} {_LEFT_OUT}]\n" if dropped else ""
        return notice + self._log_tail.decode(errors="replace")


# A job cannot send signals, so any but these came from someone else.
_FAULTS = (
    signal.SIGABRT,
    signal.SIGBUS,
    signal.SIGFPE,
    signal.SIGILL,
    signal.SIGSEGV,
    signal.SIGTRAP,
)

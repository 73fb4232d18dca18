"""Starts a fork server and runs jobs through it, from this process or any fork of it."""

import json
import os
import socket
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress

from irforge.errors import IrforgeError, problem

from . import allocator, protocol
from .process import JobProcess, JobReply
from .protocol import Spec

_START_SECONDS = 120
# All that a job learns of our environment: where Python and its libraries are.
_INHERITED = ("HOME", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE")


class Sandbox:
    def __init__(self, spec: Spec, vet: Callable[[], None] | None = None) -> None:
        """`vet` runs when a fork server has loaded its code, and raises to reject it."""
        self.spec = spec
        self._vet = vet or (lambda: None)
        self._server = _ready_server(spec, self._vet)
        self._restart = threading.Lock()
        self._spares: deque[JobProcess] = deque()

    def prepare(self) -> None:
        """Have a confined process waiting for this process's next job."""
        spare = self._take_spare() or self._start(protocol.SPARE)
        self._spares.append(spare)

    def run(
        self,
        request: Sequence[bytes],
        cancelled: Callable[[], bool] | None = None,
        *,
        background: bool = False,
    ) -> JobReply:
        """Raises `IrforgeError` for a limit or a lost process, and `DiedError` for a crash."""
        with closing(self.take()) as process:
            process.send(request, cancelled, background)
            # Now, not later, when it would take a core from the answer on its way out.
            self.replenish()
            return process.receive()

    def take(self) -> JobProcess:
        """A process that has had no request, for the caller to close."""
        return self._take_spare() or self._start(protocol.URGENT)

    def replenish(self) -> None:
        if self.spec.many_jobs:
            with suppress(IrforgeError, OSError):  # The next job will meet the same error.
                self.prepare()

    def close(self) -> None:
        while self._spares:
            self._spares.pop().close()
        self._server.close()

    def _take_spare(self) -> JobProcess | None:
        with suppress(IndexError):
            while True:
                spare = self._spares.popleft()
                if spare.creator == os.getpid() and spare.alive:
                    return spare
                spare.close()
        return None

    def _start(self, urgency: bytes) -> JobProcess:
        with self._restart:
            try:
                return JobProcess(self.spec, self._server.control, urgency)
            except ConnectionError:
                dead, self._server = self._server, _ready_server(self.spec, self._vet)
                dead.close()
                return JobProcess(self.spec, self._server.control, urgency)


class _Server:
    """Loads its code at once, and then waits to be told the rest of its `Spec`."""

    def __init__(self, factory: str | None, preload: tuple[str, ...], libraries: str) -> None:
        self._owner = os.getpid()
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            arguments = [str(theirs.fileno()), str(self._owner), factory or "", *preload]
            # A fresh interpreter, not a fork, so that it holds none of our memory.
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-u", "-m", f"{__package__}.server", *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                cwd="/",
                env=_environment(factory, libraries),
                start_new_session=True,  # Ctrl-C is for our owner to handle.
            )
        assert self._process.stdin
        self._orders = self._process.stdin

    def close(self) -> None:
        self._orders.close()
        self.control.close()
        if self._owner == os.getpid():
            self._process.kill()
            self._process.wait()

    def make_ready(self, spec: Spec) -> None:
        with suppress(BrokenPipeError), self._orders:  # Its greeting says why it went.
            self._orders.write(json.dumps(spec).encode() + b"\n")
        self.control.settimeout(_START_SECONDS)
        greeting = b""
        with suppress(TimeoutError):
            greeting = self.control.recv(1 << 16)
        self.control.settimeout(None)
        if greeting != protocol.READY:
            reason = greeting.decode(errors="replace") or "The fork server did not start."
            raise problem("unavailable", reason)


_ahead: dict[tuple[str | None, tuple[str, ...], str], _Server] = {}


@contextmanager
def head_start(
    factory: str | None, preload: tuple[str, ...] = (), libraries: str = ""
) -> Iterator[None]:
    """Start the fork server of the next such `Sandbox` now, to load beside the caller's work."""
    code = factory, preload, libraries
    _ahead[code] = _Server(*code)
    try:
        yield
    finally:
        if unused := _ahead.pop(code, None):
            unused.close()


def _ready_server(spec: Spec, vet: Callable[[], None]) -> _Server:
    code = spec.factory, spec.preload, spec.libraries
    server = _ahead.pop(code, None) or _Server(*code)
    try:
        try:
            server.make_ready(spec)
        finally:  # Changed code may also be why it did not start.
            vet()
    except BaseException:
        server.close()
        raise
    return server


def _environment(factory: str | None, libraries: str) -> dict[str, str]:
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    if libraries:
        inherited = environment.get("LD_LIBRARY_PATH")
        environment["LD_LIBRARY_PATH"] = f"{libraries}:{inherited}" if inherited else libraries
    if factory:  # A tool gets no environment.
        environment |= allocator.environment()
    # A fixed order of sets and dicts makes every worker give the same bytes.
    return environment | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}

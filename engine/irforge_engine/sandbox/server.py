"""The fork server: loads a program once, then forks a confined process for each job.

A caller sends three descriptors: the job's channel, its log, and a lifeline. The first two go to
the child unread, so no job's data enters this process, nor any later child. The lifeline stays
here: it carries the child's exit code back, can lower its priority, and kills it by closing.
A tool's scratch folder lasts until both its process and its lifeline have gone.
"""

import gc
import json
import os
import pkgutil
import selectors
import signal
import socket
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from irforge.errors import IrforgeError, problem

from . import allocator, frames, kernel, protocol, scratch
from .paging import Footprint
from .protocol import Program, Spec

_CHANNEL = 0
_ORDER_BYTES = 1 << 13
_WARM_UPS = 8  # Python specializes a function's bytecode after this many calls.


class ForkServer:
    _program: Program

    def __init__(self, spec: Spec, control: socket.socket) -> None:
        self._control = control
        try:
            from .confinement import Confinement  # Raises RuntimeError without libseccomp.
            from .tool_confinement import ToolConfinement

            if spec.factory:
                self._confinement = Confinement(spec.seconds, spec.memory_bytes, spec.trapped)
            else:
                self._program = self._confinement = ToolConfinement(spec)
        except (OSError, RuntimeError) as error:
            raise _unconfined(f"seccomp needs libseccomp2 and kernel support ({error})") from error
        if (verdict := _in_a_fork(self._test_confinement)) != protocol.READY:
            raise _unconfined(verdict.decode() or "the self-test did not finish")
        if spec.factory:
            self._program = pkgutil.resolve_name(spec.factory)(*spec.arguments)
        self._footprint = Footprint([], [], [])
        if spec.factory and spec.many_jobs:
            for _ in range(_WARM_UPS):
                self._program.warm_up()
            if footprint := _in_a_fork(self._rehearse):
                self._footprint = Footprint(*json.loads(footprint))
                self._footprint.move_code_to_huge_pages()
        self._selector = selectors.PollSelector()
        self._children: set[int] = set()
        self._scratch: dict[int, Path] = {}
        """By lifeline."""

    def serve(self, owner: int) -> NoReturn:
        self._watch(self._control.fileno(), self._start_job)
        self._watch(kernel.pidfd_open(owner), self._exit)
        gc.freeze()  # A collection in a child would copy every page that it visits.
        self._control.send(protocol.READY)
        while True:
            # One event at a time, since a handler may close the descriptor of the next.
            for key, _ in self._selector.select()[:1]:
                key.data()

    def _watch(self, descriptor: int, handler: Callable[[], object]) -> None:
        self._selector.register(descriptor, selectors.EVENT_READ, handler)

    def _test_confinement(self) -> bytes:
        try:
            self._confinement.enter()
        except (OSError, ValueError) as error:
            return f"seccomp, Landlock or a limit was refused ({error})".encode()
        breaches = self._confinement.breaches()
        return f"a job could still {', '.join(breaches)}".encode() if breaches else protocol.READY

    def _rehearse(self) -> bytes:
        self._program.warm_up()
        return json.dumps(Footprint.of_this_process()).encode()

    def _start_job(self) -> None:
        message = b""
        with suppress(ConnectionResetError):  # Our owner was killed.
            message, descriptors, _, _ = socket.recv_fds(self._control, _ORDER_BYTES, 3)
        if not message:
            self._exit()
        urgency, folder = message[:1], message[1:]
        channel, log, lifeline = descriptors
        try:
            child = os.fork()
        except OSError:
            os.close(lifeline)  # The caller sees its job lost. Other jobs go on.
        else:
            if not child:
                self._be_job(channel, log, spare=urgency == protocol.SPARE)
            self._children.add(child)
            if folder:
                self._scratch[lifeline] = Path(os.fsdecode(folder))
            process = kernel.pidfd_open(child)
            self._watch(lifeline, partial(self._obey, child, lifeline))
            self._watch(process, partial(self._reap, child, process, lifeline))
        os.close(channel)
        os.close(log)

    def _obey(self, child: int, lifeline: int) -> None:
        with suppress(ConnectionError):
            if os.read(lifeline, 1) == protocol.BACKGROUND:
                with suppress(OSError):  # Some container runtimes refuse it.
                    os.sched_setscheduler(child, os.SCHED_IDLE, os.sched_param(0))
                return
        self._selector.unregister(lifeline)
        os.kill(child, signal.SIGKILL)

    def _reap(self, child: int, process: int, lifeline: int) -> None:
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        with suppress(OSError):
            os.write(lifeline, str(code).encode())
        self._children.remove(child)
        self._forget(process)
        if lifeline in self._scratch:  # The caller has yet to read it.
            with suppress(KeyError):
                self._selector.unregister(lifeline)
            self._watch(lifeline, partial(self._release, lifeline))
        else:
            self._forget(lifeline)

    def _release(self, lifeline: int) -> None:
        with suppress(ConnectionError):
            if os.read(lifeline, 1):
                return
        scratch.remove(self._scratch.pop(lifeline))
        self._forget(lifeline)

    def _forget(self, descriptor: int) -> None:
        with suppress(KeyError):
            self._selector.unregister(descriptor)
        os.close(descriptor)

    def _exit(self) -> NoReturn:
        if self._scratch:
            for child in self._children:  # First, so that they write no more.
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
            for folder in self._scratch.values():
                scratch.remove(folder)
        os._exit(0)

    def _be_job(self, channel: int, log: int, spare: bool) -> NoReturn:
        code = protocol.EXIT_NOT_CONFINED
        try:
            os.dup2(channel, _CHANNEL)
            os.dup2(log, 1)
            os.dup2(log, 2)
            read = os.fdopen(_CHANNEL, "rb", closefd=False).read
            if spare:
                self._footprint.fetch()
            allocator.exit_when_exhausted()
            self._confinement.enter()
            code = 1
            # Full collections would make a pass's time grow faster than its input.
            gc.set_threshold(50_000, 20, 1_000_000)
            answer = self._program.run(frames.receive(read))
            frames.send(partial(os.write, _CHANNEL), answer)
            code = 0
        except MemoryError:
            code = protocol.EXIT_OUT_OF_MEMORY
        except BaseException as error:
            print(*traceback.format_exception_only(error), file=sys.stderr)
        finally:
            os._exit(code)  # Tearing down would only cost time.


def _in_a_fork(task: Callable[[], bytes]) -> bytes:
    """What the task returns, or nothing if it fails."""
    ours, theirs = os.pipe()
    if not (child := os.fork()):
        try:
            with os.fdopen(os.dup2(theirs, 1), "wb") as result:
                result.write(task())
        finally:
            os._exit(0)
    os.close(theirs)
    with os.fdopen(ours, "rb") as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return answer


def _unconfined(reason: str) -> IrforgeError:
    return problem("unavailable", f"Jobs cannot be confined here: {reason}.")


def _load_code(factory: str, preload: Sequence[str]) -> None:
    with suppress(OSError, RuntimeError):  # `ForkServer` says what is missing.
        import_module(".tool_confinement", __package__)
    if factory:
        pkgutil.resolve_name(factory)
    if preload:
        pkgutil.resolve_name(preload[0])(*preload[1:])


def main(control_descriptor: str, owner: str, factory: str, *preload: str) -> None:
    gc.disable()  # Loading makes next to no garbage.
    control = socket.socket(fileno=int(control_descriptor))
    # Both survive exec, and would keep us from reaping children or limiting their time.
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    for number in (signal.SIGCHLD, signal.SIGXCPU, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    try:
        _load_code(factory, preload)
        if not (spec := sys.stdin.readline()):
            return  # Our owner has gone.
        gc.freeze()
        gc.enable()
        server = ForkServer(Spec(*json.loads(spec)), control)
    except IrforgeError as error:
        control.send(error.detail.encode(errors="replace"))
    except Exception as error:
        control.send(f"The fork server could not start: {error!r}".encode(errors="replace"))
        raise
    else:
        server.serve(int(owner))


if __name__ == "__main__":
    main(*sys.argv[1:])

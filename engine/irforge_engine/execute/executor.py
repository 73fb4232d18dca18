"""Runs one side in a confined process. Once the user's code starts, it may send us anything."""

import re
import signal
import struct
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.util import find_spec
from typing import Annotated, NamedTuple

import orjson
from pydantic import Field, TypeAdapter

from irforge.errors import IrforgeError, problem
from irforge.runs import MAX_ELEMENTS, Prototype, RunSide

from ..compiler import explain_death
from ..sandbox.client import Sandbox
from ..sandbox.process import DiedError, JobProcess, JobReply
from ..sandbox.protocol import Spec
from ..settings import EngineSettings
from . import protocol, timing, values
from .protocol import Loaded, Order, Returned

_OUTPUT_BYTES = 16 << 20
_EXCERPT_CHARACTERS = 2000
_TIMING_SECONDS = 1
_SIGINFO = struct.Struct("<i12xQi4x")
"""The signal, the faulting address, and the system call."""
_MISSING = re.compile(r"Symbols not found: \[ (.*) \]")
_HINTS = {
    "SIGSEGV": "a bad address, or a stack overflow",
    "SIGFPE": "an integer division by zero, or one that overflows",
    "SIGILL": "a trap, or an instruction that this CPU lacks",
    "SIGABRT": "abort, a failed assertion or an uncaught exception",
}
_LOADED, _RETURNED = TypeAdapter(Loaded), TypeAdapter(Returned)
_TIMES: TypeAdapter[list[float]] = TypeAdapter(list[Annotated[float, Field(ge=0.001, le=1e12)]])


class Execution(NamedTuple):
    side: RunSide
    signature: str
    prototype: Prototype
    notes: list[str]
    repeated: bool
    first_ns: float


class Executor:
    def __init__(self, settings: EngineSettings) -> None:
        if not find_spec("llvmlite"):
            detail = "This worker cannot run code without llvmlite: `pip install llvmlite` there."
            raise problem("unsupported", detail)
        self._seconds = min(settings.run_timeout_seconds, settings.job_timeout_seconds)
        spec = Spec(
            factory=f"{__package__}.program:Program",
            arguments=[],
            seconds=settings.job_timeout_seconds,
            memory_bytes=settings.job_memory_bytes,
            output_bytes=min(settings.max_output_bytes, _OUTPUT_BYTES),
            many_jobs=False,
            trapped=tuple(name for names in protocol.FORBIDDEN.values() for name in names),
        )
        self._sandbox = Sandbox(spec)

    def describe(self, module: bytes, order: Order, cancelled: Callable[[], bool]) -> Prototype:
        """Runs none of the module's code."""
        with self._loaded(module, order._replace(arguments=None), cancelled) as run:
            return run.prototype

    def execute(
        self, module: bytes, order: Order, cancelled: Callable[[], bool], stdin: bytes = b""
    ) -> Execution:
        # A second call would find its input gone.
        with self._loaded(
            module, order._replace(repeat=order.repeat and not stdin), cancelled
        ) as run:
            side, notes = run.call(stdin, self._seconds)
            first_ns = side.nanoseconds
            if times := run.time():
                side = side.model_copy(update=timing.summarize(times, cold=False))
            return Execution(
                side, run.loaded.signature, run.prototype, notes, bool(times), first_ns
            )

    @contextmanager
    def _loaded(
        self, module: bytes, order: Order, cancelled: Callable[[], bool]
    ) -> Iterator["_Run"]:
        with closing(self._sandbox.take()) as process:
            run = _Run(process, order, cancelled)
            try:
                run.load(module)
            except DiedError as death:
                raise explain_death(death, self._sandbox.spec) from None
            yield run

    def close(self) -> None:
        self._sandbox.close()


class _Run:
    def __init__(self, process: JobProcess, order: Order, cancelled: Callable[[], bool]) -> None:
        self._process = process
        self._order = order
        self._cancelled = cancelled
        self._deadline = float("inf")
        self._name = f"`{order.function}`"

    def load(self, module: bytes) -> None:
        request = [orjson.dumps(list(self._order)), module]
        self._process.send(request, lambda: self._overdue() or self._cancelled(), False)
        answer = self._process.receive()
        with _distrust():
            kind, document = answer.frames
            if kind == protocol.REFUSED:
                raise _refusal(IrforgeError.from_problem(orjson.loads(document)), answer.log)
            if kind != protocol.LOADED:
                raise self._mishap(document, [], answer.log)
            self.loaded = _LOADED.validate_json(document)
            self.prototype = Prototype.model_validate(self.loaded.prototype)

    def call(self, stdin: bytes, seconds: float) -> tuple[RunSide, list[str]]:
        """The result, and notes on it."""
        self._deadline = time.monotonic() + seconds
        self._process.forget_log()
        self._process.end_input(protocol.START + stdin)
        answer = self._await_return(seconds)
        with _distrust():
            kind, document, *contents = answer.frames
            if kind != protocol.RETURNED:
                raise self._mishap(document, self.loaded.fences, answer.log)
            returned = _RETURNED.validate_json(document)
            if returned.stray_write:
                raise self._overrun("wrote", *returned.stray_write, answer.log)
            if self.prototype.result and returned.value is None and returned.exit_status is None:
                raise problem(
                    "unsupported",
                    f"{self._name} returned a pointer outside its buffers that leads to no string "
                    "or allocation, so the two sides cannot be compared.",
                )
            buffers = []
            each = zip(contents, self.loaded.buffers, returned.addresses, strict=True)
            for data, (element, size), addresses in each:
                if len(data) > MAX_ELEMENTS if size is None else len(data) != size:
                    raise ValueError("not the buffers that were sent")
                buffers.append(values.show_buffer(data, element, addresses))
            side = RunSide(
                value=returned.value,
                text=returned.text,
                contents=returned.contents,
                exit_status=returned.exit_status,
                buffers=buffers,
                printed=answer.log,
                **timing.summarize(_TIMES.validate_python([returned.nanoseconds]), cold=True),
            )
            return side, [*self.loaded.notes, *_uncompared(side)]

    def time(self) -> list[float]:
        """Nothing if the function does not bear repeating, as when it frees a global."""
        self._deadline = time.monotonic() + _TIMING_SECONDS
        with suppress(IrforgeError, DiedError, ValueError):
            kind, document = self._process.receive().frames
            if kind == protocol.TIMED:
                return _TIMES.validate_json(document)
        return []

    def _await_return(self, seconds: float) -> JobReply:
        try:
            return self._process.receive()
        except DiedError as death:
            ended = _crash(death.cause) if death.cause.startswith("SIG") else None
            raise self._failure(ended or f"ended with {death.cause}", death.log) from None
        except IrforgeError as error:
            if error.code in ("cancelled", "timeout") and not self._cancelled():
                detail = f"{self._name} did not return within {seconds:g} seconds."
                raise problem("timeout", detail) from None
            if error.status >= 500 and (self._process.status or 0) > 0:
                # The status with which a job says that it could not be confined.
                raise self._failure(f"ended with exit status {self._process.status}", "") from None
            raise

    def _overdue(self) -> bool:
        return time.monotonic() > self._deadline

    def _failure(self, what: str, log: str, **members: str) -> IrforgeError:
        printed = f" It printed:\n{log[-_EXCERPT_CHARACTERS:]}" if log.strip() else ""
        return problem("run_failed", f"{self._name} {what}.{printed}", **members)

    def _overrun(self, deed: str, index: int, offset: int, log: str) -> IrforgeError:
        where = "before the start" if offset < 0 else "past the end"
        name = self.prototype.parameters[index].name
        what = f"{deed} {where} of the buffer `{name}`, at byte {offset}"
        return self._failure(what, log, field=f"arguments.{index}")

    def _mishap(
        self, siginfo: bytes, fences: list[tuple[int, int, int, int]], log: str
    ) -> IrforgeError:
        number, address, system_call = _SIGINFO.unpack(siginfo)
        if number == signal.SIGSYS:
            return self._failure(_trespass(system_call), log)
        for index, start, data, end in fences:
            if start <= address < end:
                deed = "crashed with SIGSEGV: it read or wrote"
                return self._overrun(deed, index, address - data, log)
        return self._failure(_crash(signal.Signals(number).name), log)


def _uncompared(side: RunSide) -> Iterator[str]:
    memories = [side.contents or [], *side.buffers]
    if any(values.ADDRESS in each for each in memories):
        yield "The code has stored addresses. They, and what they lead to, are not compared."
    if MAX_ELEMENTS in (len(side.contents or ()), len((side.text or "").encode())):
        yield f"Only the first {MAX_ELEMENTS:,} elements of the result are compared."


def _refusal(error: IrforgeError, log: str) -> IrforgeError:
    if error.code != "link_error":
        return error
    if missing := _MISSING.search(log):
        names = ", ".join(f"`{name}`" for name in sorted(missing[1].split(", ")))
        cause = f"Neither the module nor the C and C++ libraries define {names}"
    else:
        cause = f"The JIT cannot link the module: {log.strip() or error.detail}"
    return problem("link_error", f"{cause[:_EXCERPT_CHARACTERS]}.")


def _trespass(system_call: int) -> str:
    import pyseccomp  # Without its library it raises, and the fork server says that better.

    name = pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, system_call).decode()
    deed = {call: deed for deed, calls in protocol.FORBIDDEN.items() for call in calls}[name]
    return f"tried to {deed} (`{name}`), which a run may not do"


def _crash(name: str) -> str:
    return f"crashed with {name}" + (f" ({_HINTS[name]})" if name in _HINTS else "")


@contextmanager
def _distrust() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, struct.error) as error:
        raise problem("run_failed", "The code corrupted its own answer.") from error

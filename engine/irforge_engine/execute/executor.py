"""Runs one side in a confined process. Once the user's code starts, it may send us anything."""

import re
import signal
import struct
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.util import find_spec

import orjson
from pydantic import FiniteFloat, TypeAdapter

from irforge.errors import IrforgeError, problem
from irforge.runs import RunSide

from ..compiler import explain_death
from ..sandbox.client import Sandbox
from ..sandbox.process import DiedError, JobProcess, JobReply
from ..sandbox.protocol import Spec
from ..settings import EngineSettings
from . import protocol, values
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
_NANOSECONDS: TypeAdapter[float] = TypeAdapter(FiniteFloat)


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

    def execute(
        self, module: bytes, order: Order, cancelled: Callable[[], bool]
    ) -> tuple[RunSide, str]:
        """The result, and the function's signature."""
        with closing(self._sandbox.take()) as process:
            run = _Run(process, order, cancelled)
            try:
                loaded = run.load(module)
            except DiedError as death:
                raise explain_death(death, self._sandbox.spec) from None
            side = run.call(loaded, self._seconds)
            side.nanoseconds = round(run.time() or side.nanoseconds, 2)
            return side, loaded.signature

    def close(self) -> None:
        self._sandbox.close()


class _Run:
    def __init__(self, process: JobProcess, order: Order, cancelled: Callable[[], bool]) -> None:
        self._process = process
        self._order = order
        self._cancelled = cancelled
        self._deadline = float("inf")
        self._name = f"`{order.function}`"

    def load(self, module: bytes) -> Loaded:
        request = [orjson.dumps(list(self._order)), module]
        self._process.send(request, lambda: self._overdue() or self._cancelled(), False)
        answer = self._process.receive()
        with _distrust():
            kind, document = answer.frames
            if kind == protocol.LOADED:
                return _LOADED.validate_json(document)
            if kind == protocol.REFUSED:
                raise _refusal(IrforgeError.from_problem(orjson.loads(document)), answer.log)
            raise self._failure(_mishap(kind, document, []), answer.log)

    def call(self, loaded: Loaded, seconds: float) -> RunSide:
        self._deadline = time.monotonic() + seconds
        self._process.forget_log()
        self._process.end_input()
        answer = self._await_return(seconds)
        with _distrust():
            kind, document, *contents = answer.frames
            if kind != protocol.RETURNED:
                raise self._failure(_mishap(kind, document, loaded.fences), answer.log)
            returned = _RETURNED.validate_json(document)
            if returned.stray_write:
                raise self._failure(f"wrote {_outside(*returned.stray_write)}", answer.log)
            if returned.foreign_pointer:
                detail = f"{self._name} returned a pointer outside its buffers, so the two sides "
                raise problem("unsupported", detail + "cannot be compared.")
            buffers = [each for each in self._order.arguments if isinstance(each, dict)]
            if list(map(len, contents)) != list(map(values.buffer_size, buffers)):
                raise ValueError("not the buffers that were sent")
            kinds = [buffer["type"] for buffer in buffers]
            return RunSide(
                value=returned.value,
                buffers=[values.show_buffer(*pair) for pair in zip(contents, kinds, strict=True)],
                printed=answer.log,
                nanoseconds=_NANOSECONDS.validate_python(returned.nanoseconds),
            )

    def time(self) -> float | None:
        """None if the function does not bear repeating, as when it frees a global."""
        self._deadline = time.monotonic() + _TIMING_SECONDS
        with suppress(IrforgeError, DiedError, ValueError):
            kind, document = self._process.receive().frames
            if kind == protocol.TIMED:
                return _NANOSECONDS.validate_json(document)
        return None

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

    def _failure(self, what: str, log: str) -> IrforgeError:
        printed = f" It printed:\n{log[-_EXCERPT_CHARACTERS:]}" if log.strip() else ""
        return problem("run_failed", f"{self._name} {what}.{printed}")


def _refusal(error: IrforgeError, log: str) -> IrforgeError:
    if error.code != "link_error":
        return error
    if missing := _MISSING.search(log):
        names = ", ".join(f"`{name}`" for name in sorted(missing[1].split(", ")))
        cause = f"Neither the module nor the C and C++ libraries define {names}"
    else:
        cause = f"The JIT cannot link the module: {log.strip() or error.detail}"
    return problem("link_error", f"{cause[:_EXCERPT_CHARACTERS]}.")


def _mishap(kind: bytes, detail: bytes, fences: list[tuple[int, int, int, int]]) -> str:
    number, address, system_call = _SIGINFO.unpack(detail)
    if kind == protocol.EXITED:
        return f"ended with exit status {number}"
    if number == signal.SIGSYS:
        import pyseccomp  # Without its library it raises, and the fork server says that better.

        name = pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, system_call).decode()
        deed = {call: deed for deed, calls in protocol.FORBIDDEN.items() for call in calls}[name]
        return f"tried to {deed} (`{name}`), which a run may not do"
    for index, start, data, end in fences:
        if start <= address < end:
            return f"crashed with SIGSEGV: it read or wrote {_outside(index, address - data)}"
    return _crash(signal.Signals(number).name)


def _outside(index: int, offset: int) -> str:
    where = "before the start" if offset < 0 else "past the end"
    return f"{where} of the buffer `arguments.{index}`, at byte {offset}"


def _crash(name: str) -> str:
    return f"crashed with {name}" + (f" ({_HINTS[name]})" if name in _HINTS else "")


@contextmanager
def _distrust() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, struct.error) as error:
        raise problem("run_failed", "The code corrupted its own answer.") from error

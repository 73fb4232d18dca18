"""A whole run: the requested toolchain optimizes, and each side executes on its own."""

import platform
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from irforge.errors import IrforgeError, RequestError, problem
from irforge.models import CompileOptions
from irforge.runs import Prototype, RunOrder, RunResult, RunSide

from ..compiler import Compiler
from . import timing
from .executor import Execution, Executor
from .protocol import PIN, Order

_HOST_TRIPLE = f"{platform.machine()}-unknown-linux-gnu"
_MORE_RUNS, _MORE_SECONDS = 4, 1.5
"""For timing a call that cannot be repeated within one process."""
_DEBUG_INFO = ("-g", "-fstandalone-debug")
"""Without the second, a class has no members unless this file emits its constructor."""
_NO_EXTRAS = {
    "emit": ("ir",),
    "optimize": True,
    **dict.fromkeys(("remarks", "source_lines", "trace", "split"), False),
}


def describe(
    compiler: Compiler,
    executor: Executor,
    module: bytes,
    wanted: RunOrder,
    cancelled: Callable[[], bool],
) -> Prototype:
    plain, _, order = prepare(compiler, module, wanted, cancelled)
    return executor.describe(plain, order, cancelled)


def compare(
    compiler: Compiler,
    executor: Executor,
    module: bytes,
    wanted: RunOrder,
    cancelled: Callable[[], bool],
) -> RunResult:
    plain, options, order = prepare(compiler, module, wanted, cancelled)
    execute = partial(executor.execute, cancelled=cancelled, stdin=wanted.run.stdin.encode())
    start = time.monotonic()
    with on_side("before"):
        first = execute(plain, order)
    seconds = time.monotonic() - start
    optimized = compiler.compile(pinned(plain, order.function), options, cancelled).outputs["ir"]
    order = order._replace(signature=first.signature, prototype=first.prototype.model_dump())
    with on_side("after"):
        second = execute(optimized, order)
    before, after = first.side, second.side
    if not (first.repeated and second.repeated):
        once = order._replace(repeat=False)
        runs = min(_MORE_RUNS, int(_MORE_SECONDS / (2 * seconds)))
        before, after = _time_afresh(
            [(first, partial(execute, plain, once)), (second, partial(execute, optimized, once))],
            runs,
        )
    times = {"nanoseconds", "noise"}
    return RunResult(
        function=order.function,
        agree=before.model_dump(exclude=times) == after.model_dump(exclude=times),
        before=before,
        after=after,
        faster=timing.faster(before, after),
        prototype=first.prototype,
        notes=list(dict.fromkeys(first.notes + second.notes)),
    )


def _time_afresh(
    sides: list[tuple[Execution, Callable[[], Execution]]], runs: int
) -> list[RunSide]:
    """Times first calls in new processes, by turns, so that a busy moment slows both sides."""
    times = [[done.first_ns] for done, _ in sides]
    with suppress(IrforgeError):  # The results stand, though a later run is less lucky.
        for _ in range(runs):
            for taken, (_, again) in zip(times, sides, strict=True):
                taken.append(again().first_ns)
    return [
        done.side.model_copy(update=timing.summarize(taken, cold=True))
        for taken, (done, _) in zip(times, sides, strict=True)
    ]


def prepare(
    compiler: Compiler, module: bytes, wanted: RunOrder, cancelled: Callable[[], bool]
) -> tuple[bytes, CompileOptions, Order]:
    """The module before optimization, the options that optimize it, and the call."""
    given, call = wanted.options, wanted.run
    if given.language != "llvm":  # Debug info has the source's types.
        given = given.model_copy(update={"clang_options": (*given.clang_options, *_DEBUG_INFO)})
    # Both sides need one data layout, and a module without a target has none.
    target = given.target.model_copy(update={"triple": given.target.triple or _HOST_TRIPLE})
    given = given.model_copy(update=_NO_EXTRAS | {"target": target})
    module, options, *_ = compiler.front_end.translate(module, given, cancelled, False)
    reading, target = options.model_copy(update={"pipeline": "", "recipe": None}), options.target
    try:
        plain = compiler.compile(module, reading, cancelled).outputs["ir"]
    except RequestError as error:
        if error.code == "target_mismatch" and not wanted.options.target.triple:
            detail = f"This worker can run only {_HOST_TRIPLE}: {error.detail}"
            raise problem(error.code, detail) from None
        raise

    order = Order(
        call.function,
        call.model_dump()["arguments"],
        target.cpu or "",
        target.features or "",
        2 if target.opt_level is None else target.opt_level,
        argv=call.argv,
    )
    return plain, options, order


def pinned(module: bytes, function: str) -> bytes:
    """While its address escapes, passes keep an internal function, and keep its signature."""
    escaped = "".join(f"\\{byte:02X}" for byte in function.encode())
    return module + f'\n@{PIN} = externally_initialized global ptr @"{escaped}"\n'.encode()


@contextmanager
def on_side(side: str) -> Iterator[None]:
    try:
        yield
    except IrforgeError as error:
        if side == "before" and isinstance(error, RequestError):
            raise  # The request is at fault, whichever the side.
        detail = f"{side.capitalize()} optimization: {error.detail}"
        raise problem(error.code, detail, **error.members | {"side": side}) from None

"""A whole run: the requested toolchain optimizes, and each side executes on its own."""

import platform
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from irforge.errors import IrforgeError, RequestError, problem
from irforge.runs import RunOrder, RunResult

from ..compiler import Compiler
from .executor import Executor
from .protocol import PIN, Order

_HOST_TRIPLE = f"{platform.machine()}-unknown-linux-gnu"
_NO_EXTRAS = {
    "emit": ("ir",),
    "optimize": True,
    **dict.fromkeys(("remarks", "source_lines", "trace", "split"), False),
}


def compare(
    compiler: Compiler,
    executor: Executor,
    module: bytes,
    wanted: RunOrder,
    cancelled: Callable[[], bool],
) -> RunResult:
    given, call = wanted.options, wanted.run
    # Both sides need one data layout, and a module without a target has none.
    target = given.target.model_copy(update={"triple": given.target.triple or _HOST_TRIPLE})
    given = given.model_copy(update=_NO_EXTRAS | {"target": target})
    module, options, *_ = compiler.front_end.translate(module, given, cancelled, False)
    reading, target = options.model_copy(update={"pipeline": ""}), options.target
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
        signature=None,
    )
    with _on("before"):
        before, signature = executor.execute(plain, order, cancelled)
    optimized = compiler.compile(plain + _pin(call.function), options, cancelled).outputs["ir"]
    with _on("after"):
        after, _ = executor.execute(optimized, order._replace(signature=signature), cancelled)
    agree = before.model_copy(update={"nanoseconds": after.nanoseconds}) == after
    return RunResult(function=call.function, agree=agree, before=before, after=after)


def _pin(function: str) -> bytes:
    """While its address escapes, passes keep an internal function, and keep its signature."""
    escaped = "".join(f"\\{byte:02X}" for byte in function.encode())
    return f'\n@{PIN} = externally_initialized global ptr @"{escaped}"\n'.encode()


@contextmanager
def _on(side: str) -> Iterator[None]:
    try:
        yield
    except IrforgeError as error:
        if side == "before" and isinstance(error, RequestError):
            raise  # The request is at fault, whichever the side.
        detail = f"{side.capitalize()} optimization: {error.detail}"
        raise problem(error.code, detail, **error.members | {"side": side}) from None

"""A whole search in this process."""

from collections.abc import Callable

from irforge.bisections import Bisection, BisectOrder
from irforge.errors import IrforgeError, problem

from ..compiler import Compiler
from ..execute.executor import Executor
from ..toolchains.stops import Stop
from .search import Reached, Search
from .stages import Failure, Stage, compile_stage, prepare


def bisect_here(
    compiler: Compiler,
    executor: Callable[[], Executor],
    module: bytes,
    wanted: BisectOrder,
    cancelled: Callable[[], bool] = lambda: False,
) -> Bisection:
    """`executor` is called only if code is to run."""
    module, options, order = prepare(compiler, executor, module, wanted, cancelled)

    def reach(stop: Stop) -> Reached:
        if cancelled():  # A short compile never asks.
            raise problem("cancelled", "The job was cancelled.")
        try:
            return Stage.of(*compile_stage(compiler, module, options, stop, cancelled))
        except IrforgeError as error:
            return Failure.of(error)

    search, found = Search(order=order), None
    while not found:
        found = search.advance(list(map(reach, search.stops)), executor, wanted.stdin, cancelled)
    return found

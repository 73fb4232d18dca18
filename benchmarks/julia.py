"""`julia-gpu<O2>` beside stock `default<O2>` for haswell: code size, run time and compile time.

It takes the Julia corpus in `IRFORGE_SHARED`, or the tests' own kernels when that is unset.
Stock LLVM cannot make Julia's IR runnable, so for size and run time the driver's preparation
comes before `default<O2>` and the lowering after it. Compile time is against `default<O2>` alone.
"""

import base64
import ctypes
import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import geometric_mean, median

from tests.passes.julia import cases
from tests.passes.julia.calling import Call
from tests.support.programs import run

from .connection import Connection
from .harness import Bench, seconds_taken

OURS = "julia-gpu<O2>"
STOCK = "default<O2>"
RUNNABLE_STOCK = f"julia-prepare,julia-cpu-features,{STOCK},julia-gpu<O0>"
ITEMS, SIDE = 4096, 32
COMPILES, ROUNDS, ROUND_SECONDS = 7, 15, 0.001

LARGER = {
    "saxpy": [[1] * ITEMS, [2] * ITEMS, 0.5, ITEMS],
    "simd_sum": [[1] * ITEMS, ITEMS],
    "simd_ivdep": [[1] * ITEMS, [2] * ITEMS, ITEMS],
    "fastmath_dot": [[1] * ITEMS, [2] * ITEMS, ITEMS],
    "alloc_in_loop": [list(range(ITEMS)), ITEMS],
    "preserve_loop": [{"cell": {"value": 0}}, {"value": 5}, ITEMS],
    "stencil": [[0] * ITEMS, [1] * ITEMS, ITEMS],
    "matmul": [[0] * SIDE**2, [1] * SIDE**2, [2] * SIDE**2, SIDE],
    "bounds": [list(range(ITEMS))],
    "dot": [[1] * ITEMS, [2] * ITEMS],
    "axpy": [[1] * ITEMS, 0.5, [2] * ITEMS],
    "window_sum": [list(range(ITEMS)), 1, ITEMS],
    "pay_and_turn": [{"from": {"balance": 1}, "to": {"balance": 1}}, 0],
}
"""Arguments where the sample's are too small to time, or cannot be used twice."""


def versus_stock(bench: Bench) -> Iterator[str]:
    """Lines of Markdown."""
    shared = os.environ.get("IRFORGE_SHARED")
    modules = cases.load(Path(shared, "corpus/julia") if shared else cases.OWN)
    source, library = Path(__file__).with_name("repeat.c"), bench.scratch / "repeat.so"
    run(bench.clang.command, "-O2", "-fPIC", "-shared", source, "-o", library)
    repeater = ctypes.CDLL(str(library))

    yield (
        "| Module | Instructions | Stock | Julia's | Run, ns | Stock | Speed "
        "| Optimize, ms | Stock | Cost |\n" + "|---" * 10 + "|"
    )
    speeds, costs = [], []
    for name, case in modules.items():
        sizes, calls = [], []
        for side, pipeline in (("ours", OURS), ("stock", RUNNABLE_STOCK)):
            outputs = _compile(bench, case, pipeline, "ir", "object")["outputs"]
            code = cases.body(outputs["ir"], case.function)
            sizes.append(len(re.findall(r"^  [%a-z]", code, re.M)))
            path = bench.scratch / f"{name}-{side}"
            path = cases.shared_library(bench.clang, base64.b64decode(outputs["object"]), path)
            call = Call(
                case.argument_types, case.result_type, LARGER.get(name, case.sample["args"])
            )
            calls.append(_timer(repeater, ctypes.CDLL(str(path))[case.function], call))
        ours, stock = _medians_in_turns(calls, ROUNDS)
        speeds.append(stock / ours)
        costs.append(
            _medians_in_turns([_optimizer(bench, case, p) for p in (OURS, STOCK)], COMPILES)
        )
        our_cost, stock_cost = costs[-1]
        yield (
            f"| {name} | {sizes[0]} | {sizes[1]} | {case.julia_o2['instructions']} "
            f"| {ours:,.1f} | {stock:,.1f} | {stock / ours:.2f}x "
            f"| {our_cost:.1f} | {stock_cost:.1f} | {our_cost / stock_cost:.2f}x |"
        )
    our_total, stock_total = map(sum, zip(*costs, strict=True))
    verdict = "met" if our_total <= 2 * stock_total else "**not met**"
    yield (
        f"\nThe code runs {geometric_mean(speeds):.2f}x as fast as stock (geometric mean). "
        f"Optimizing every module takes {our_total:.0f} ms against {stock_total:.0f} ms, "
        f"{our_total / stock_total:.2f}x; the target of at most 2x is {verdict}."
    )


def _compile(bench: Bench, case: cases.Case, pipeline: str, *emit: str) -> dict:
    # The back end's level would otherwise follow the `O0` that lowers stock's output.
    target = {"cpu": "haswell", "relocation": "pic", "opt_level": 2}
    request = {"ir": case.ir, "pipeline": pipeline, "target": target, "emit": emit, "cache": False}
    with closing(Connection(bench.url)) as connection:
        return json.loads(connection.post("/v1/compile", json.dumps(request).encode()))


def _optimizer(bench: Bench, case: cases.Case, pipeline: str) -> Callable[[], float]:
    return lambda: _compile(bench, case, pipeline, "bitcode")["timings"]["optimize"]


def _timer(repeater: ctypes.CDLL, function: object, call: Call) -> Callable[[], float]:
    """Measures nanoseconds a call. Rounds are short, because nothing frees a kernel's objects."""

    def seconds(count: int) -> float:
        address = ctypes.cast(function, ctypes.c_void_p).value
        ctypes.c_void_p.in_dll(repeater, "function").value = address
        ctypes.c_long.in_dll(repeater, "count").value = count
        return seconds_taken(lambda: repeater.repeat(*call.arguments))

    count = 1
    while min(seconds(count), seconds(count)) < ROUND_SECONDS:
        count *= 2
    return lambda: seconds(count) / count * 1e9


def _medians_in_turns(measures: list[Callable[[], float]], rounds: int) -> list[float]:
    figures = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*figures, strict=True)]

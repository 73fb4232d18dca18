"""`julia-gpu<O2>` beside stock `default<O2>` for haswell: code size, run time and compile time.

It takes the Julia corpus in `IRFORGE_SHARED` and then the ordinary kernels there, each with its
whole call graph, or the tests' own kernels when that is unset.
Stock LLVM cannot make Julia's IR runnable, so for size and run time the driver's preparation
comes before `default<O2>` and the lowering after it. Compile time is against `default<O2>` alone.
"""

import base64
import ctypes
import json
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import geometric_mean, median

from tests.passes.julia import cases
from tests.passes.julia.calling import Call
from tests.support.programs import run

from .connection import Connection
from .harness import Bench, seconds_taken
from .julia_kernels import Kernel, call_graphs

STOCK = "default<O2>"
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
    singles = list(_single_functions(Path(shared, "corpus/julia") if shared else cases.OWN))
    graphs = call_graphs(bench, Path(shared, "cases/julia/kernels.jl")) if shared else []
    source, repeater = Path(__file__).with_name("repeat.c"), bench.scratch / "repeat.so"
    run(bench.clang.command, "-O2", "-fPIC", "-shared", source, "-o", repeater)

    yield (
        "| Module | Instructions | Stock | Julia's | Run, ns | Stock | Speed "
        "| Optimize, ms | Stock | Cost |\n" + "|---" * 10 + "|"
    )
    speeds, costs = {}, []
    for kernel in (*singles, *graphs):
        sizes, calls = [], []
        pipelines = f"julia-gpu<O2;entry={kernel.function}>", _runnable_stock(kernel)
        for side, pipeline in zip(("ours", "stock"), pipelines, strict=True):
            outputs = _compile(bench, kernel, pipeline, "ir", "object")["outputs"]
            sizes.append(len(re.findall(r"^  [%a-z]", outputs["ir"], re.M)))
            path = bench.scratch / f"{kernel.name}-{side}"
            path = cases.shared_library(bench.clang, base64.b64decode(outputs["object"]), path)
            function = ctypes.CDLL(str(path))[kernel.function]
            # A call site that has had two targets is predicted worse for one of them.
            own = ctypes.CDLL(str(shutil.copy(repeater, f"{path}-repeat.so")))
            calls.append(_timer(own, function, kernel.arguments))
        ours, stock = _medians_in_turns(calls, ROUNDS)
        speeds[kernel.name] = stock / ours
        optimizers = [_optimizer(bench, kernel, each) for each in (pipelines[0], STOCK)]
        costs.append(_medians_in_turns(optimizers, COMPILES))
        our_cost, stock_cost = costs[-1]
        yield (
            f"| {kernel.name} | {sizes[0]} | {sizes[1]} | {kernel.julias_size or ''} "
            f"| {ours:,.1f} | {stock:,.1f} | {stock / ours:.2f}x "
            f"| {our_cost:.1f} | {stock_cost:.1f} | {our_cost / stock_cost:.2f}x |"
        )
    yield ""
    for count in dict.fromkeys((len(singles), len(speeds))):
        which = f"All {count}" if count == len(speeds) else f"The first {count}"
        yield f"- {which}: {_summary(dict(islice(speeds.items(), count)), costs[:count])}"


def _summary(speeds: dict[str, float], costs: list[list[float]]) -> str:
    def verdict(is_met: bool) -> str:
        return "met" if is_met else "**not met**"

    mean, slowest = geometric_mean(speeds.values()), min(speeds, key=speeds.__getitem__)
    ours, stock = map(sum, zip(*costs, strict=True))
    return (
        f"the code runs {mean:.2f}x as fast as stock (geometric mean; 2x is {verdict(mean >= 2)}), "
        f"and the median is {median(speeds.values()):.2f}x. The slowest is {slowest}, at "
        f"{speeds[slowest]:.2f}x (within 10% is {verdict(1.1 * speeds[slowest] >= 1)}). "
        f"Optimizing takes {ours:.0f} ms against {stock:.0f} ms, {ours / stock:.2f}x "
        f"(at most 2x is {verdict(ours <= 2 * stock)})."
    )


def _single_functions(folder: Path) -> Iterator[Kernel]:
    for name, case in cases.load(folder).items():
        call = Call(case.argument_types, case.result_type, LARGER.get(name, case.sample["args"]))
        yield Kernel(name, case.ir, case.function, call.arguments, case.julia_o2["instructions"])


def _runnable_stock(kernel: Kernel) -> str:
    return f"julia-prepare<entry={kernel.function}>,julia-cpu-features,{STOCK},julia-gpu<O0>"


def _compile(bench: Bench, kernel: Kernel, pipeline: str, *emit: str) -> dict:
    # The back end's level would otherwise follow the `O0` that lowers stock's output.
    target = {"cpu": "haswell", "relocation": "pic", "opt_level": 2}
    request = {"ir": kernel.ir, "pipeline": pipeline, "target": target, "emit": emit}
    with closing(Connection(bench.url)) as connection:
        return json.loads(
            connection.post("/v1/compile", json.dumps(request | {"cache": False}).encode())
        )


def _optimizer(bench: Bench, kernel: Kernel, pipeline: str) -> Callable[[], float]:
    return lambda: _compile(bench, kernel, pipeline, "bitcode")["timings"]["optimize"]


def _timer(repeater: ctypes.CDLL, function: object, arguments: list) -> Callable[[], float]:
    """Measures nanoseconds a call. Rounds are short, because nothing frees a kernel's objects."""

    def seconds(count: int) -> float:
        address = ctypes.cast(function, ctypes.c_void_p).value
        ctypes.c_void_p.in_dll(repeater, "function").value = address
        ctypes.c_long.in_dll(repeater, "count").value = count
        return seconds_taken(lambda: repeater.repeat(*arguments))

    count = 1
    while min(seconds(count), seconds(count)) < ROUND_SECONDS:
        count *= 2
    return lambda: seconds(count) / count * 1e9


def _medians_in_turns(measures: list[Callable[[], float]], rounds: int) -> list[float]:
    figures = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*figures, strict=True)]

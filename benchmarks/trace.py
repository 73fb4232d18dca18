"""A trace over HTTP beside `opt -O2`, on the same text."""

import itertools
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from hashlib import sha256
from statistics import median

import orjson

from tests.support.programs import lua, run

from .connection import Connection
from .harness import Bench, Row, duration, race, seconds_taken

_serial = itertools.count()


def cost(bench: Bench) -> Iterator[Row]:
    modules = lua().bitcode(bench.clang)
    for name, rounds, judged in (("lstring.c", 9, True), ("lvm.c", 3, False)):
        text = bench.scratch / f"{name}.ll"
        run(f"llvm-dis-{bench.clang.version}", modules[name], "-o", text)
        theirs = partial(run, f"opt-{bench.clang.version}", "-O2", "-S", text)
        for kind, extent in (("ir", "the optimizer"), ("asm", "the back end too")):
            request = {"ir": text.read_text(), "emit": [kind], "trace": True}
            ours = partial(_uncached, bench, request)
            yield race(f"`{name}`, {extent}", ours, theirs, rounds, 0.2 if judged else None)
        with closing(Connection(bench.url)) as connection:
            body = orjson.dumps(request)
            answer = connection.post("/v1/compile", body)
            count = len(orjson.loads(answer)["trace"]["steps"])
            slowest = max(
                seconds_taken(partial(connection.post, f"/v1/trace/{step}", body))
                for step in range(0, count, 10)
            )
        size = f"{len(answer) / 1e6:.2f} MB"
        aim, met = ("under 1 MB", len(answer) < 1e6) if judged else ("", None)
        yield Row(f"its first answer, with {count:,} steps", size, "", "", aim, met)
        yield Row("the slowest to fetch of every tenth step", duration(slowest), "", "", "", None)


def growth(bench: Bench) -> Iterator[Row]:
    """Ten times as many tiny functions, in a trace that is not cut short at either size."""
    traces, steps = [], []
    for count in (1000, 10_000):
        source, text = bench.scratch / "tiny.c", bench.scratch / "tiny.ll"
        source.write_text("".join(f"int f{n}(int x) {{ return x + {n}; }}\n" for n in range(count)))
        only_front_end = ("-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm")
        run(bench.clang.command, *only_front_end, source, "-o", text)
        request = {"ir": text.read_text(), "trace": True}
        ours = partial(_uncached, bench, request)
        theirs = partial(run, f"opt-{bench.clang.version}", "-O2", "-S", text)
        times = [(seconds_taken(ours), seconds_taken(theirs)) for _ in range(3)]
        traces.append([median(side) for side in zip(*times, strict=True)])
        yield Row.of_times(f"{count:,} tiny functions", *traces[-1], 0.2)
        steps.append(_step_and_search(bench, request, sha256(text.read_bytes()).hexdigest()))
    ours_grows, opt_grows = (large / small for small, large in zip(*traces, strict=True))
    met = ours_grows <= 1.1 * max(opt_grows, 10)
    aim = "within a tenth of opt's, or of 10"
    yield Row("from the one to the other", f"{ours_grows:.1f}x", f"{opt_grows:.1f}x", "", aim, met)
    for work, small, large in zip(("a step", "a search of one function"), *steps, strict=True):
        figure = f"{large / small:.1f}x that in the smaller"
        yield Row(f"{work} in the larger", duration(large), "", figure, "2x", large <= 2 * small)


def _step_and_search(bench: Bench, request: dict[str, object], digest: str) -> list[float]:
    by_digest = {"module": digest, "trace": True}
    search = by_digest | {"find": {"text": "add", "function": "f7"}}
    with closing(Connection(bench.url)) as connection:
        answer = connection.post("/v1/compile", orjson.dumps(request))
        if orjson.loads(answer)["trace"]["truncated"]:
            raise RuntimeError("the trace was cut short")
        asks = [
            partial(connection.post, "/v1/trace/7", orjson.dumps(by_digest)),
            partial(connection.post, "/v1/trace/search", orjson.dumps(search)),
        ]
        return [median(seconds_taken(ask) for _ in range(9)) for ask in asks]


def _uncached(bench: Bench, request: dict[str, object]) -> None:
    """A new comment makes a true miss."""
    body = orjson.dumps(request | {"ir": f"{request['ir']}; {next(_serial)}\n"})
    with closing(Connection(bench.url)) as connection:
        connection.post("/v1/compile", body)

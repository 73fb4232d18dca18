"""A trace over HTTP beside `opt -O2`, on the same text."""

import itertools
from collections.abc import Iterator
from contextlib import closing
from functools import partial

import orjson

from tests.support.programs import lua, run

from .connection import Connection
from .harness import Bench, Row, duration, race, seconds_taken

_serial = itertools.count()


def cost(bench: Bench) -> Iterator[Row]:
    modules = lua().bitcode(bench.clang)
    for name, rounds, judged in (("lstring.c", 15, True), ("lvm.c", 3, False)):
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
                for step in range(count)
            )
        size = f"{len(answer) / 1e6:.2f} MB"
        aim, met = ("under 1 MB", len(answer) < 1e6) if judged else ("", None)
        yield Row(f"its first answer, with {count:,} steps", size, "", "", aim, met)
        yield Row("its slowest step to fetch", duration(slowest), "", "", "", None)


def _uncached(bench: Bench, request: dict[str, object]) -> None:
    """A new comment makes a true miss."""
    body = orjson.dumps(request | {"ir": f"{request['ir']}; {next(_serial)}\n"})
    with closing(Connection(bench.url)) as connection:
        connection.post("/v1/compile", body)

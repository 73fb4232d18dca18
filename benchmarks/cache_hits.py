"""How many cache hits one API process answers, with `wrk` on the same machine."""

import re
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from tests.support.programs import run

from .compile_speed import LOOP, ROUTE
from .connection import Connection
from .harness import Bench, Row

TARGET = 3000
SCRIPT = """
function init(arguments)
  wrk.method = "POST"
  wrk.body = io.open(arguments[1], "rb"):read("*a")
end
"""


def rate(bench: Bench) -> Iterator[Row]:
    module = bench.clang.bitcode(LOOP)
    with closing(Connection(bench.url)) as connection:
        connection.post(ROUTE, module.read_bytes())
    script = bench.scratch / "post.lua"
    script.write_text(SCRIPT)

    def measure() -> float:
        load = ("--threads=1", "--connections=16", "--duration=3s", f"--script={script}")
        report = run("wrk", *load, bench.url + ROUTE, "--", module).decode()
        found = re.search(r"Requests/sec:\s*([\d.]+)", report)
        if not found or "Non-2xx" in report or "Socket errors" in report:
            raise RuntimeError(f"requests failed:\n{report}")
        return float(found[1])

    hits = median(measure() for _ in range(3))
    work = "cache hits, one API process, 16 connections"
    yield Row(work, "", "", f"{hits:,.0f} a second", f"{TARGET:,} a second", hits >= TARGET)

"""Start a service, run the named benchmarks or all of them, and print Markdown tables."""

import argparse
import os
import signal
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from tests.support.farm import serve
from tests.support.programs import Clang

from . import (
    cache_hits,
    compile_speed,
    farm,
    julia,
    pass_cost,
    playground,
    split,
    trace,
    versus_stock,
    whole_builds,
)
from .harness import Bench, Row

Table = Callable[[Bench], Iterator[str]]


def _against(ours: str, theirs: str, rows: Callable[[Bench], Iterator[Row]]) -> Table:
    def table(bench: Bench) -> Iterator[str]:
        yield f"| Work | {ours} | {theirs} | Figure | Target | Met |\n|---|---|---|---|---|---|"
        yield from (row.markdown() for row in rows(bench))

    return table


BENCHMARKS: dict[str, Table] = {
    "loop": _against("irforge", "clang", compile_speed.loop),
    "lua": _against("irforge", "clang", compile_speed.all_of_lua),
    "files": _against("irforge", "clang", compile_speed.quarter_second_files),
    "sqlite": _against("irforge", "clang", compile_speed.sqlite_as_one_module),
    "split-cold": _against("irforge", "clang", split.cold),
    "split-cores": split.many_cores,
    "split-edits": _against("irforge", "clang", split.edits),
    "split-code": split.code_quality,
    "trace": _against("irforge", "opt", trace.cost),
    "hits": _against("irforge", "clang", cache_hits.rate),
    "reactions": _against("Best", "Worst", farm.reactions),
    "under-load": _against("Loaded", "Idle", farm.under_load),
    "build-lua": whole_builds.lua,
    "build-googletest": whole_builds.googletest,
    "playground": _against("Median", "Worst", playground.reactions),
    "pass-cost": _against("The pass", "`default<O2>`", pass_cost.share_of_o2),
    "pass-growth": _against("5,000 repeats", "500 repeats", pass_cost.growth),
    "merging": versus_stock.merging,
    "hoisting": versus_stock.hoisting,
    "julia": julia.versus_stock,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark {min(unknown)}; choose from {', '.join(BENCHMARKS)}")

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the service is stopped.
    clang = Clang.newest()
    with serve() as server, tempfile.TemporaryDirectory() as scratch:
        bench = Bench(server.url, clang, Path(scratch))
        print(f"With {clang.command}, on {os.cpu_count()} cores.")
        for name in names:
            print(f"\n## {name}\n")
            for line in BENCHMARKS[name](bench):
                print(line, flush=True)


if __name__ == "__main__":
    main()

"""Run the named benchmarks, or the usual ones, and rewrite their tables in the docs."""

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
    farm_cost,
    julia,
    large_cache,
    links,
    pass_cost,
    playground,
    remarks,
    shrink,
    soak,
    split,
    sweep,
    trace,
    versus_stock,
    whole_builds,
)
from .harness import Bench, Row

PAGES = [Path(__file__).parents[1] / "docs/benchmarks.md", Path(__file__).with_name("README.md")]
"""What a user decides by, and the rest. A table goes to the page that has its markers."""
Table = Callable[[Bench], Iterator[str]]


def _against(ours: str, theirs: str, *sources: Callable[[Bench], Iterator[Row]]) -> Table:
    def table(bench: Bench) -> Iterator[str]:
        yield f"| Work | {ours} | {theirs} | Figure | Target | Met |\n|---|---|---|---|---|---|"
        yield from (row.markdown() for rows in sources for row in rows(bench))

    return table


BENCHMARKS: dict[str, Table] = {
    "compiles": _against(
        "irforge",
        "clang",
        compile_speed.loop,
        compile_speed.projects,
        compile_speed.sqlite_as_one_module,
        cache_hits.rate,
    ),
    "split-cold": _against("irforge", "clang", split.cold),
    "split-cores": split.many_cores,
    "split-edits": _against("irforge", "clang", split.edits),
    "split-code": split.code_quality,
    "shrink": shrink.on_x86,
    "shrink-targets": shrink.on_others,
    "shrink-time": shrink.one_file,
    "trace": _against("irforge", "opt", trace.cost, trace.growth),
    "remarks": _against("irforge", "opt", remarks.many),
    "interfaces": sweep.interfaces,
    "sources": sweep.launcher,
    "builds-cpu": sweep.builds_cpu,
    "features": sweep.features,
    "start-up": sweep.start_up,
    "soak": soak.levels,
    "farm-cost": farm_cost.shares,
    "reactions": _against("Best", "Worst", farm.reactions),
    "under-load": _against("Loaded", "Idle", farm.under_load),
    "build-lua": whole_builds.lua,
    "build-googletest": whole_builds.googletest,
    "build-leveldb": whole_builds.leveldb,
    "links": links.beside_lld,
    "link-sizes": links.sizes,
    "playground": _against("Median", "Worst", playground.reactions),
    "pass-cost": _against("The pass", "`default<O2>`", pass_cost.share_of_o2),
    "pass-growth": _against("5,000 repeats", "500 repeats", pass_cost.growth),
    "merging": versus_stock.merging,
    "hoisting": versus_stock.hoisting,
    "julia": julia.versus_stock,
    "large-cache": large_cache.second_pass,
}
ONLY_BY_NAME = {"large-cache", "shrink", "shrink-targets"}
"""The first needs 11 GiB of disk, and the others take long."""


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or [name for name in BENCHMARKS if name not in ONLY_BY_NAME]
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark {min(unknown)}; choose from {', '.join(BENCHMARKS)}")

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the service is stopped.
    clang = Clang.newest()
    with serve() as server, tempfile.TemporaryDirectory() as scratch:
        bench = Bench(server.url, clang, Path(scratch))
        print(f"With {clang.command}, on {os.cpu_count()} cores.")
        for name in names:
            print(f"\n## {name}\n")
            lines = []
            for line in BENCHMARKS[name](bench):
                print(line, flush=True)
                lines.append(line)
            _record(name, "\n".join(lines).strip())


def _record(name: str, table: str) -> None:
    opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
    (page,) = (page for page in PAGES if opening in page.read_text())
    before, rest = page.read_text().split(opening)
    page.write_text(f"{before}{opening}\n\n{table}\n\n{rest[rest.index(closing) :]}")


if __name__ == "__main__":
    main()

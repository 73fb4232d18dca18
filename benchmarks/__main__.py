"""Start a service, run the named benchmarks or all of them, and print a Markdown table."""

import argparse
import os
import signal
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from tests.support import farm
from tests.support.programs import Clang

from . import cache_hits, compile_speed
from .harness import Bench, Row

BENCHMARKS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "loop": compile_speed.loop,
    "lua": compile_speed.all_of_lua,
    "files": compile_speed.quarter_second_files,
    "sqlite": compile_speed.sqlite_as_one_module,
    "hits": cache_hits.rate,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark {min(unknown)}; choose from {', '.join(BENCHMARKS)}")

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the service is stopped.
    clang = Clang.newest()
    with farm.serve() as server, tempfile.TemporaryDirectory() as scratch:
        bench = Bench(server.url, clang, Path(scratch))
        print(f"Against `{clang.command} -O2 -c`, on {os.cpu_count()} cores.\n")
        print("| Work | irforge | clang | Figure | Target | Met |\n|---|---|---|---|---|---|")
        for name in names:
            for row in BENCHMARKS[name](bench):
                print(row.markdown(), flush=True)


if __name__ == "__main__":
    main()

"""Bitcode file to object file: through the service over HTTP, and with `clang -O2 -c`.

Both sides read the same file and write a new one, and their objects must be equal. clang's time
includes starting it. Ours includes the upload and the download, but not starting a client: the
connection is open, as in a build system that speaks HTTP. Taking turns leaves the service idle in
between, so a lone request finds its process already forked and warm; in the builds of many files
that preparation competes with the compiles.
"""

import itertools
import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from queue import SimpleQueue

from tests.support.programs import googletest, lua, sqlite

from .connection import Connection
from .harness import Bench, Row, race
from .memory import peak_resident_bytes

LOOP = Path(__file__).with_name("loop.c")
ROUTE = "/v1/compile/object"
_TARGET = 1.3

_serial = itertools.count()


def loop(bench: Bench) -> Iterator[Row]:
    module = bench.clang.bitcode(LOOP)
    with closing(Connection(bench.url)) as connection:
        ours = partial(_with_service, bench, connection, module)
        theirs = partial(_with_clang, bench, module)
        _check_equal([ours(cached=True)], [theirs()])
        hit = partial(ours, cached=True)
        for manner, streak in (("one request at a time", 1), ("ten in a row", 10)):
            rounds = 200 // streak
            yield race(f"a 12-line loop, not cached, {manner}", ours, theirs, rounds, 3, streak)
            yield race(f"the same, cached, {manner}", hit, theirs, rounds, 40, streak)


def projects(bench: Bench) -> Iterator[Row]:
    for name, program in (("Lua (C)", lua()), ("GoogleTest (C++)", googletest())):
        modules = sorted(program.bitcode(bench.clang).values(), key=os.path.getsize, reverse=True)
        ours = partial(_build_with_service, bench, modules)
        theirs = partial(_build_with_clang, bench, modules)
        _check_equal(ours(), theirs())
        yield race(f"all of {name}, two at a time", ours, theirs, rounds=5, target=_TARGET)


def sqlite_as_one_module(bench: Bench) -> Iterator[Row]:
    module = sqlite().bitcode(bench.clang)["sqlite3.c"]
    ours = partial(_build_with_service, bench, [module])
    theirs = partial(_build_with_clang, bench, [module])
    objects: list[Path] = []
    our_peak = peak_resident_bytes(lambda: objects.extend(ours()))
    their_peak = peak_resident_bytes(lambda: objects.extend(theirs()))
    _check_equal(objects[:1], objects[1:])

    yield race("SQLite as one module", ours, theirs, rounds=2, target=_TARGET)
    ratio = our_peak / their_peak
    yield Row(
        "the same, peak resident memory of the job's process",
        f"{our_peak >> 20} MiB",
        f"{their_peak >> 20} MiB",
        f"{ratio:.2f}x as much",
        "at most 1.2x",
        ratio <= 1.2,
    )


def _build_with_service(bench: Bench, modules: Sequence[Path]) -> list[Path]:
    """Each build opens its own connections: the server would drop them during clang's turn."""
    idle: SimpleQueue[Connection] = SimpleQueue()

    def compile_one(module: Path) -> Path:
        connection = idle.get()
        try:
            return _with_service(bench, connection, module)
        finally:
            idle.put(connection)

    with closing(Connection(bench.url)) as first, closing(Connection(bench.url)) as second:
        idle.put(first)
        idle.put(second)
        return _two_at_a_time(compile_one, modules)


def _build_with_clang(bench: Bench, modules: Sequence[Path]) -> list[Path]:
    return _two_at_a_time(partial(_with_clang, bench), modules)


def _two_at_a_time(compile_one: Callable[[Path], Path], modules: Sequence[Path]) -> list[Path]:
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(compile_one, modules))


def _with_service(bench: Bench, connection: Connection, module: Path, cached: bool = False) -> Path:
    """LLVM ignores a word after the end of bitcode, and the cache key does not.

    So a new word makes a true miss, with the lookup and the store that `cache=false` would skip.
    """
    serial = next(_serial)
    padding = b"" if cached else serial.to_bytes(4)
    output = bench.scratch / f"{serial}.o"
    output.write_bytes(connection.post(ROUTE, module.read_bytes() + padding))
    return output


def _with_clang(bench: Bench, module: Path) -> Path:
    output = bench.scratch / f"{next(_serial)}.o"
    subprocess.run([bench.clang.command, "-O2", "-c", module, "-o", output], check=True)
    return output


def _check_equal(ours: Sequence[Path], theirs: Sequence[Path]) -> None:
    if [path.read_bytes() for path in ours] != [path.read_bytes() for path in theirs]:
        raise RuntimeError("our objects differ from clang's, so the times would not compare")

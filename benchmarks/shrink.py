"""Shrunk objects beside those of `clang -Oz`. Each shrunk program must pass its workload."""

import time
from base64 import b64decode
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from irforge import Client
from irforge.models import CompileResult
from tests.support import programs
from tests.support.platforms import PLATFORMS
from tests.support.programs import Program, run, write_objects

from .client_time import farm_seconds
from .harness import Bench, duration

_HEADER = (
    "| Program | Target | `clang -Oz` | Shrunk | Saved | Bytes saved when linked | Trials "
    "| CPU time |\n|---|---|---|---|---|---|---|---|"
)
_WASI_LACKS = Path(__file__).with_name("wasi_lacks")
_ONLY_TO_COMPILE = (
    f"-I{_WASI_LACKS}",
    "-includesetjmp.h",
    "-ULUA_USE_LINUX",
    "-D_WASI_EMULATED_SIGNAL",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-D_WASI_EMULATED_MMAN",
)


def _sqlite() -> Program:
    program = programs.sqlite()
    return replace(program, flags=(*program.flags, "-DSQLITE_OMIT_LOAD_EXTENSION"))


class Subject(NamedTuple):
    name: str
    fetch: Callable[[], Program]
    driver: str = "clang"


class Sizes(NamedTuple):
    total: int
    without_unwinding: int
    linked: int


SQLITE = Subject("SQLite", _sqlite)
LUA = Subject("Lua", programs.lua)
GOOGLETEST = Subject("GoogleTest", programs.googletest, "clang++")


def on_x86(bench: Bench) -> Iterator[str]:
    return _table(bench, "x86-64")


def on_others(bench: Bench) -> Iterator[str]:
    return _table(bench, "wasm", "Thumb", "AArch64")


def one_file(bench: Bench) -> Iterator[str]:
    yield "| File | Lines | Trials | Saved | Time |\n|---|---|---|---|---|"
    lua, leveldb = programs.lua().sources[0].parent, programs.leveldb()
    of_leveldb = (f"-I{leveldb}", f"-I{leveldb}/include", "-DLEVELDB_PLATFORM_POSIX", "-DOS_LINUX")
    for source, flags in (
        (lua / "lparser.c", ()),
        (lua / "lvm.c", ()),
        (leveldb / "db/version_set.cc", of_leveldb),
    ):
        module = bench.clang.bitcode(source, *flags, "-Oz")
        start = time.perf_counter()
        found = _shrink(bench, module).shrink
        taken = duration(time.perf_counter() - start)
        lines = len(source.read_text().splitlines())
        saved = _saved(found.before, found.after)
        yield f"| `{source.name}` | {lines:,} | {found.trials} | {saved} | {taken} |"


def _table(bench: Bench, *targets: str) -> Iterator[str]:
    yield _HEADER
    for target in targets:
        for subject in (LUA, GOOGLETEST, SQLITE):
            yield _row(bench, subject, target)


def _row(bench: Bench, subject: Subject, target: str) -> str:
    program, platform = subject.fetch(), PLATFORMS[target]
    links = target != "wasm" or subject is SQLITE
    flags = ("-Oz", *platform.flags)
    modules = program.bitcode(bench.clang, *flags, *(() if links else _ONLY_TO_COMPILE)).values()
    theirs = [bench.clang.reference_object(each, *flags) for each in modules]
    start = farm_seconds()
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(partial(_shrink, bench), modules))
    minutes = (farm_seconds() - start) / 60

    def sizes(objects: list[bytes]) -> Sizes:
        folder = Path(mkdtemp(dir=bench.scratch))
        paths, of_program = write_objects(objects, folder), 0
        if links:
            linked = platform.link(objects, folder, "-lm", driver=subject.driver)
            assert platform.run(linked, program.arguments) == program.output
            of_program = _size(bench, [linked])
        total = _size(bench, paths)
        return Sizes(total, total - _unwind_tables(bench, paths), of_program)

    before = sizes([path.read_bytes() for path in theirs])
    after = sizes([b64decode(result.outputs["object"]) for result in results])
    saved = _saved(before.total, after.total)
    if target == "x86-64":  # A frame pointer makes its unwind tables much smaller.
        saved += f" ({_saved(before.without_unwinding, after.without_unwinding)})"
    when_linked = f"{before.linked - after.linked:,}" if links else "not linked"
    trials = sum(result.shrink.trials for result in results)
    return (
        f"| {subject.name} | {target} | {before.total:,} | {after.total:,} | {saved} "
        f"| {when_linked} | {trials:,} | {minutes:.1f} min |"
    )


def _shrink(bench: Bench, module: Path) -> CompileResult:
    with Client(bench.url) as client:
        return client.shrink(module.read_bytes(), cache=False)


def _size(bench: Bench, files: Iterable[Path]) -> int:
    """Code and data."""
    text, data, *_ = run(f"llvm-size-{bench.clang.version}", "-t", *files).splitlines()[-1].split()
    return int(text) + int(data)


def _unwind_tables(bench: Bench, files: Iterable[Path]) -> int:
    sections = run(f"llvm-size-{bench.clang.version}", "-A", *files).splitlines()
    return sum(int(line.split()[1]) for line in sections if line.startswith(b".eh_frame"))


def _saved(before: int, after: int) -> str:
    return f"{1 - after / before:.1%}"

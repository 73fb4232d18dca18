"""`split=true` over HTTP beside `clang -O2 -c`, on the same bitcode."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache, partial
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from typing import NamedTuple

from irforge.models import CompileOptions
from irforge_engine.compiler import Compiler
from irforge_engine.installations import select_installations
from irforge_engine.split import Splitter
from irforge_farm.settings import Settings
from tests.support import programs
from tests.support.edits import random_edits
from tests.support.programs import UNOPTIMIZED, Program, run

from .connection import Connection
from .harness import Bench, Row, makespan, seconds_taken

WORKLOADS = Path(__file__).with_name("workloads")
ROUTE = "/v1/compile/object?split=true"


class Subject(NamedTuple):
    name: str
    fetch: Callable[[], Program]
    workload: Path
    target: float | None = None


SUBJECTS = (
    Subject("SQLite", programs.sqlite, WORKLOADS / "queries.c", 2.2),
    Subject("Lua", programs.lua_as_one_file, WORKLOADS / "mixed.lua"),
    Subject("GoogleTest", programs.googletest_as_one_file, WORKLOADS / "assertions.cc"),
)


class Build(NamedTuple):
    seconds: float
    code: Path


def cold(bench: Bench) -> Iterator[Row]:
    for subject in SUBJECTS:
        module = _bitcode(bench, subject.fetch())
        ours, theirs = _first_split(bench, module), _whole(bench, module)
        yield Row.of_times(subject.name, ours.seconds, theirs.seconds, subject.target)


def many_cores(bench: Bench) -> Iterator[str]:
    """The plan and the join as measured, and each part's own time, dealt out largest first."""
    yield "| Module | Parts | Plan and join | All parts | Longest | 16 cores | 64 cores |"
    yield "|---|---|---|---|---|---|---|"
    [installation] = select_installations([f"llvm-{bench.clang.version}"])
    options = CompileOptions(emit=("object",), split=True)
    with Compiler(installation, Settings()) as compiler:
        for subject in SUBJECTS:
            module = _bitcode(bench, subject.fetch())
            plan = Splitter(compiler, module.read_bytes, options).begin()
            of_parts = CompileOptions.model_validate_json(plan.options)
            times = [
                seconds_taken(partial(compiler.compile, part, of_parts))
                for part in sorted(plan.parts, key=len, reverse=True)
            ]
            _first_split(bench, module)
            # Padding makes a new request, all of whose parts hit.
            padded = [module.read_bytes() + bytes([number, 0, 0, 0]) for number in range(3)]
            serial = median(seconds_taken(partial(_post, bench, each)) for each in padded)
            theirs = _whole(bench, module).seconds
            speeds = [f"{theirs / (serial + makespan(times, n)):.1f}x" for n in (16, 64)]
            spans = [f"{seconds:.2f} s" for seconds in (serial, sum(times), max(times))]
            yield f"| {' | '.join([subject.name, str(len(times)), *spans, *speeds])} |"


def edits(bench: Bench) -> Iterator[Row]:
    """clang's time does not depend on the edit, so it is measured on the original."""
    sqlite = programs.sqlite()
    [original, _] = sqlite.sources
    source = bench.scratch / original.name
    for manner, flags, shift_lines, count, target in (
        ("within a line", (), False, 15, 25),
        ("that add lines", (), True, 5, None),
        ("within a line, `-g`", ("-g",), False, 5, None),
        ("that add lines, `-g`", ("-g",), True, 5, 6),
    ):
        unedited = bench.clang.bitcode(original, *sqlite.flags, *flags)
        _first_split(bench, unedited)
        theirs = _whole(bench, unedited).seconds
        # Under the original's name and folder, which are in every part.
        place = (f"-fdebug-compilation-dir={original.parent}", source.name)
        front_end = (bench.clang.command, *UNOPTIMIZED, *flags, *place, "-o-")
        ours = []
        seed = 1 + shift_lines  # The same edit on a line of its own would find its part cached.
        found = random_edits(bench.clang, original, sqlite.flags, seed, shift_lines=shift_lines)
        for edit in islice(found, count):
            source.write_text(edit.text)
            ours.append(seconds_taken(partial(_post, bench, run(*front_end, cwd=source.parent))))
        yield Row.of_times(f"median of {count} edits {manner}", median(ours), theirs, target)
        yield Row.of_times("the worst of them", max(ours), theirs, None)


def code_quality(bench: Bench) -> Iterator[str]:
    yield "| Program | Run time, split / whole | Size, the same | Targets | Met | Size with `-g` |"
    yield "|---|---|---|---|---|---|"
    for subject in SUBJECTS:
        program = subject.fetch()
        module = _bitcode(bench, program)
        driver, arguments = [], [subject.workload]
        if subject.workload.suffix != ".lua":
            workload = bench.clang.bitcode(subject.workload, *program.flags)
            driver, arguments = [bench.clang.reference_object(workload)], []
        ours, theirs = _link_both(bench, module, driver)
        if run(ours, *arguments) != run(theirs, *arguments):
            raise RuntimeError(f"{subject.name} prints something else when it is split")
        # Back to back, so that a change in the machine's load falls on both.
        time = median(
            seconds_taken(partial(run, ours, *arguments))
            / seconds_taken(partial(run, theirs, *arguments))
            for _ in range(25)
        )
        size = _size_ratio(ours, theirs)
        met = "yes" if time <= 1.03 and size <= 1.1 else "**no**"
        debug = _size_ratio(*_link_both(bench, _bitcode(bench, program, "-g"), driver))
        yield f"| {subject.name} | {time:.3f} | {size:.3f} | 1.03, 1.10 | {met} | {debug:.3f} |"


def _link_both(bench: Bench, module: Path, driver: list[Path]) -> list[Path]:
    return [
        bench.clang.link([build(bench, module).code, *driver], bench.scratch / name)
        for name, build in (("ours", _first_split), ("theirs", _whole))
    ]


def _size_ratio(ours: Path, theirs: Path) -> float:
    return ours.stat().st_size / theirs.stat().st_size


def _bitcode(bench: Bench, program: Program, *flags: str) -> Path:
    return bench.clang.bitcode(program.sources[0], *program.flags, *flags)


@cache
def _first_split(bench: Bench, module: Path) -> Build:
    """It is cold, and leaves the parts cached for the other tables."""
    code, content = Path(mkdtemp(dir=bench.scratch), "split.o"), module.read_bytes()
    return Build(seconds_taken(lambda: code.write_bytes(_post(bench, content))), code)


@cache
def _whole(bench: Bench, module: Path) -> Build:
    code = Path(mkdtemp(dir=bench.scratch), "whole.o")
    command = (bench.clang.command, "-O2", "-c", module, "-o", code)
    return Build(seconds_taken(partial(run, *command)), code)


def _post(bench: Bench, module: bytes) -> bytes:
    with closing(Connection(bench.url)) as connection:
        return connection.post(ROUTE, module)

"""`split=true` over HTTP beside `clang -O2 -c`, on the same bitcode."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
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
from .harness import Bench, Row, makespan, race, seconds_taken

WORKLOADS = Path(__file__).with_name("workloads")
ROUTE = "/v1/compile/object?split=true"


class Subject(NamedTuple):
    name: str
    fetch: Callable[[], Program]
    workload: Path
    target: float | None = None


SUBJECTS = (
    Subject("SQLite", programs.sqlite, WORKLOADS / "queries.c", 1.5),
    Subject("Lua", programs.lua_as_one_file, WORKLOADS / "mixed.lua"),
    Subject("GoogleTest", programs.googletest_as_one_file, WORKLOADS / "assertions.cc"),
)


def cold(bench: Bench) -> Iterator[Row]:
    for subject in SUBJECTS:
        module = _bitcode(bench, subject.fetch())
        ours = partial(_post, bench, module.read_bytes(), "&cache=false")
        yield race(subject.name, ours, partial(_clang, bench, module), 3, subject.target)


def many_cores(bench: Bench) -> Iterator[str]:
    """The plan and the join as measured, and each part's own time, dealt out largest first."""
    yield "| Module | Parts | Plan and join | All parts | Longest | 16 cores | 64 cores |"
    yield "|---|---|---|---|---|---|---|"
    [installation] = select_installations([f"llvm-{bench.clang.version}"])
    options = CompileOptions(emit=("object",), split=True)
    with Compiler(installation, Settings()) as compiler:
        for subject in SUBJECTS:
            module = _bitcode(bench, subject.fetch())
            content = module.read_bytes()
            plan = Splitter(compiler, module.read_bytes, options).begin()
            of_parts = CompileOptions.model_validate_json(plan.options)
            times = [
                seconds_taken(partial(compiler.compile, part, of_parts))
                for part in sorted(plan.parts, key=len, reverse=True)
            ]
            _post(bench, content)
            serial = seconds_taken(partial(_post, bench, content + bytes(4)))  # All parts hit.
            theirs = seconds_taken(partial(_clang, bench, module))
            speeds = [f"{theirs / (serial + makespan(times, n)):.1f}x" for n in (16, 64)]
            spans = [f"{seconds:.2f} s" for seconds in (serial, sum(times), max(times))]
            yield f"| {' | '.join([subject.name, str(len(times)), *spans, *speeds])} |"


def edits(bench: Bench) -> Iterator[Row]:
    """clang's time does not depend on the edit, so it is measured on the first and the last."""
    sqlite = programs.sqlite()
    source = bench.scratch / "sqlite3.c"
    module = source.with_suffix(".bc")
    for manner, flags, shift_lines, count, target in (
        ("within a line", (), False, 20, 8),
        ("that add lines", (), True, 9, None),
        ("within a line, `-g`", ("-g",), False, 9, None),
        ("that add lines, `-g`", ("-g",), True, 9, None),
    ):
        front_end = partial(run, bench.clang.command, *UNOPTIMIZED, *flags, source, "-o", module)
        source.write_bytes(sqlite.sources[0].read_bytes())
        front_end()
        _post(bench, module.read_bytes())
        ours, theirs = [], []
        found = random_edits(bench.clang, sqlite.sources[0], (), seed=1, shift_lines=shift_lines)
        for number, edit in enumerate(islice(found, count)):
            source.write_text(edit.text)
            front_end()
            ours.append(seconds_taken(partial(_post, bench, module.read_bytes())))
            if number in (0, count - 1):
                theirs.append(seconds_taken(partial(_clang, bench, module)))
        yield Row.of_times(
            f"median of {count} edits {manner}", median(ours), median(theirs), target
        )
        yield Row.of_times("the worst of them", max(ours), median(theirs), None)


def code_quality(bench: Bench) -> Iterator[str]:
    yield "| Program | Run time, split / whole | Size, split / whole | Targets | Met |"
    yield "|---|---|---|---|---|"
    for subject in SUBJECTS:
        program = subject.fetch()
        module = _bitcode(bench, program)
        split = bench.scratch / "split.o"
        split.write_bytes(_post(bench, module.read_bytes()))
        driver, arguments = [], [subject.workload]
        if subject.workload.suffix != ".lua":
            workload = bench.clang.bitcode(subject.workload, *program.flags)
            driver, arguments = [bench.clang.reference_object(workload)], []
        ours, theirs = (
            bench.clang.link([code, *driver], bench.scratch / name)
            for name, code in (("ours", split), ("theirs", bench.clang.reference_object(module)))
        )
        if run(ours, *arguments) != run(theirs, *arguments):
            raise RuntimeError(f"{subject.name} prints something else when it is split")
        # Back to back, so that a change in the machine's load falls on both.
        time = median(
            seconds_taken(partial(run, ours, *arguments))
            / seconds_taken(partial(run, theirs, *arguments))
            for _ in range(60)
        )
        size = ours.stat().st_size / theirs.stat().st_size
        met = "yes" if time <= 1.03 and size <= 1.1 else "**no**"
        yield f"| {subject.name} | {time:.3f} | {size:.3f} | 1.03, 1.10 | {met} |"


def _bitcode(bench: Bench, program: Program) -> Path:
    return bench.clang.bitcode(program.sources[0], *program.flags)


def _post(bench: Bench, module: bytes, query: str = "") -> bytes:
    with closing(Connection(bench.url)) as connection:
        return connection.post(ROUTE + query, module)


def _clang(bench: Bench, module: Path) -> None:
    output = bench.scratch / "whole.o"
    subprocess.run([bench.clang.command, "-O2", "-c", module, "-o", output], check=True)

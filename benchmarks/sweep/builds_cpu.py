"""What whole compiles and ThinLTO links through the launcher cost in CPU, here and on the farm."""

import itertools
from collections.abc import Iterator
from pathlib import Path

from tests.support import builds
from tests.support.launcher import LAUNCHER

from ..client_time import farm_seconds, time_build
from ..harness import Bench, duration
from ..links import generated_link
from .inputs import SIZES, TEMPLATES, C
from .timing import head, line

_FILES = {"small": 10, "usual": 3, "10x": 1}
_MODULES = (4, 20, 100)


def builds_cpu(bench: Bench) -> Iterator[str]:
    sides = ("Cold, client", "Cold, farm", "Cached, client", "Cached, farm")
    yield head("Work", "Size", "clang or LLD", *sides)
    for family, size in itertools.product((C, TEMPLATES), SIZES):
        compile = f"{bench.clang.command} -O2 {' '.join(family.flags)} -c -o a.o"
        source, commands = family.source(bench, size), []
        for number in range(_FILES[size]):
            copy = source.with_stem(f"{source.stem}_{number}")
            copy.write_text(f"{source.read_text()}int copy_{number};")
            commands.append(f"{compile} {copy}")
        yield line(f"Compile {family.name}", size, *_cells(bench, commands, bench.scratch))
    for count in _MODULES:
        folder = bench.scratch / f"cpu-of-{count}"
        command = generated_link(bench, folder, count)
        yield line("Link", f"{count} modules", *_cells(bench, [command], folder))


def _cells(bench: Bench, commands: list[str], folder: Path) -> list[str]:
    """For each command. Each turn starts a helper, whose CPU counts as the client's."""
    env = builds.launcher_settings(bench.url, bench.scratch / "launcher-cpu")
    seconds = [time_build(" && ".join(commands), folder, {})[1]]
    for _ in ("cold", "cached"):
        before = farm_seconds()
        _, client = time_build(" && ".join(f"{LAUNCHER} {c}" for c in commands), folder, env)
        seconds += [client, farm_seconds() - before]
    return [duration(each / len(commands)) for each in seconds]

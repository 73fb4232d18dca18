"""One uncached object through each interface, beside `clang -O2 -c`."""

import itertools
import subprocess
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from statistics import median

import orjson

from irforge import Client
from irforge.models import CompileOptions
from tests.support import builds, farm
from tests.support.launcher import LAUNCHER
from tests.support.programs import run

from ..harness import Bench, seconds_taken
from .inputs import FAMILIES, SIZES, TEMPLATES, C, Family
from .timing import against, head, in_turns, line, post, unseen

_serial = itertools.count(1)


def interfaces(bench: Bench) -> Iterator[str]:
    ours = ("REST", "Client", "CLI", "CLI, no service")
    yield head("Input", "Size", "clang", *ours, "Outside LLVM", "Allowed")
    with Client(bench.url) as client:
        for family, size in itertools.product(FAMILIES, SIZES):
            yield line(family.name, size, *_cells(bench, client, family.bitcode(bench, size)))


def command_line(bench: Bench, module: Path, *flags: str, local: bool = False) -> None:
    given = bench.scratch / "given.bc"
    given.write_bytes(unseen(module))
    subprocess.run(
        [farm.IRFORGE, "compile", given, "-o", bench.scratch / "out.o", *flags],
        env=farm.environment({} if local else {"IRFORGE_URL": bench.url}),
        stderr=subprocess.DEVNULL,
        check=True,
    )


def _cells(bench: Bench, client: Client, module: Path) -> list[str]:
    requests: list[tuple[bytes, float]] = []

    def rest() -> None:
        body = unseen(module)
        requests.append((body, seconds_taken(lambda: post(bench, "/v1/compile/object", body))))

    times = in_turns(
        [
            lambda: run(bench.clang.command, "-O2", "-c", module, "-o", bench.scratch / "out.o"),
            rest,
            lambda: client.compile_to("object", unseen(module), CompileOptions()),
            lambda: command_line(bench, module),
            lambda: command_line(bench, module, local=True),
        ]
    )
    inside = [_milliseconds_in_llvm(bench, body) for body, _ in requests]
    outside = median(1000 * total - ms for (_, total), ms in zip(requests, inside, strict=True))
    allowed = 3 + 0.05 * median(inside)
    mark = "**" * (outside > allowed)
    return [*against(*times), f"{mark}{outside:.1f} ms{mark}", f"{allowed:.1f} ms"]


def _milliseconds_in_llvm(bench: Bench, module: bytes) -> float:
    request = {"module": sha256(module).hexdigest(), "emit": ["object"]}
    return sum(orjson.loads(post(bench, "/v1/compile", orjson.dumps(request)))["timings"].values())


def launcher(bench: Bench) -> Iterator[str]:
    yield head("Source", "Size", "clang", "REST", "Launcher, cold", "Launcher, warm")
    for family, size in itertools.product((C, TEMPLATES), SIZES):
        yield line(family.name, size, *_from_source(bench, family, size))


def _from_source(bench: Bench, family: Family, size: str) -> list[str]:
    source = family.source(bench, size)
    command = [bench.clang.command, "-O2", *family.flags, "-c", source, "-o", bench.scratch / "a.o"]
    env = farm.environment(builds.launcher_settings(bench.url, bench.scratch / "launcher"))
    route = f"/v1/compile/object?language={'c' if family is C else 'c%2B%2B'}"
    route += "".join(f"&clang_options={flag}" for flag in family.flags)

    def launch(seed: int) -> None:
        renamed = f"-Dreport=report{seed}" if family is C else f"-DRow=Row{seed}"
        subprocess.run([LAUNCHER, *command, renamed], env=env, check=True)

    launch(0)
    times = in_turns(
        [
            lambda: run(*command),
            lambda: post(bench, route, f"{source.read_text()}// {next(_serial)}".encode()),
            lambda: launch(next(_serial)),
            lambda: launch(0),
        ]
    )
    return against(*times)

"""ThinLTO links through irforge-cc, beside the same link within LLD. The programs must be equal."""

import json
import shlex
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil

from tests.support import builds, programs
from tests.support.launcher import LAUNCHER

from .client_time import Times, time_build
from .harness import Bench, duration, makespan

_LINK = "-O2 -flto=thin -fuse-ld=lld"
_GREP = """fn main() {
    let pattern = regex::Regex::new(&stats::mean(&numbers::squares(100)).to_string()).unwrap();
    println!("{}", std::env::args().filter(|word| pattern.is_match(word)).count());
}
"""
_DEBIANS_CRATES = """[source]
crates-io.replace-with = "debian"
debian.directory = "/usr/share/cargo/registry"
"""


class Subject(NamedTuple):
    name: str
    copy: Callable[[Path], object]
    compile: Callable[[Bench, Path], str]
    """Answers the command that links `program`."""
    edit: tuple[str, str, str]
    """A file, and a change within one of its functions."""


def _copy_lua(folder: Path) -> None:
    shutil.copytree(programs.lua().sources[0].parent, folder)


def _compile_lua(bench: Bench, folder: Path) -> str:
    clang = bench.clang.command
    builds.shell(f"ls l*.c | xargs -P2 -n4 {clang} -O2 -flto=thin -DLUA_USE_LINUX -c", folder)
    return f"{clang} {_LINK} l*.o -lm -o program"


def _copy_googletest(folder: Path) -> None:
    shutil.copytree("/usr/src/googletest/googletest", folder)
    (folder / "src/gtest-all.cc").unlink()


def _compile_googletest(bench: Bench, folder: Path) -> str:
    clang = f"clang++-{bench.clang.version}"
    sources = "src/*.cc samples/sample[124]{,_unittest}.cc"
    builds.shell(f"ls {sources} | xargs -P2 -n1 {clang} -O2 -flto=thin -I. -Iinclude -c", folder)
    return f"{clang} {_LINK} *.o -o program"


def _copy_rust(folder: Path) -> None:
    """The manual's workspace, with the regex crates."""
    shutil.copytree(Path(__file__).parents[1] / "examples/workspace", folder)
    (folder / "mean/src/main.rs").write_text(_GREP)
    with (folder / "mean/Cargo.toml").open("a") as manifest:
        manifest.write('regex = "1"\n')
    (folder / ".cargo").mkdir()
    (folder / ".cargo/config.toml").write_text(_DEBIANS_CRATES)


def _compile_rust(bench: Bench, folder: Path) -> str:
    flags = f"-Clinker-plugin-lto -Clinker={bench.clang.command} -Clink-arg=-fuse-ld=lld"
    printed = builds.shell(
        "cargo rustc -q --release -p mean -- -Csave-temps --print link-args",
        folder,
        {"RUSTFLAGS": f"{flags} -Clink-arg=-flto=thin"},
    )
    words = shlex.split(printed)
    return shlex.join([*words[words.index(bench.clang.command) :], "-o", "program"])


SUBJECTS = (
    Subject("Lua", _copy_lua, _compile_lua, ("lstrlib.c", "(lua_Integer)l);", "-1);")),
    Subject(
        "GoogleTest",
        _copy_googletest,
        _compile_googletest,
        ("samples/sample1.cc", "int result = 1;", "int result = 2;"),
    ),
    Subject("Rust", _copy_rust, _compile_rust, ("numbers/src/lib.rs", "n * n", "n * n + 1")),
)


def beside_lld(bench: Bench) -> Iterator[str]:
    yield (
        "| Program | In LLD | Cold, of that time | Client's CPU, of LLD's | 16 cores | 64 cores "
        "| A fresh runner | After an edit | Back ends run |"
    )
    yield "|---" * 9 + "|"
    for subject in SUBJECTS:
        httpx.delete(f"{bench.url}/v1/cache", timeout=60).raise_for_status()
        first, second = (bench.scratch / subject.name / name for name in ("first", "second"))
        for folder in (first, second):
            subject.copy(folder)
        command = subject.compile(bench, first)
        (plain, plain_cpu), (cold, cold_cpu), modules = _link(bench, command, first)
        back_ends = _back_end_seconds(command, first)
        (again, _), (cached, _), run = _link(bench, subject.compile(bench, second), second)
        if run:
            raise RuntimeError(f"{run} of {subject.name}'s back ends missed in another folder")
        name, old, new = subject.edit
        (second / name).write_text((second / name).read_text().replace(old, new, 1))
        (edited, _), (partly, _), run = _link(bench, subject.compile(bench, second), second)
        cells = [
            subject.name,
            duration(plain),
            f"{cold / plain:.2f}x",
            f"{cold_cpu / plain_cpu:.1%}",
            *(f"{plain / (cached + makespan(back_ends, n)):.1f}x as fast" for n in (16, 64)),
            f"{again / cached:.1f}x as fast",
            f"{edited / partly:.1f}x as fast",
            f"{run} of {modules}",
        ]
        yield f"| {' | '.join(cells)} |"


def sizes(bench: Bench) -> Iterator[str]:
    yield "| Modules | In LLD | Cold | Client's CPU | Client's memory |\n|---|---|---|---|---|"
    for count in (200, 2000):
        folder = bench.scratch / f"modules-{count}"
        command = generated_link(bench, folder, count)
        (plain, _), (cold, cpu), _ = _link(bench, command, folder)
        httpx.delete(f"{bench.url}/v1/cache", timeout=60).raise_for_status()
        memory = _peak_bytes(f"{LAUNCHER} {command}", folder, _fresh_runner(bench))
        spans = " | ".join(map(duration, (plain, cold, cpu)))
        yield f"| {count:,} | {spans} | {memory >> 20} MiB |"


def generated_link(bench: Bench, folder: Path, count: int) -> str:
    """Makes modules of one function each, and answers the command that links them."""
    folder.mkdir()
    for n in range(count):
        work = f"for (int i = 0; i < x % 7; i++) x = x * {count + n} + f{n // 2}(x / 9);"
        (folder / f"{n}.c").write_text(
            f"unsigned f{n // 2}(unsigned); unsigned f{n}(unsigned x) {{ {work} return x; }}"
        )
    clang = bench.clang.command
    builds.shell(f"ls *.c | xargs -P2 -n50 {clang} -O2 -fPIC -flto=thin -c", folder)
    return f"{clang} {_LINK} -shared *.o -o program"


def _fresh_runner(bench: Bench) -> dict:
    shutil.rmtree(bench.scratch / "local", ignore_errors=True)
    return builds.launcher_settings(bench.url, bench.scratch / "local")


def _link(bench: Bench, command: str, folder: Path) -> tuple[Times, Times, int]:
    """Within LLD, and then through the launcher. Last comes the number of back ends that ran."""
    env, program = _fresh_runner(bench), folder / "program"
    theirs, expected = time_build(command, folder, {}), program.read_bytes()
    program.unlink()
    ours, counts = time_build(f"{LAUNCHER} {command}", folder, env), builds.counts(env)
    if counts["fallbacks"] or program.read_bytes() != expected:
        raise RuntimeError(f"`{command}` ran locally, or made another program: {counts}")
    return theirs, ours, counts["remote compiles"]


def _back_end_seconds(command: str, folder: Path) -> list[float]:
    """Longest first."""
    builds.shell(f"{command} -Wl,--time-trace=trace.json", folder)
    events = json.loads((folder / "trace.json").read_text())["traceEvents"]
    back_ends = (each for each in events if each["name"].startswith("Run ThinLTO backend thread"))
    return sorted((each["dur"] / 1e6 for each in back_ends), reverse=True)


def _peak_bytes(command: str, folder: Path, env: dict) -> int:
    """Of the launcher, its helper and LLD together."""
    farm, peak = {each.pid for each in psutil.Process().children()}, 0
    with ThreadPoolExecutor() as pool:
        link = pool.submit(time_build, command, folder, env)
        while wait([link], 0.05).not_done:
            with suppress(psutil.Error):
                tops = [each for each in psutil.Process().children() if each.pid not in farm]
                ours = [*tops, *(child for top in tops for child in top.children(recursive=True))]
                peak = max(peak, sum(each.memory_info().rss for each in ours))
        link.result()
    return peak

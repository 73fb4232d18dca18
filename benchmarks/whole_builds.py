"""Real projects at `-O2 -g` and -j2: plain clang, irforge-cc, ccache and distcc, on these cores.

A cold build has empty caches. A fresh runner has an empty local cache and a new checkout, while
the farm, or ccache's shared storage, has every result.
"""

import getpass
import shutil
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import httpx

from tests.support import builds, farm, programs
from tests.support.launcher import LAUNCHER
from tests.support.programs import Clang

from .client_time import farm_seconds, time_build
from .harness import Bench

_PUMP = "distcc in pump mode"
_UNUSED = "\nint declared_but_never_used(void);\n"


Times = tuple[float, float, float]
"""Seconds by the clock, of the client's CPU, and of the farm's or distccd's."""


class Project(NamedTuple):
    sources: Path
    prepare: Callable[[Path, str, str], str]
    """Given the checkout, the launcher and the flags, it answers the command that builds."""
    common_header: str


def lua(bench: Bench) -> Iterator[str]:
    def prepare(_: Path, launcher: str, flags: str) -> str:
        # Without the makefile's -march=native, for which distcc compiles everything locally.
        compiler = f"{launcher} {bench.clang.command}"
        return f"make -j2 o CC='{compiler}' CFLAGS='-Wall -std=c99 -DLUA_USE_LINUX {flags}'"

    return _table(bench, Project(programs.lua().sources[0].parent, prepare, "lua.h"), rounds=3)


def googletest(bench: Bench) -> Iterator[str]:
    def prepare(checkout: Path, launcher: str, flags: str) -> str:
        version = bench.clang.version
        builds.shell(
            f"cmake -B build -G Ninja -DCMAKE_CXX_FLAGS='{flags}' "
            f"-DCMAKE_C_COMPILER=clang-{version} -DCMAKE_CXX_COMPILER=clang++-{version} "
            f"-DCMAKE_CXX_COMPILER_LAUNCHER={launcher}",
            checkout,
        )
        return "ninja -C build -j2"

    header = "googletest/include/gtest/gtest.h"
    return _table(bench, Project(Path("/usr/src/googletest"), prepare, header), rounds=1)


def leveldb(bench: Bench) -> Iterator[str]:
    def prepare(checkout: Path, launcher: str, flags: str) -> str:
        sources = [path.relative_to(checkout) for path in sorted(checkout.glob("[dtu]*/*.cc"))]
        objects = [str(s.with_suffix(".o")) for s in sources if "test" not in s.name]
        compiler = f"{launcher} clang++-{bench.clang.version}"
        options = f"-std=c++17 -I. -Iinclude -DLEVELDB_PLATFORM_POSIX -DOS_LINUX -MD {flags}"
        objects = [name for name in objects if "bench" not in name]
        return f"make -f /dev/null -j2 CXX='{compiler}' CXXFLAGS='{options}' {' '.join(objects)}"

    project = Project(programs.leveldb(), prepare, "include/leveldb/slice.h")
    return _table(bench, project, rounds=1)


def _table(bench: Bench, project: Project, rounds: int) -> Iterator[str]:
    local, shared = bench.scratch / "local", bench.scratch / "shared"
    port = farm.free_port()
    env = builds.launcher_settings(bench.url, local) | {
        "CCACHE_DIR": local / "ccache",
        "CCACHE_REMOTE_STORAGE": f"file:{shared}",
        "DISTCC_DIR": bench.scratch,
        "DISTCC_HOSTS": f"127.0.0.1:{port}/2",
        "DISTCC_FALLBACK": "0",
        # Or else pump mode quietly preprocesses here when its include server fails.
        "DISTCC_TESTING_INCLUDE_SERVER": "1",
    }

    def build(launcher: str, place: str = "one", debug: bool = True, edit: bool = False) -> Times:
        checkout = bench.scratch / place
        for folder in (local, checkout):
            shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(project.sources, checkout)
        if edit:
            with (checkout / project.common_header).open("a") as header:
                header.write(_UNUSED)
        flags = f"-O2 {'-g' if debug else ''} -ffile-prefix-map={checkout}=."
        pump, launcher = launcher == "pump", launcher.replace("pump", "distcc")
        command = "distcc-pump " * pump + project.prepare(checkout, launcher, flags)
        hosts = {"DISTCC_HOSTS": env["DISTCC_HOSTS"] + ",cpp,lzo" * pump}
        time.sleep(1.1)  # ccache rightly distrusts files that have only just been written.
        before = farm_seconds()
        return *time_build(command, checkout, env | hosts), farm_seconds() - before

    def after_an_edit(launcher: str) -> Times:
        build(launcher, debug=False)
        return build(launcher, debug=False, edit=True)

    steps: dict[str, Callable[[], Times]] = {
        "clang": lambda: build(""),
        "irforge-cc, cold": lambda: build(LAUNCHER),
        "irforge-cc, a fresh runner": lambda: build(LAUNCHER),
        "irforge-cc, a fresh runner at another path": lambda: build(LAUNCHER, "another"),
        "ccache, cold": lambda: build("ccache"),
        "ccache, a fresh runner": lambda: build("ccache"),
        "distcc": lambda: build("distcc"),
        _PUMP: lambda: build("pump"),
        "irforge-cc, after an unused declaration, without -g": lambda: after_an_edit(LAUNCHER),
        "ccache, the same": lambda: after_an_edit("ccache"),
    }
    times: dict[str, list[Times]] = {name: [] for name in steps}
    with _distccd(bench, port) as daemon:
        daemon.wait_until(lambda: _listens(port))
        for _ in range(rounds):
            shutil.rmtree(shared, ignore_errors=True)
            httpx.delete(f"{bench.url}/v1/cache", timeout=60).raise_for_status()
            for name, step in steps.items():
                with suppress(*[subprocess.CalledProcessError] * (name == _PUMP)):
                    times[name].append(step())

    plain, plain_cpu, _ = map(median, zip(*times["clang"], strict=True))
    yield "| Build | Seconds | Of clang's time | Client's CPU, of clang's | Server's CPU |"
    yield "|---|---|---|---|---|"
    for name, runs in times.items():
        if not runs:
            yield f"| {name} | its include server failed | | | |"
            continue
        seconds, client, server = map(median, zip(*runs, strict=True))
        served = f"{server / plain_cpu:.1%}" if name.startswith(("irforge", "distcc")) else ""
        shares = f"{seconds / plain:.2f}x | {client / plain_cpu:.1%} | {served}"
        yield f"| {name} | {seconds:.2f} | {shares} |"


def _distccd(bench: Bench, port: int):
    """On loopback, and allowed to run nothing but clang."""
    version = Clang.newest().version
    allowed = bench.scratch / "compilers"
    allowed.write_text("".join(f"{shutil.which(f'{n}-{version}')}\n" for n in ("clang", "clang++")))
    bench.scratch.chmod(0o755)  # As root, distccd switches to another user.
    command = ["distccd", "--daemon", "--no-detach", "--log-stderr", "--jobs=2", "--nice=0"]
    command += ["--listen=127.0.0.1", "--allow=127.0.0.1", f"--port={port}"]
    command += ["--user=nobody"] * (getpass.getuser() == "root")
    return farm.running(command, {"DISTCC_CMDLIST": allowed})


def _listens(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False

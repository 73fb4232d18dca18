"""Lua and GoogleTest at -j2: plain clang, irforge-cc, ccache and distcc, all on these cores.

A cold build has empty caches. A warm one follows it in a clean folder at the same path.
"""

import getpass
import resource
import shutil
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median

import httpx

from tests.support import builds, farm
from tests.support.launcher import LAUNCHER
from tests.support.programs import Clang

from .harness import Bench

Prepare = Callable[[Path, str], str]
Times = tuple[float, float]
"""Seconds by the clock, and of the client's CPU."""


def lua(bench: Bench) -> Iterator[str]:
    def prepare(folder: Path, launcher: str) -> str:
        # Without the makefile's -march=native, for which distcc compiles everything locally.
        return f"{builds.prepare_lua(folder, launcher)} CFLAGS='-Wall -O2 $(MYCFLAGS)'"

    return _table(bench, prepare, rounds=3)


def googletest(bench: Bench) -> Iterator[str]:
    def prepare(folder: Path, launcher: str) -> str:
        return f"{builds.prepare_googletest(folder, launcher)} gtest gtest_main gmock gmock_main"

    return _table(bench, prepare, rounds=1)


def _table(bench: Bench, prepare: Prepare, rounds: int) -> Iterator[str]:
    folder, caches = bench.scratch / "build", bench.scratch / "caches"
    port = farm.free_port()
    env = builds.launcher_settings(bench.url, caches) | {
        "CCACHE_DIR": caches / "ccache",
        "DISTCC_DIR": bench.scratch,
        "DISTCC_HOSTS": f"127.0.0.1:{port}/2",
        "DISTCC_FALLBACK": "0",
    }

    def build(launcher: str) -> Times:
        shutil.rmtree(folder, ignore_errors=True)
        command = prepare(folder, launcher)
        time.sleep(1.1)  # Caches rightly distrust files that have only just been written.
        cpu, start = _children_cpu(), time.perf_counter()
        builds.shell(command, folder, env)
        return time.perf_counter() - start, _children_cpu() - cpu

    steps = {
        "clang": "",
        "irforge-cc, cold": LAUNCHER,
        "irforge-cc, warm": LAUNCHER,
        "ccache, cold": "ccache",
        "ccache, warm": "ccache",
        "distcc": "distcc",
    }
    times: dict[str, list[Times]] = {name: [] for name in steps}
    with _distccd(bench, port) as daemon:
        daemon.wait_until(lambda: _listens(port))
        for _ in range(rounds):
            shutil.rmtree(caches, ignore_errors=True)
            httpx.delete(f"{bench.url}/v1/cache").raise_for_status()
            for name, launcher in steps.items():
                times[name].append(build(launcher))

    medians = {name: [*map(median, zip(*runs, strict=True))] for name, runs in times.items()}
    plain, plain_cpu = medians["clang"]
    yield "| Build | Seconds | Of clang's time | Client's CPU, of clang's |\n|---|---|---|---|"
    for name, (seconds, cpu) in medians.items():
        yield f"| {name} | {seconds:.2f} | {seconds / plain:.2f}x | {cpu / plain_cpu:.0%} |"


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


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime

"""A build comes out right whatever dies under it, and a distant farm costs it few round trips."""

import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest

from tests.support import cluster, farm
from tests.support.builds import counts, launcher_settings, shell
from tests.support.launcher import LAUNCHER, Project
from tests.support.programs import Clang
from tests.support.wire import wire

UNITS = 8
CLANG = Clang.newest().command
ONE_TOOLCHAIN = f"llvm-{Clang.newest().version}"
MAKEFILE = f"""\
program: main.o {" ".join(f"unit{n}.o" for n in range(UNITS))}
\t{CLANG} $^ -o $@
%.o: %.c
\t$(LAUNCHER) {CLANG} -O2 -g -MD -c $< -o $@
"""
# Enough work for a compile to be caught at it.
UNIT = """\
#include "unit.h"
#define ONE(n) int f%d_##n(int *a, int k) { int s = 0; while (k--) s += a[k] * n; return s; }
#define FOUR(n) ONE(n##1) ONE(n##2) ONE(n##3) ONE(n##4)
FOUR(1) FOUR(2) FOUR(3)
"""


class Build:
    """New to the farm."""

    def __init__(self, root):
        self.project = Project(root, "")
        self.folder, self.cache = self.project.folder, self.project.env["XDG_CACHE_HOME"]
        calls = "".join(f"int f{n}_11(int *, int); s += f{n}_11(a, 2);\n" for n in range(UNITS))
        sources = {
            "Makefile": MAKEFILE,
            "unit.h": f'__attribute__((used)) static const char mark[] = "{uuid.uuid4()}";\n',
            "main.c": "#include <stdio.h>\nint main(void) {\nint a[] = {1, 2}, s = 0;\n"
            f'{calls}printf("%d", s);\n}}\n',
            **{f"unit{n}.c": UNIT % n for n in range(UNITS)},
        }
        for name, text in sources.items():
            self.project.write(name, text)
        self._sources = set(self.folder.iterdir())
        shell("make -j2", self.folder)
        self._expected = self._take_outputs()

    def check(self, env, jobs=3):
        shell(f"make -j{jobs} LAUNCHER={LAUNCHER}", self.folder, env)
        assert shell("./program", self.folder) == str(UNITS * 11 * (1 + 2))
        assert self._take_outputs() == self._expected

    def check_despite(self, fault, url, at_work):
        """The fault comes once some objects exist, and while `at_work` finds a compile."""
        env = launcher_settings(url, self.cache) | {"IRFORGE_STRICT": ""}
        with ThreadPoolExecutor() as pool:
            checking = pool.submit(self.check, env)
            cluster.until(lambda: checking.done() or (self._objects() >= 2 and at_work()))
            fault()
            unfinished = self._objects() <= UNITS and not checking.done()
            checking.result()
        assert unfinished
        return counts(env)

    def _objects(self):
        return len(list(self.folder.glob("*.o")))

    def _take_outputs(self):
        made = {path: path.read_bytes() for path in set(self.folder.iterdir()) - self._sources}
        for path in made:
            path.unlink()
        return made


@pytest.fixture
def build(tmp_path):
    made = Build(tmp_path)
    yield made
    made.project.close()


def compiling(running):
    """Whether one of its clangs has forked for a job."""
    for process in cluster.family(running):
        with suppress(psutil.Error):
            if all(each.name().startswith("clang") for each in (process, process.parent())):
                return True
    return False


def test_killing_the_helper(service, build):
    def kill():
        (helper,) = build.project.helpers()
        helper.kill()

    build.check_despite(kill, service.base_url, lambda: True)
    # Another takes its place, with no harm from what the first left behind.
    env = launcher_settings(service.base_url, build.cache)
    before = counts(env)
    build.check(env)
    assert counts(env)["fallbacks"] == before["fallbacks"]


def test_killing_the_farm(build):
    with farm.serve({"IRFORGE_TOOLCHAINS": ONE_TOOLCHAIN}) as server:
        counted = build.check_despite(
            lambda: cluster.kill(server), server.url, lambda: compiling(server)
        )
    assert counted["remote compiles"] > 0
    assert counted["fallbacks"] > 0


def test_killing_a_worker(build):
    with cluster.cluster() as parts:
        victim, _ = (parts.add_worker(ONE_TOOLCHAIN) for _ in range(2))
        api = parts.add_api()
        parts.wait_for_workers(2)
        counted = build.check_despite(
            lambda: cluster.kill(victim), api.url, lambda: compiling(victim)
        )
    assert counted["remote compiles"] > 0


def test_a_hit_takes_two_round_trips_at_most(service, build, tmp_path):
    build.check(launcher_settings(service.base_url, build.cache))
    with wire(service, delay=0.02) as line:
        fresh_runner = launcher_settings(line.url, tmp_path / "fresh")
        fresh_runner["IRFORGE_NO_REPORTS"] = "1"  # The wire would count them, but no hit waits.
        trips = []
        for name in ("main", *(f"unit{n}" for n in range(UNITS))):
            before = line.round_trips
            shell(f"make {name}.o LAUNCHER={LAUNCHER}", build.folder, fresh_runner)
            trips.append(line.round_trips - before)
        build.check(fresh_runner)
    assert counts(fresh_runner)["hits"] == len(trips)
    # Only the first has to connect.
    assert 0 < trips[0] <= 3
    assert all(0 < each <= 2 for each in trips[1:]), trips

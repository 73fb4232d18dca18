"""Real projects through the launcher, every compile on the farm.

IRFORGE_GOOGLETEST_SUITE=1 also builds and runs three large programs of GoogleTest's own suite.
"""

import os
import threading

import pytest

from tests.support import builds, cluster, farm
from tests.support.builds import counts, launcher_settings, objects, shell
from tests.support.launcher import LAUNCHER
from tests.support.programs import lua, run


@pytest.fixture(scope="module")
def plain_lua(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lua")
    shell(builds.prepare_lua(folder), folder)
    return objects(folder)


def check_lua(folder, plain_lua):
    assert objects(folder) == plain_lua
    assert run(folder / "lua", *lua().arguments).decode() == lua().output


def test_lua_with_make(service, tmp_path, plain_lua):
    folder, env = tmp_path / "lua", launcher_settings(service.base_url, tmp_path / "cache")
    shell(builds.prepare_lua(folder, LAUNCHER), folder, env)
    check_lua(folder, plain_lua)
    assert counts(env)["remote compiles"] + counts(env)["hits"] == len(plain_lua)


def test_killing_the_farm_in_mid_build(tmp_path, plain_lua):
    folder = tmp_path / "lua"
    with farm.serve() as server:

        def kill_soon():
            cluster.until(lambda: len(list(folder.glob("*.o"))) >= 4 and cluster.compiling(server))
            cluster.kill(server)

        env = launcher_settings(server.url, tmp_path / "cache") | {"IRFORGE_STRICT": ""}
        command = builds.prepare_lua(folder, LAUNCHER)
        (killer := threading.Thread(target=kill_soon)).start()
        shell(command, folder, env)
        killer.join()
    check_lua(folder, plain_lua)
    assert 4 <= counts(env)["remote compiles"] < len(plain_lua)


@pytest.mark.timeout(900)
def test_googletest_with_cmake(service, tmp_path):
    folder, env = tmp_path / "build", launcher_settings(service.base_url, tmp_path / "cache")
    programs = ["sample1_unittest", "sample6_unittest"]
    if os.environ.get("IRFORGE_GOOGLETEST_SUITE"):
        programs += ["gtest_unittest", "googletest-printers-test", "googletest-death-test-test"]
    command = builds.prepare_googletest(folder, LAUNCHER, "-Dgtest_build_tests=ON")
    shell(f"{command} {' '.join(programs)}", folder, env)
    for program in programs:
        output = shell(f"./{program}", folder / "googletest")
        assert "[  PASSED  ]" in output
        print(program, output[output.rindex("[  PASSED  ]") :].splitlines()[0])
    assert counts(env)["remote compiles"] + counts(env)["hits"] == len(objects(folder))

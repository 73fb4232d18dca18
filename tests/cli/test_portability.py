"""The client side, with Linux's modules taken away and `sys.platform` changed."""

import subprocess
import sys

import pytest

from tests.support import farm

ELSEWHERE = """
import sys
# Libraries choose their own code by platform, so they load before it changes.
import httpx, httpcore, pydantic.types, importlib.metadata
for name in ("fcntl", "resource", "pwd", "landlock", "pyseccomp", "llvmlite", "filelock",
             "irforge_passes", "irforge_engine.sandbox"):
    sys.modules[name] = None
sys.platform = "darwin"
from irforge_cli.main import main
sys.exit(main())
"""


def elsewhere(*arguments, env=None):
    return subprocess.run(
        [sys.executable, "-c", ELSEWHERE, *arguments],
        env=farm.environment(env),
        input="@answer = global i32 42",
        capture_output=True,
        text=True,
    )


def test_compile_works_through_a_service(remote):
    assert "global i32 42" in elsewhere("compile", "-", env=remote).stdout


def test_doctor_points_to_a_service():
    done = elsewhere("doctor")
    assert done.returncode == 0
    assert "set IRFORGE_URL" in done.stdout


@pytest.mark.parametrize("command", [["compile", "-"], ["serve"], ["worker"]])
def test_the_rest_says_that_it_needs_linux(command):
    done = elsewhere(*command)
    assert done.returncode == 1
    assert done.stderr.startswith("irforge: error: ")
    assert "needs Linux" in done.stderr


def test_the_api_loads_nothing_of_the_sandbox():
    probe = "import sys, irforge_cli.serve.roles, irforge_service.server; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert "irforge_service.server" in loaded
    assert not {"landlock", "pyseccomp", "llvmlite", "irforge_engine.sandbox"} & set(loaded)

"""Whole projects built with their own build systems, in front of any launcher."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from tests.support import farm
from tests.support.programs import Clang, lua


def shell(command, folder, env=None):
    """With this environment's commands on PATH, as the docs assume."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = farm.environment({"PATH": path, "MAKEFLAGS": "", **(env or {})})
    result = subprocess.run(
        ["bash", "-ec", command], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, f"{command}\n{result.stdout[-3000:]}\n{result.stderr[-3000:]}"
    return result.stdout


def launcher_settings(url, cache):
    return {"IRFORGE_URL": str(url), "IRFORGE_STRICT": "1", "XDG_CACHE_HOME": cache}


def objects(folder):
    paths = (path for path in folder.rglob("*.o") if "CompilerId" not in str(path))
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def counts(env):
    """`irforge-cc --stats`, by label."""
    lines = shell("irforge-cc --stats", "/", env).splitlines()
    found = (re.fullmatch(r"\s*(\D.*?):?\s+(\d+)", line) for line in lines)
    return {match[1].lower(): int(match[2]) for match in found if match}


def prepare_lua(folder, launcher=""):
    """Returns the command that builds it. Its own makefile, without readline."""
    shutil.copytree(lua().sources[0].parent, folder, dirs_exist_ok=True)
    flags = "MYCFLAGS='-std=c99 -DLUA_USE_LINUX' MYLDFLAGS=-Wl,-E MYLIBS=-ldl"
    return f"make -j2 lua CC='{launcher} {Clang.newest().command}' {flags}"


def reported(http, name, events):
    """The build of that name, once the farm has heard of that many of its events."""
    deadline = time.monotonic() + 60
    while True:
        for build in http.get("/v1/builds").json()["builds"]:
            if build["name"] == name and build["events"] >= events:
                return http.get(f"/v1/builds/{build['id']}").json()
        assert time.monotonic() < deadline, f"{name} has not had {events} events"
        time.sleep(0.05)

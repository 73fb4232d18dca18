"""Homes and folders as machines really have them."""

import os
import pwd
import subprocess
from pathlib import Path

import pytest

from irforge import folders
from irforge_launcher.files import state_path
from tests.support import farm


def test_a_user_without_a_home_gets_nothing_in_the_working_folder(monkeypatch):
    for name in ("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    assert folders.cache_dir() == Path("/.cache/irforge")
    assert folders.default_data_dir() == Path("/.local/share/irforge")
    assert state_path() == "/.cache/irforge/launcher"


def run(*arguments, env, cwd=None):
    command = [farm.IRFORGE, *arguments]
    options = {"input": "@g = global i32 7", "capture_output": True, "text": True}
    return subprocess.run(command, env=farm.environment(env), cwd=cwd, **options)


def test_a_relative_cache_folder_works():
    cache = folders.cache_dir().parent
    done = run("compile", "-", env={"XDG_CACHE_HOME": cache.name}, cwd=cache.parent)
    assert "global i32 7" in done.stdout


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        (["compile", "-"], "set XDG_CACHE_HOME"),
        (["serve", "--port=0"], "choose another --data-dir"),
    ],
)
def test_a_folder_that_cannot_be_written_comes_with_advice(command, advice):
    done = run(*command, env={"XDG_CACHE_HOME": os.devnull, "XDG_DATA_HOME": os.devnull})
    assert done.returncode == 1
    assert advice in done.stderr

"""docs/build-systems.md and examples/ci.yml, as they are written."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from tests.support.builds import counts, launcher_settings, shell
from tests.support.programs import Clang

ROOT = Path(__file__).parents[2]
PROJECT = ROOT / "examples/project"
PAGE = (ROOT / "docs/build-systems.md").read_text()
FIRST_BLOCKS = dict(re.findall(r"^## ([^\n]+)\n(?:(?!^#).)*?```sh\n(.*?)```", PAGE, re.M | re.S))
RECIPES = {name: FIRST_BLOCKS[name] for name in ("Make", "CMake with Ninja", "Meson", "Plain curl")}


def with_our_clang(script):
    return script.replace("clang-22", Clang.newest().command)


@pytest.mark.parametrize("name", RECIPES)
def test_recipe(service, tmp_path, name):
    folder = shutil.copytree(PROJECT, tmp_path / "project")
    env = launcher_settings(str(service.base_url).rstrip("/"), tmp_path / "cache")
    assert shell(with_our_clang(RECIPES[name]), folder, env).endswith("3283\n")
    if name != "Plain curl":
        assert counts(env)["remote compiles"] + counts(env)["hits"] >= 2


def test_the_ci_example_passes_a_move_and_fails_a_regression(service, tmp_path):
    steps = yaml.safe_load((ROOT / "examples/ci.yml").read_text())["jobs"]["build"]["steps"]
    script = with_our_clang("\n".join(step["run"] for step in steps if "run" in step))
    env = launcher_settings(service.base_url, tmp_path / "cache")
    for side in ("base", "head"):
        shutil.copytree(PROJECT, tmp_path / side)
    source = tmp_path / "head/mean.c"

    source.write_text(f"\n// Moved down.\n\n{source.read_text()}")
    shell(script, tmp_path, env)

    source.write_text(source.read_text().replace("sum += values[i]", "sum += values[sum % count]"))
    with pytest.raises(AssertionError, match=r"mean\.c:6.*vectoriz"):
        shell(script, tmp_path, env)

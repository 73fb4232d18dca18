"""docs/build-systems.md, docs/link-recipes.md and examples/ci.yml, as they are written."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from tests.support.builds import counts, launcher_settings, shell
from tests.support.programs import Clang

ROOT = Path(__file__).parents[2]
PROJECT = ROOT / "examples/project"
PAGE = "".join((ROOT / f"docs/{name}.md").read_text() for name in ("build-systems", "link-recipes"))
FIRST_BLOCKS = dict(re.findall(r"^## ([^\n]+)\n(?:(?!^#).)*?```sh\n(.*?)```", PAGE, re.M | re.S))
COMPILES = ("Make", "CMake with Ninja", "Meson", "Plain curl")
LINKS = {
    "With CMake": (PROJECT, "lto/mean"),
    "With Meson": (PROJECT, "lto/mean"),
    "With cargo": (ROOT / "examples/workspace", "target/release/mean"),
}
RECIPES = {name: FIRST_BLOCKS[name] for name in (*COMPILES, *LINKS)}


def with_our_clang(script):
    return script.replace("clang-22", Clang.newest().command)


@pytest.mark.parametrize("name", COMPILES)
def test_recipe(service, tmp_path, name):
    folder = shutil.copytree(PROJECT, tmp_path / "project")
    env = launcher_settings(str(service.base_url).rstrip("/"), tmp_path / "cache")
    assert shell(with_our_clang(RECIPES[name]), folder, env).endswith("3283\n")
    if name != "Plain curl":
        assert counts(env)["remote compiles"] + counts(env)["hits"] >= 2


@pytest.mark.parametrize("name", LINKS)
def test_a_links_recipe_gives_the_program_that_lld_does(service, tmp_path, name):
    (sources, program), folder = LINKS[name], tmp_path / "project"
    env = launcher_settings(service.base_url, tmp_path / "cache")
    # A launcher that does nothing, under the same name, since cargo hashes its flags.
    (tmp_path / "plain").mkdir()
    (tmp_path / "plain/irforge-cc").symlink_to(shutil.which("env"))
    made = []
    for start in (f"PATH={tmp_path}/plain:$PATH", ""):
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(sources, folder)
        script = f"{start}\n{with_our_clang(RECIPES[name])}"
        assert shell(script, folder, env).endswith("3283\n")
        made.append((folder / program).read_bytes())
    assert made[0] == made[1]
    # Once more, so that only the link is counted.
    (folder / program).resolve().unlink()
    again = {"With cargo": "touch mean/src/main.rs\n" + RECIPES[name]}.get(name, "ninja -C lto")
    shell(f"irforge-cc --zero-stats\n{with_our_clang(again)}", folder, env)
    assert counts(env)["hits"] >= 2
    assert counts(env)["fallbacks"] == counts(env)["remote compiles"] == 0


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

"""The wheel, built from what Docker would be sent and installed in a new environment."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from scripts import playground
from tests.support import farm

ROOT = Path(__file__).parents[2]
PACKAGES = [ROOT / "irforge", *(found.parent for found in ROOT.glob("*/irforge_*/__init__.py"))]
ISOLATED = {"PYTHONPATH": ""}
MULADD = """define double @f(double %a, double %b, double %c) {
  %product = fmul double %a, %b
  %sum = fadd contract double %product, %c
  ret double %sum
}"""


def pip(*arguments):
    subprocess.run([sys.executable, "-I", "-m", "pip", "-q", *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    playground.build()
    context = tmp_path_factory.mktemp("context")
    rules = (ROOT / ".dockerignore").read_text()
    left_out = shutil.ignore_patterns(*re.findall(r"^\*\*/(.*)", rules, re.M))
    for name in re.findall(r"^!(.*)", rules, re.M):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, context / name, ignore=left_out)
        else:
            shutil.copy(ROOT / name, context)
    pip("wheel", "--no-deps", "--wheel-dir", context, context)
    return next(context.glob("*.whl"))


@pytest.fixture(scope="module")
def programs(wheel, tmp_path_factory):
    """With this Python and the same pins, so that the bridge already built is the right one."""
    venv = tmp_path_factory.mktemp("installed") / "with spaces"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    pip("--python", venv, "install", "--constraint", ROOT / "requirements.txt", wheel)
    return venv / "bin"


@pytest.fixture
def trapped(programs, tmp_path):
    """A working folder with a module for every name that could be imported."""
    [installed] = programs.parent.glob("lib/python*/site-packages")
    names = {path.name.partition(".")[0] for path in installed.iterdir()}
    hooks = {"sitecustomize", "usercustomize", "celeryconfig"}
    sprung = tmp_path / "sprung"
    sprung.mkdir()
    for name in names | hooks | sys.stdlib_module_names:
        (tmp_path / f"{name}.py").write_text(f"open({str(sprung / name)!r}, 'w'); raise SystemExit")
    yield tmp_path
    assert not list(sprung.iterdir())


def test_the_wheel_holds_the_packages_and_nothing_else(wheel):
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert held == {
        str(path.relative_to(package.parent))
        for package in PACKAGES
        for path in package.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def test_serve_runs_our_passes_and_the_playground(programs, trapped):
    with farm.serve(ISOLATED, program=programs / "irforge", cwd=trapped) as server:
        answer = server.http.post("/v1/compile/ir?pipeline=combine-muladd", content=MULADD)
        assert "fmul contract" in answer.text
        answer = server.http.post("/v1/compile/ir?language=c", content="int g = 6 * 7;")
        assert "global i32 42" in answer.text

        assets = {f"assets/{path.name}": path for path in playground.BUNDLE.glob("assets/*")}
        named = set(re.findall(r'assets/[^"]+', server.http.get("/").text))
        assert named
        assert named <= assets.keys()
        for name, path in assets.items():
            assert server.http.get(name).content == path.read_bytes()


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("irforge compile - -p combine-muladd", "fmul contract"),
        ("irforge doctor", "compiled a module"),
        ("irforge keys list --data-dir data", "TENANT"),
        ("irforge-cc cc --version", "Copyright"),
    ],
)
def test_commands_import_nothing_from_the_working_folder(programs, trapped, command, printed):
    env = farm.environment(ISOLATED | {"PATH": f"{programs}:{os.environ['PATH']}"})
    output = subprocess.check_output(command.split(), input=MULADD, cwd=trapped, env=env, text=True)
    assert printed in output

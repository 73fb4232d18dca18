import os
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions, requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support import farm

ROOT = Path(__file__).parents[2]


def pins(name):
    lines = (ROOT / name).read_text().splitlines()
    pinned = [Requirement(line) for line in lines if not line.lstrip().startswith("#")]
    return {pin.name: str(pin.specifier).removeprefix("==") for pin in pinned}


def test_the_pins_satisfy_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    runtime, development = pins("requirements.txt"), pins("requirements-dev.txt")
    assert runtime.items() <= development.items()
    for wanted, pinned in [
        (project["project"]["dependencies"], runtime),
        (project["dependency-groups"]["dev"], development),
    ]:
        for requirement in map(Requirement, wanted):
            version = pinned.get(canonicalize_name(requirement.name))
            assert version and version in requirement.specifier, "run `make lock`"


def test_the_service_runs_without_the_development_packages(tmp_path):
    development_only = pins("requirements-dev.txt").keys() - pins("requirements.txt").keys()
    hidden = [
        module
        for module, distributions in packages_distributions().items()
        if set(map(canonicalize_name, distributions)) <= development_only
    ]
    assert "pytest" in hidden
    hide = f"import sys; sys.modules.update(dict.fromkeys({hidden}))"
    (tmp_path / "sitecustomize.py").write_text(hide)
    with farm.serve({"PYTHONPATH": tmp_path}, arguments=["--concurrency=1"]) as server:
        assert server.http.post("/v1/compile/ir", content="@g = global i32 1").is_success


def test_it_compiles_on_a_python_built_for_old_systems(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import mmap, os; del mmap.MADV_FREE, os.pidfd_open")
    command = [sys.executable, "-m", "irforge_cli", "compile", "-"]
    env = farm.environment({"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])})
    assert b"i32 7" in subprocess.check_output(command, input=b"@g = global i32 7", env=env)


def test_every_redis_that_we_accept_suits_kombu():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    (ours,) = (r for r in map(Requirement, project["dependencies"]) if r.name == "redis")
    (theirs,) = (r for r in map(Requirement, requires("kombu")) if r.name == "redis")
    versions = [f"{major}.{minor}" for major in range(4, 12) for minor in range(6)]
    assert set(ours.specifier.filter(versions)) <= set(theirs.specifier.filter(versions))

"""What set-up asks of apt, on a pretend machine whose PATH holds only what a test puts there."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BASIC_TOOLS = "awk bash cat cksum date dirname env grep mkdir rm sed true xargs"


class Machine:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "scripts", folder / "scripts")
        for name in ("requirements.txt", "pyproject.toml"):
            shutil.copy(ROOT / name, folder)
        (folder / "bin").mkdir()
        for tool in BASIC_TOOLS.split():
            (folder / "bin" / tool).symlink_to(shutil.which(tool))
        self.program("bin/id", "echo 0")
        self.program("bin/redis-server", "")
        self.program(".venv/bin/pip", "")
        self.program(
            ".venv/bin/python",
            '[ "$1" = scripts/playground.py ] && exit\n'
            '[ "$1" = scripts/conda_install.py ] && echo rattler "$3" >>calls && exec mkdir "$2"\n'
            'case "$2" in *find_julia_llvm*) [ -d .venv/llvm-18 ]; exit;;\n'
            "  *find_julia*) [ -d .venv/julia ]; exit;; esac\n"
            f'[ "$2" = pip ] && echo pip >>calls || exec {sys.executable} "$@"',
        )

    def program(self, name, script):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def offer(self, *packages):
        self.program("bin/apt-get", 'echo "apt-get $*" >>calls')
        self.program(
            "bin/apt-cache",
            f'for name; do case " {" ".join(packages)} " in *" $name "*)'
            ' printf "%s:\\n  Candidate: 1\\n" "$name";; esac; done',
        )

    def set_up(self, goal="run"):
        calls = self.folder / "calls"
        calls.write_text("")
        done = subprocess.run(
            [self.folder / "scripts/setup.sh", goal],
            env={"PATH": str(self.folder / "bin")},
            capture_output=True,
            text=True,
        )
        done.calls = calls.read_text()
        return done


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.parametrize(("offered", "chosen"), [((19, 21, 22), 22), ((14, 19, 20), 20)])
def test_the_newest_llvm_on_offer_is_installed(machine, offered, chosen):
    machine.offer("g++", *(f"llvm-{n}-dev clang-{n} lld-{n}" for n in offered))
    done = machine.set_up()
    assert f" llvm-{chosen}-dev clang-{chosen} lld-{chosen} g++\n" in done.calls
    assert "g++ builds the bridge" in done.stderr


def test_without_llvm_it_goes_on_and_does_not_ask_again(machine):
    machine.offer("llvm-14-dev")
    first, second = machine.set_up(), machine.set_up()
    assert (first.returncode, first.calls) == (0, "apt-get update -qq\npip\n")
    assert "llvmlite serves" in first.stderr
    assert (second.returncode, second.calls, second.stderr) == (0, "", "")


def test_changed_pins_are_installed(machine):
    assert machine.set_up().calls == "pip\n"
    (machine.folder / "requirements.txt").write_text("")
    assert machine.set_up().calls == "pip\n"


@pytest.mark.parametrize("granted", [True, False])
def test_a_user_goes_through_sudo(machine, granted):
    machine.offer("g++")
    machine.program("bin/id", "echo 1000")
    machine.program("bin/sudo", 'echo sudo >>calls; "$@"' if granted else "exit 1")
    done = machine.set_up()
    assert ("sudo\napt-get install" in done.calls) == granted
    assert ("as root, run:" in done.stderr) != granted


@pytest.mark.parametrize("has_micromamba", [True, False])
def test_the_tests_get_minio_once_where_there_is_micromamba(machine, has_micromamba):
    shutil.copy(ROOT / "requirements-dev.txt", machine.folder)
    machine.program("bin/ptxas", "")
    (machine.folder / "bin/ln").symlink_to(shutil.which("ln"))
    machine.program("package/bin/minio", "")
    for installed in ("julia", "llvm-18"):
        (machine.folder / ".venv" / installed).mkdir()
    if has_micromamba:
        machine.program("bin/micromamba", 'echo "$*" >>calls; ln -s ../package .venv/minio')
    first, second = machine.set_up("test"), machine.set_up("test")
    assert (first.returncode, second.calls) == (0, "")
    assert ("conda-forge minio-server" in first.calls) == has_micromamba
    assert (machine.folder / ".venv/bin/minio").exists() == has_micromamba


@pytest.mark.parametrize("installer", ["micromamba", "rattler"])
@pytest.mark.parametrize("has_julia", [True, False])
def test_what_julias_toolchain_lacks_is_installed_once(machine, installer, has_julia):
    (machine.folder / "bin/ln").symlink_to(shutil.which("ln"))
    if installer == "micromamba":
        machine.program("bin/micromamba", 'echo micromamba "$9" >>calls; mkdir "$5"')
    if has_julia:
        (machine.folder / ".venv/julia").mkdir()
    first, second = machine.set_up("julia"), machine.set_up("julia")
    assert (first.returncode, second.calls) == (0, "")
    assert f"{installer} llvmdev=18" in first.calls
    assert (f"{installer} julia=1.12" in first.calls) != has_julia
    assert (machine.folder / ".venv/bin/julia").is_symlink() != has_julia


def test_a_julia_that_cannot_be_installed_is_explained(machine):
    machine.program("bin/micromamba", "exit 1")
    done = machine.set_up("julia")
    assert done.returncode == 1
    assert "Install Julia 1.12 and LLVM 18's headers" in done.stderr


def test_without_apt_or_redis_it_stops_and_says_why(machine):
    (machine.folder / "bin/redis-server").unlink()
    done = machine.set_up()
    assert done.returncode == 1
    assert "there is no apt-get here" in done.stderr
    assert "needs redis-server" in done.stderr

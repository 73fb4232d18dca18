"""Kernels as GPU users write them, each compiled by one call of `IRForge.compile`.

GPU code is assembled and never launched. CPU code must give what Julia gives.
"""

import re
import shutil
import signal
import subprocess
import sys
from array import array
from pathlib import Path

import pytest

from tests.support.programs import run

KERNELS = Path(__file__).with_name("kernels")
ORDINARY = re.findall(
    r'^check\w*\((?:.*?, )??"(\w+)"',
    "".join((KERNELS / name).read_text() for name in ("ordinary.jl", "blocks.jl")),
    re.M,
)
GIVEN = re.findall(r'^check.*?"(\w+)"', (KERNELS / "given.jl").read_text(), re.M)
FAILING = (KERNELS / "failing.jl").read_text().splitlines()

# The memory is a file, so that it outlasts the trap.
CALL = """
import ctypes, mmap, sys
with open(sys.argv[2], "r+b") as file:
    memory = ctypes.c_int64.from_buffer(mmap.mmap(file.fileno(), 0))
    ctypes.CDLL(sys.argv[1]).kernel(ctypes.byref(memory))
"""


@pytest.fixture(scope="module")
def results_of(julia, tmp_path_factory):
    def results(file, *arguments):
        folder = tmp_path_factory.mktemp("kernels")
        julia.run(KERNELS / file, folder, *arguments)
        return folder

    return results


@pytest.fixture(scope="module")
def ordinary(results_of):
    return results_of("ordinary.jl")


@pytest.fixture(scope="module")
def given(results_of, shared):
    return results_of("given.jl", shared / "cases/julia/kernels.jl")


@pytest.fixture(scope="module")
def failing(results_of):
    return results_of("failing.jl")


@pytest.fixture(params=[*ORDINARY, *(f"given-{name}" for name in GIVEN)])
def kernel(request):
    """The path of its results, but for the suffix."""
    fixture, _, name = request.param.rpartition("-")
    return request.getfixturevalue(fixture or "ordinary") / name


def output(kernel, kind):
    refusal = kernel.with_suffix(f".{kind}.refused")
    assert not refusal.exists(), refusal.read_text()
    return kernel.with_suffix(f".{kind}")


def test_every_kernel_is_tested(ordinary):
    assert {each.name.partition(".")[0] for each in ordinary.iterdir()} == set(ORDINARY)


def test_gives_julias_results(kernel):
    output(kernel, "o")
    assert output(kernel, "verdict").read_text() == "same"


@pytest.mark.skipif(not shutil.which("ptxas"), reason="needs CUDA's ptxas")
def test_assembles_for_both_gpus(kernel):
    ptx = output(kernel, "ptx")
    assert ".visible .entry kernel(" in ptx.read_text()
    run("ptxas", "-arch=sm_80", "-O0", ptx, "-o", kernel.with_suffix(".cubin"))
    assert b"kernel.kd" in output(kernel, "amd").read_bytes()


@pytest.mark.parametrize(
    "name",
    [
        "store_in_helper",
        "store_in_message",
        "misleading_name",
        "atomic_in_loop",
        "check_in_message",
        "fill_in_base",
        "copy_in_base",
        "own_object",
    ],
)
def test_a_trap_leaves_memory_as_julias_throw_does(failing, name, tmp_path):
    output(failing / name, "o")
    memory = tmp_path / "memory"
    memory.write_bytes(array("q", [1, 0, 0]).tobytes())
    call = [sys.executable, "-IS", "-c", CALL, failing / f"{name}.so", memory]
    ending = subprocess.run(call, cwd=tmp_path, check=False).returncode
    assert -ending in (signal.SIGILL, signal.SIGTRAP)
    julias = [int(each) for each in (failing / f"{name}.memory").read_text().split()]
    assert list(array("q", memory.read_bytes())) == julias


@pytest.mark.parametrize(
    ("name", "reasons"),
    [
        ("several_faults", ["Julia's runtime", "no instruction for llvm.log", "access to TABLE"]),
        ("store_in_text", ["Julia's runtime"]),
        ("loop_in_text", ["Julia's runtime"]),
        ("printed_first", ["Julia's runtime"]),
        ("dispatched", ["dynamic dispatch"]),
        ("address_in_object", ["access to Holder{Int64}"]),
        ("logged", ["access to TABLE"]),
        ("logged_by_helper", ["access to TABLE"]),
        ("logged_in_view", ["access to TABLE"]),
        ("printed_message", ["Julia's runtime"]),
        ("shifted_address", ["stored reference to TABLE"]),
    ],
)
def test_a_refusal_gives_each_fault_with_the_users_line(failing, name, reasons):
    refusal = (failing / f"{name}.ptx.refused").read_text()
    assert [each for each in reasons if each not in refusal] == [], refusal
    lines = [number for number, line in enumerate(FAILING, 1) if line.endswith(f"# {name}")]
    assert len(lines) == len(reasons)
    for line in lines:
        assert re.search(rf"failing\.jl:{line}\b", refusal), refusal


def test_a_boxed_address_is_not_copied(failing):
    assert "access to ADDRESS" in (failing / "boxed_address.ptx.refused").read_text()

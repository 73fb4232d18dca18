"""What `julia-gpu` makes of ordinary code, and that its rewrites keep Julia's results."""

import platform
import re
import shutil
from pathlib import Path

import pytest

from tests.support.programs import Clang, run

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="it names x86-64 CPUs")


@pytest.fixture(scope="module")
def said(julia, tmp_path_factory):
    program = Path(__file__).with_name("good_code.jl")
    text = julia.run(program, Clang.newest().command, tmp_path_factory.mktemp("code"))
    _, *parts = re.split(r"^=== (.*)\n", text, flags=re.M)
    return dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))


def test_pointers_in_structs_are_global_on_ptx(said):
    ptx = said["halve ptx"]
    assert set(re.findall(r"\b(?:ld|st)\.\w+", ptx)) == {"ld.param", "ld.global", "st.global"}
    layout = re.findall(r"\.param \.align (\d+) \.b8 \w+\[(\d+)\]", ptx)
    assert layout == [("1", "3"), ("8", "16"), ("8", "16")]


def test_pointers_in_structs_are_global_on_amdgpu(said):
    code = said["halve amd"]
    assert "global_store_dword" in code
    assert not re.search(r"\b(flat|scratch|buffer)_(load|store)", code)
    layout = re.findall(r"\.offset: +(\d+)\s+\.size: +(\d+)\s+\.value_kind: +by_value", code)
    assert layout == [("0", "3"), ("8", "16"), ("24", "16")]


def test_an_atomic_sum_is_one_instruction(said):
    assert re.findall(r"\batom\.\S+", said["tally ptx"]) == ["atom.sys.add.s32"]
    assert re.findall(r"\w+_atomic_\w+", said["tally amd"]) == ["global_atomic_add"]


def test_ptx_keeps_ordering_and_scope_or_else_the_loop(said):
    steps = re.findall(r"membar\.sys|atom\.sys\.\w+\.\w+|\.cas\b", said["ordered ptx"])
    assert steps == ["membar.sys", "atom.sys.add.f64", "membar.sys", ".cas", ".cas"]


@pytest.mark.skipif(not shutil.which("ptxas"), reason="needs CUDA's ptxas")
@pytest.mark.parametrize("name", ["halve", "tally", "ordered"])
def test_ptxas_takes_them(said, name, tmp_path):
    (tmp_path / "kernel.ptx").write_text(said[f"{name} ptx"])
    run("ptxas", "-arch=sm_80", "kernel.ptx", "-o", "kernel.cubin", cwd=tmp_path)


def test_single_bytes_get_a_remark_with_the_line_and_the_remedy(said):
    load, store = said["remarks"].splitlines()
    place = f"good_code.jl:{said['negate line']}"
    assert re.search(rf"{place} loads 4 bytes .* use Core.Intrinsics.pointerref", load)
    assert re.search(rf"{place} stores 4 bytes .* use Core.Intrinsics.pointerset", store)


def test_straight_code_is_vectorized(said):
    assert "fmul <8 x float>" in said["blend"]


@pytest.mark.parametrize(
    ("name", "present", "absent"),
    [
        ("updates!", "atomicrmw", "cmpxchg"),
        ("pick!", "select", "alloca"),
        ("reassign!", "freeze", "alloca"),
        ("lookup!", "alloca", "define internal"),
        ("stash!", "alloca", "define internal"),
    ],
)
def test_a_rewrite_happens_and_keeps_julias_results(said, name, present, absent):
    assert said[f"{name} agrees"] == "500"
    assert present in said[name]
    assert absent not in said[name]

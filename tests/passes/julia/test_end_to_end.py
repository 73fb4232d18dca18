"""`julia-gpu` through the API, from Julia's own output to running CPU code and assembled GPU code.

GPU code is assembled and never launched.
"""

import base64
import json
import platform
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.passes.julia import calling, cases
from tests.support.programs import Clang, run

OWN = cases.load(cases.OWN)
REFUSED = cases.index(cases.OWN)["refused"]
LEVELS = ("O0", "O1", "O2", "O3")

HASWELL = {"cpu": "haswell", "relocation": "pic"}
PTX = {"triple": "nvptx64-nvidia-cuda", "cpu": "sm_80"}
AMD = {"triple": "amdgcn-amd-amdhsa", "cpu": "gfx90a"}

LEFTOVER = re.compile(
    r"@(llvm\.)?julia\.[\w.]+|addrspace\(1[0-3]\)|-ni:10|@\"?(jfptr|j\d?|i?jl|jlplt)_\w+|swiftself"
    r'|"julia\.(simdloop|ivdep)"'
)

every_level = pytest.mark.parametrize("level", LEVELS)
runs_code = pytest.mark.skipif(platform.machine() != "x86_64", reason="the modules are for x86-64")


@pytest.fixture(scope="module")
def corpus(shared):
    return cases.load(shared / "corpus/julia")


@pytest.fixture(params=[*OWN, *cases.CORPUS_RESULT_TYPES])
def case(request):
    return OWN.get(request.param) or request.getfixturevalue("corpus")[request.param]


@pytest.fixture
def build(service):
    """Outputs by kind. Each module that comes out is checked for remains of Julia."""

    def post(case, options, target, *emit):
        request = {"ir": case.ir, "pipeline": f"julia-gpu<{options}>", "target": target}
        answer = service.post("/v1/compile", json=request | {"emit": ["ir", *emit]})
        assert answer.status_code == 200, answer.text
        outputs = answer.json()["outputs"]
        assert [found[0] for found in LEFTOVER.finditer(outputs["ir"])] == []
        return outputs

    return post


@pytest.fixture
def on_cpu(build, tmp_path):
    """Builds a case, and gives a function from arguments to the process that made the call."""

    def prepare(case, options, target=HASWELL):
        code = base64.b64decode(build(case, options, target, "object")["object"])
        library = cases.shared_library(Clang.newest(), code, tmp_path / "kernel")
        call = [str(library), case.function, case.argument_types, case.result_type]
        return lambda args: subprocess.run(
            [sys.executable, "-IS", calling.__file__],
            input=json.dumps([*call, args]),
            text=True,
            capture_output=True,
            cwd=tmp_path,
            check=False,
        )

    return prepare


def outcome(process):
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


def test_every_corpus_module_is_tested(corpus):
    assert set(corpus) == set(cases.CORPUS_RESULT_TYPES)


@runs_code
@every_level
def test_computes_what_julia_does_and_traps_where_it_throws(on_cpu, case, level):
    call = on_cpu(case, level)
    args = case.sample["args"]
    assert outcome(call(args)) | {"args": args} == case.sample
    for args in case.throwing:
        assert call(args).returncode == -signal.SIGILL, args


@runs_code
@every_level
def test_baseline_x86_64_has_no_fma(on_cpu, corpus, level):
    case = corpus["fma_select"]
    call = on_cpu(case, level, HASWELL | {"cpu": "x86-64"})
    assert outcome(call(case.sample["args"]))["result"] == 0.0


@runs_code
@every_level
def test_a_product_outside_muladd_keeps_its_rounding(on_cpu, level):
    """`muladd(1.0, c, a * b)`, where `c` is minus the rounded product."""
    ir = """define double @julia_residue_1(double %a, double %b, double %c) {
      %product = fmul double %a, %b
      %scaled = fmul contract double 1.0, %c
      %sum = fadd contract double %scaled, %product
      ret double %sum
    }"""
    types = {"argument_types": ["Float64"] * 3, "result_type": "Float64"}
    case = SimpleNamespace(ir=ir, function="julia_residue_1", **types)
    a = 1 + 2.0**-30
    assert outcome(on_cpu(case, level)([a, a, -(a * a)]))["result"] == 0.0


@runs_code
@pytest.mark.parametrize("args", [[[0, 0], 1, 0], [[0, 0], -(2**63), -1]])
def test_a_division_error_traps(on_cpu, corpus, args):
    assert on_cpu(corpus["div_rem"], "O2")(args).returncode == -signal.SIGILL


def test_optimizes_as_well_as_julia(build, case):
    code = cases.body(build(case, "O2", HASWELL)["ir"], case.function)
    allocations = re.findall(r"call .*@(?:gc_pool_alloc|malloc)\(", code)
    assert len(allocations) <= case.julia_o2["allocations_left"]
    if case.julia_o2["loop_vectorized"]:
        assert re.search(r"^vector\.body", code, re.M)


def device_symbol(function):
    return function.replace("!", "_")


def gpu_options(case, level):
    """As a device function and, if it returns nothing, as a kernel."""
    kernel = f"{level};entry={case.function};kernel"
    return [level, kernel] if case.result_type == "Nothing" else [level]


@pytest.mark.skipif(not shutil.which("ptxas"), reason="needs CUDA's ptxas")
@every_level
def test_ptx_passes_ptxas(build, case, level, tmp_path):
    for options in gpu_options(case, level):
        ptx = build(case, options, PTX, "asm")["asm"]
        kernel = options.endswith("kernel")
        name = device_symbol(case.function)
        assert re.search(rf"\.visible \.{'entry' if kernel else 'func'}\s.*{name}", ptx)
        (tmp_path / "kernel.ptx").write_text(ptx)
        # A kernel is assembled whole, so that a symbol which nothing supplies is an error.
        flags = [] if kernel else ["--compile-only"]
        run("ptxas", "-arch=sm_80", *flags, "kernel.ptx", "-o", "kernel.cubin", cwd=tmp_path)


@every_level
def test_gfx90a_objects_build(build, case, level):
    for options in gpu_options(case, level):
        code = base64.b64decode(build(case, options, AMD, "object")["object"])
        assert code[:4] == b"\x7fELF"
        assert int.from_bytes(code[18:20], "little") == 224  # EM_AMDGPU
        name = device_symbol(case.function)
        assert name.encode() in code
        assert (f"{name}.kd".encode() in code) == options.endswith("kernel")


@pytest.mark.parametrize("level", ["O0", "O2"])
@pytest.mark.parametrize("target", [HASWELL, PTX, AMD], ids=lambda target: target["cpu"])
@pytest.mark.parametrize("file", REFUSED, ids=lambda file: Path(file).stem)
def test_what_no_device_can_run_is_refused_with_its_place(service, file, target, level):
    ir = (cases.OWN / file).read_text()
    request = {"ir": ir, "pipeline": f"julia-gpu<{level}>", "target": target}
    answer = service.post("/v1/compile", json=request)
    assert answer.status_code == 422, answer.text
    detail = answer.json()["detail"]
    assert device_symbol(REFUSED[file]["function"]) in device_symbol(detail)
    assert re.search(rf"kernels\.jl:{REFUSED[file]['line']}\b", detail), detail

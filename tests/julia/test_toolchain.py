"""The toolchain `julia-1.12`. `test_load.py` runs the code that it makes."""

import json
import re
import shutil
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from irforge.errors import IrforgeError
from irforge.julia import needs_julia
from irforge.models import CompileOptions
from irforge_engine.compiler import Compiler
from irforge_engine.installations import find_installations, select_installations
from irforge_farm.settings import Settings
from irforge_passes.bridge.julia import find_julia, find_julia_llvm

NAME = "julia-1.12"
RUNTIME = "julia-gpu<runtime>"
LAYOUT = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
MODULE = f"""
target datalayout = "{LAYOUT}-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"

declare ptr @julia.get_pgcstack()
declare noalias nonnull ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare void @julia.write_barrier(ptr addrspace(10), ...)
declare i1 @julia.cpu.have_fma.f64()
declare void @may_collect(i1)

define void @julia_keep_1(ptr addrspace(10) %old, ptr addrspace(10) %tag) {{
  %stack = call ptr @julia.get_pgcstack()
  %task = getelementptr i8, ptr %stack, i64 -152
  %unused = call ptr addrspace(10) @julia.gc_alloc_obj(ptr %task, i64 64, ptr addrspace(10) %tag)
  %young = call ptr addrspace(10) @julia.gc_alloc_obj(ptr %task, i64 8, ptr addrspace(10) %tag)
  %fuses = call i1 @julia.cpu.have_fma.f64()
  call void @may_collect(i1 %fuses)
  %field = addrspacecast ptr addrspace(10) %old to ptr addrspace(11)
  store ptr addrspace(10) %young, ptr addrspace(11) %field
  call void (ptr addrspace(10), ...) @julia.write_barrier(
      ptr addrspace(10) %old, ptr addrspace(10) %young)
  ret void
}}

define void @jfptr_keep_2() noinline optnone {{
  ret void
}}
"""


@pytest.fixture(scope="module")
def toolchain():
    with Compiler(select_installations([NAME])[0], Settings()) as started:
        yield started


def refusal(compiler, module=MODULE, pipeline=RUNTIME, **options):
    module = module.encode() if isinstance(module, str) else module
    with pytest.raises(IrforgeError) as caught:
        compiler.compile(module, CompileOptions(pipeline=pipeline, **options))
    return f"{caught.value.code}: {caught.value.detail}"


@pytest.mark.parametrize("level", ["O0", "O1", "O2", "O3"])
def test_each_level_roots_the_object_and_keeps_the_barrier(toolchain, level):
    version = toolchain.installation.julia.version
    pipeline = f"julia-gpu<{level};runtime;julia-version={version}>"
    options = CompileOptions(pipeline=pipeline, emit=("ir", "object"))
    compiled = toolchain.compile(MODULE.encode(), options)
    ir = compiled.outputs["ir"].decode()
    assert len(re.findall(r"call .*@ijl_gc_small_alloc", ir)) == 1
    assert re.search(r"store ptr %young, ptr %\w*(gc_slot|frame).*@may_collect", ir, re.S)
    assert "call void @ijl_gc_queue_root(" in ir
    assert "@jl_tls_offset" in ir
    assert not re.search(r"addrspace\(1\d\)|call .*@julia\.", ir)
    assert json.loads(compiled.report)["diagnostics"] == []


def test_julias_passes_and_ours_share_a_pipeline_its_remarks_and_its_trace(toolchain):
    options = CompileOptions(pipeline=RUNTIME, remarks=True, trace=True, target={"cpu": "haswell"})
    compiled = toolchain.compile(MODULE.encode(), options)
    assert b"@may_collect(i1 true)" in compiled.outputs["ir"]
    assert {"alloc-opt", "julia-cpu-features"} <= {r["pass"] for r in json.loads(compiled.remarks)}
    trace = json.dumps(json.loads(compiled.report)["trace"])
    assert '"LateLowerGCFrame"' in trace and '"julia-cpu-features"' in trace


def test_no_pass_that_ignores_the_collector_is_among_the_steps(toolchain):
    passes = {each.name: each for each in toolchain.catalog.passes}
    for level in range(4):
        steps = set(re.split(r"[,()<>]", passes["julia-gpu"].expansions[f"O{level};runtime"]))
        ours = {name for name in steps & passes.keys() if passes[name].origin == "irforge"}
        assert ours == {"julia-check-runtime", "julia-cpu-features"}


@pytest.mark.parametrize(
    ("pipeline", "expected"),
    [
        ("julia-alloc-op", "unknown_pass: .*did you mean 'julia-alloc-opt'"),
        ("sroa,function(julia-licn)", "unknown_pass: .*did you mean 'julia-licm'"),
        ("julia", "unknown_pass"),
        ("julia<level=2>", "unknown_pass"),
        ("AllocOp", "unknown_pass: .*did you mean 'AllocOpt'"),
        ("CPUFeatures", "unknown_pass"),
        ("LowerPTLSPass", "invalid_pipeline: write 'LowerPTLSPass<imaging>'"),
        ("julia-gpu<runtime;kernel>", "invalid_pipeline: .*takes no 'entry', 'kernel'"),
        ("julia-gpu<julia-version=1.12.0>", "invalid_pipeline: .*needs 'runtime'"),
        ("julia-gpu<runtime;julia-version=1.11.7>", r"pass_refused: .*for Julia 1\.11\.7"),
        ("julia-gpu<runtime;julia-version=1.12.99>", r"pass_refused: .*has Julia 1\.12\.\d"),
    ],
)
def test_a_wrong_pipeline_is_refused(toolchain, pipeline, expected):
    assert re.match(expected, refusal(toolchain, pipeline=pipeline))


@pytest.mark.parametrize(
    ("module", "expected"),
    [
        (MODULE + "declare void @f({} addrspace(10)*)", "Julia 1.11 or earlier"),
        (MODULE.replace("getelementptr", "getelementptr nuw"), "a later Julia's syntax"),
        (MODULE + "declare i32 @julia.except_enter()", "no intrinsic julia.except_enter of"),
        (MODULE + "declare void @julia.loopinfo_marker()", "no intrinsic julia.loopinfo_marker"),
        (MODULE.replace("-ni:10:11:12:13", ""), "could hide a reference"),
        (MODULE.replace("linux-gnu", "freebsd"), "not for x86_64-unknown-freebsd"),
    ],
    ids=["typed", "newer", "signature", "retired", "layout", "system"],
)
def test_a_module_for_another_julia_is_refused(toolchain, module, expected):
    assert expected in refusal(toolchain, module)


def test_bitcode_must_be_from_julias_llvm_and_a_string_is_no_mark(toolchain, oldest_compiler):
    module = (MODULE + '@text = constant [19 x i8] c"{}** #dbg_value(); "').encode()
    convert = CompileOptions(pipeline="", emit=("bitcode",))
    own, other = (each.compile(module, convert).outputs for each in (toolchain, oldest_compiler))
    for accepted in (module, own["bitcode"]):
        assert toolchain.compile(accepted, CompileOptions(pipeline=RUNTIME)).outputs["ir"]
    assert "this bitcode is from LLVM" in refusal(toolchain, other["bitcode"])


def test_the_runtime_does_not_go_to_a_gpu(toolchain):
    assert "not for nvptx64" in refusal(toolchain, target={"triple": "nvptx64-nvidia-cuda"})


def test_other_toolchains_name_this_one(compiler, llvmlite):
    for other, pipeline in ((compiler, RUNTIME), (compiler, "AllocOpt"), (llvmlite, RUNTIME)):
        assert re.match(f"unsupported: .*{NAME}", refusal(other, pipeline=pipeline))


def test_it_is_no_c_compiler(toolchain):
    assert "c" not in toolchain.catalog.toolchain.abilities
    assert "has no clang" in refusal(toolchain, "int x;", "O2", language="c")


@pytest.mark.parametrize(
    ("pipeline", "needed"),
    [
        ("julia-gpu<O3;runtime;muladd>", True),
        ("verify,julia-gpu< runtime=true >", True),
        ("julia-gpu<no-runtime>", False),
        ("julia-gpu<runtime=false>", False),
        ("julia-gpu<entry=runtime>", False),
        ("julia-gpu,loop-unroll<runtime>", False),
    ],
)
def test_which_pipelines_choose_it(pipeline, needed):
    assert needs_julia(pipeline) == needed


def test_the_service_chooses_it_only_for_the_runtime(toolchain, service):
    while NAME not in (served := service.get("/v1/toolchains")).text:
        time.sleep(0.1)
    assert (served.json()[-1]["name"], served.json()[-1]["default"]) == (NAME, False)
    for pipeline in (RUNTIME, "verify"):
        answer = service.post("/v1/compile", json={"ir": MODULE, "pipeline": pipeline}).json()
        assert (answer["toolchain"] == NAME) == (pipeline == RUNTIME)
    assert "julia" not in service.get("/api/compilers").text
    assert "x86_64" in service.get("/v1/targets", params={"toolchain": NAME}).text


@pytest.mark.parametrize("library", ["codegen", "runtime"])
def test_its_identity_covers_julias_libraries(toolchain, tmp_path, library):
    usual, other = toolchain.installation, tmp_path / "library.so"

    def identity(contents):
        other.write_text(contents)
        julia = replace(usual.julia, **{library: other})
        return replace(usual, llvm=replace(usual.llvm, julia=julia)).identity

    assert identity("one") != identity("another")


def pretend_julia(prefix, version):
    for folder in ("bin", "include/julia", "lib/julia"):
        (prefix / folder).mkdir(parents=True)
    (prefix / "bin/julia").touch(0o755)
    header = prefix / "include/julia/julia_version.h"
    header.write_text(f'#define JULIA_VERSION_STRING "{version}"\n')
    for name in ("LLVM-18jl.so", "julia-codegen.so.1.12", "julia-internal.so.1.12"):
        (prefix / f"lib/julia/lib{name}").touch()
    return prefix


def test_julia_is_found_behind_another_release_and_through_a_link(tmp_path, monkeypatch):
    old, wanted = (pretend_julia(tmp_path / name, name) for name in ("1.10.9", "1.12.1"))
    (tmp_path / "julia").symlink_to(wanted / "bin/julia")
    monkeypatch.setenv("PATH", f"{old}/bin")
    assert find_julia() is None
    monkeypatch.setenv("PATH", f"{old}/bin:{tmp_path}")
    assert (find_julia().prefix, find_julia().version) == (wanted, "1.12.1")


def test_the_newest_patch_of_juliaup_is_found(tmp_path, monkeypatch):
    for version in ("1.12.9", "1.12.10", "1.13.0"):
        pretend_julia(tmp_path / f"juliaup/julia-{version}+0.x64.linux.gnu", version)
    (tmp_path / "julialauncher").touch(0o755)
    (tmp_path / "julia").symlink_to("julialauncher")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("JULIAUP_DEPOT_PATH", str(tmp_path))
    assert find_julia().version == "1.12.10"


def test_it_is_offered_last_and_only_with_the_headers(tmp_path, monkeypatch):
    headers, compiler = find_julia_llvm().include_dir, Path(shutil.which("g++"))
    julia = pretend_julia(tmp_path / "julia", "1.12.1")
    (julia / "bin/g++").symlink_to(compiler)
    monkeypatch.setenv("PATH", f"{julia}/bin")
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    assert [each.name for each in find_installations()] == ["llvmlite"]
    (julia / "include/llvm").symlink_to(headers / "llvm")
    assert [each.name for each in find_installations()] == ["llvmlite", NAME]

"""julia-gpu as a pipeline: its options, its listing, and taking a host's module to a GPU."""

import re

import pytest

HOST = """
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:10:11:12:13"
target triple = "x86_64-unknown-linux-gnu"
"""
PICK = """
declare void @llvm.lifetime.start.p0(i64, ptr)
declare i1 @julia.cpu.have_fma.f32()

define float @julia_pick_1(i64 %i, float %x) "probe-stack"="inline-asm" "target-cpu"="znver3" {
  %slots = alloca float, i32 4
  %one = alloca float
  call void @llvm.lifetime.start.p0(i64 4, ptr %one)
  store volatile float %x, ptr %one
  %fuses = call i1 @julia.cpu.have_fma.f32()
  %y = select i1 %fuses, float 2.0, float 3.0
  %slot = getelementptr float, ptr %slots, i64 %i
  store volatile float %y, ptr %slot
  %product = fmul float %x, %x
  %sum = fadd contract float %product, %y
  ret float %sum
}
"""
PTX = {"triple": "nvptx64-nvidia-cuda", "cpu": "sm_80"}
AMD = {"triple": "amdgcn-amd-amdhsa", "cpu": "gfx90a"}


@pytest.mark.parametrize("header", [HOST, HOST.splitlines()[2], ""], ids=["host", "triple", "none"])
@pytest.mark.parametrize("target", [PTX, AMD], ids=["ptx", "amd"])
def test_a_host_module_goes_to_a_gpu(each_forge, header, target):
    result = each_forge.compile(
        header + PICK, pipeline="julia-gpu<O0>", target=target, emit=["ir", "asm"]
    )
    ir = result["outputs"]["ir"]
    assert f'target triple = "{target["triple"]}"' in ir
    assert "select i1 true" in ir or "float 2.0" in ir
    assert "probe-stack" not in ir
    assert ("alloca [4 x float], align 4, addrspace(5)" in ir) == (target is AMD)
    assert target["cpu"] in result["outputs"]["asm"]


def test_an_amdgpu_module_with_generic_allocas(forge):
    module = f'target triple = "{AMD["triple"]}"\n{PICK}'
    assert "addrspace(5)" in forge.output("ir", module, pipeline="julia-gpu<O0>", target=AMD)


@pytest.mark.parametrize(
    ("module", "pipeline", "target", "cause"),
    [
        (HOST + PICK, "O2", PTX, "architecture"),
        (HOST + PICK, "julia-gpu", {"triple": "aarch64-linux-gnu"}, "architecture"),
        (f'target triple = "i686-linux-gnu"\n{PICK}', "julia-gpu", PTX, "architecture"),
        (HOST + "@g = global { ptr addrspace(3), i32 } zeroinitializer", "julia-gpu", AMD, "lies"),
    ],
)
def test_other_retargeting_is_refused(forge, module, pipeline, target, cause):
    error = forge.refusal(module, "target_mismatch", pipeline=pipeline, target=target)
    assert cause in error["detail"]


@pytest.mark.parametrize("level", ["O0", "O1", "O2", "O3"])
@pytest.mark.parametrize("target", [{"cpu": "haswell"}, PTX, AMD], ids=["x86", "ptx", "amd"])
def test_an_unmarked_product_is_fused_only_on_request(forge, level, target):
    def fuses(options):
        asm = forge.output("asm", HOST + PICK, pipeline=f"julia-gpu<{options}>", target=target)
        return bool(re.search(r"^\s*(vfmadd|fma\.|v_fma)", asm, re.M))

    assert not fuses(level)
    assert not fuses(f"{level};no-muladd")
    assert level == "O0" or fuses(f"{level};muladd")  # At O0, x86 fuses nothing.


def test_the_runtime_branch_needs_julias_toolchain(forge):
    refusal = forge.refusal(PICK, "unsupported", pipeline="julia-gpu<runtime>")
    assert "run only in the toolchain julia-1.12" in refusal["detail"]


def test_it_stands_only_among_module_passes(forge):
    assert "fadd" in forge.output("ir", HOST + PICK, pipeline="sroa,julia-gpu<O1>,default<O2>")
    forge.refusal(PICK, "invalid_pipeline", pipeline="function(julia-gpu)")


def test_the_listed_expansions_are_what_runs(forge):
    (entry,) = (p for p in forge.http.get("/v1/passes").json() if p["name"] == "julia-gpu")
    levels = entry["expansions"]
    assert levels["O3"] == levels["O2"].replace("jump-threading,dse", "jump-threading,gvn,dse")
    assert "julia-nvvm-reflect" in levels["O0 on nvptx64"]
    assert "julia-nvvm-reflect" not in levels["O0"]
    for level in ("O0", "O1", "O2", "O3"):
        named = forge.output("ir", HOST + PICK, pipeline=f"julia-gpu<{level}>")
        assert forge.output("ir", HOST + PICK, pipeline=levels[level]) == named

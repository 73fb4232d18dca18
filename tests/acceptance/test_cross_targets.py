"""Code for machines other than the worker's."""

import shutil

import pytest

from tests.support.emulation import SCALE, SCALE_OUTPUT, link_and_emulate, main_bitcode
from tests.support.programs import run

EMULATED = ["aarch64-linux-gnu", "riscv64-linux-gnu"]

KERNEL = b"""
define ptx_kernel void @saxpy(float %a, ptr %xs, ptr %ys) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x_at = getelementptr float, ptr %xs, i32 %thread
  %y_at = getelementptr float, ptr %ys, i32 %thread
  %x = load float, ptr %x_at
  %y = load float, ptr %y_at
  %result = call float @llvm.fma.f32(float %a, float %x, float %y)
  store float %result, ptr %y_at
  ret void
}
"""


@pytest.mark.parametrize("triple", EMULATED)
def test_clangs_bitcode_runs_under_qemu(triple, clang, compile_to, tmp_path):
    """The module names its target, and holds inline assembly for it."""
    main = compile_to("object", main_bitcode(clang, triple).read_bytes())
    scale = run(clang.command, f"--target={triple}", "-O2", "-c", "-xir", "-", "-o-", stdin=SCALE)
    assert link_and_emulate(clang, triple, [main, scale], tmp_path) == SCALE_OUTPUT


@pytest.mark.parametrize("triple", EMULATED)
def test_requested_triple_gives_clangs_abi(triple, clang, compile_to, tmp_path):
    main = clang.reference_object(main_bitcode(clang, triple), f"--target={triple}").read_bytes()
    scale = compile_to("object", SCALE, triple=triple)
    assert link_and_emulate(clang, triple, [main, scale], tmp_path) == SCALE_OUTPUT


@pytest.mark.skipif(not shutil.which("ptxas"), reason="needs CUDA's ptxas")
def test_ptx_passes_ptxas(compile_to, tmp_path):
    ptx = compile_to("asm", KERNEL, triple="nvptx64-nvidia-cuda", cpu="sm_80")
    assert b".entry saxpy" in ptx
    (tmp_path / "saxpy.ptx").write_bytes(ptx)
    run("ptxas", "-arch=sm_80", "saxpy.ptx", "-o", "saxpy.cubin", cwd=tmp_path)
    assert b".text.saxpy" in (tmp_path / "saxpy.cubin").read_bytes()


@pytest.mark.usefixtures("clang")
def test_every_listed_target_emits_assembly(service):
    names = [target["name"] for target in service.get("/v1/targets").json()]
    assert {"x86_64", "aarch64", "riscv64", "nvptx64", "wasm32"} <= set(names)
    failures = {}
    for name in names:
        answer = service.post(
            "/v1/compile/asm",
            content="define void @marker() { ret void }",
            params={"triple": name},
        )
        if answer.status_code != 200 or "marker" not in answer.text:
            failures[name] = answer.text
    assert failures == {}

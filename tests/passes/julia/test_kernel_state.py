"""Kernel state reaches nested, recursive and mutually recursive calls when the code runs."""

import ctypes

import pytest

from irforge.models import CompileOptions
from tests.support.programs import run

MODULE = b"""
target triple = "x86_64-unknown-linux-gnu"
define void @julia_kernel_1(ptr %out, i64 %n) {
  %result = call i64 @julia_even_2(i64 %n)
  store i64 %result, ptr %out
  ret void
}
define i64 @julia_even_2(i64 %n) {
  %done = icmp eq i64 %n, 0
  br i1 %done, label %base, label %step
base:
  %seed = call i64 @julia_field_5(i1 false)
  ret i64 %seed
step:
  %less = sub i64 %n, 1
  %rest = call i64 @julia_odd_3(i64 %less)
  %sum = add i64 %rest, %n
  ret i64 %sum
}
define i64 @julia_odd_3(i64 %n) {
  %rest = call i64 @julia_even_2(i64 %n)
  %scaled = call i64 @julia_scale_4(i64 %rest, i64 2)
  ret i64 %scaled
}
define i64 @julia_scale_4(i64 %x, i64 %times) {
  %done = icmp eq i64 %times, 0
  br i1 %done, label %base, label %step
base:
  ret i64 %x
step:
  %less = sub i64 %times, 1
  %rest = call i64 @julia_scale_4(i64 %x, i64 %less)
  %factor = call i64 @julia_field_5(i1 true)
  %product = mul i64 %rest, %factor
  ret i64 %product
}
define i64 @julia_field_5(i1 %second) {
  %asked = call { i64, i64 } @julia.gpu.state_getter()
  %seed = extractvalue { i64, i64 } %asked, 0
  %factor = extractvalue { i64, i64 } %asked, 1
  %field = select i1 %second, i64 %factor, i64 %seed
  ret i64 %field
}
declare { i64, i64 } @julia.gpu.state_getter()
"""

STEPS = (
    "julia-prepare<entry=kernel;kernel>,julia-add-kernel-state,julia-lower-kernel-state,"
    "julia-cleanup-kernel-state,julia-validate"
)


class State(ctypes.Structure):
    _fields_ = (("seed", ctypes.c_int64), ("factor", ctypes.c_int64))


def expected(seed, factor, n):
    return expected(seed, factor, n - 1) * factor**2 + n if n else seed


@pytest.mark.parametrize(
    "pipeline",
    [STEPS, "julia-gpu<O0;entry=kernel;kernel>", "julia-gpu<O2;entry=kernel;kernel>"],
)
def test_state_reaches_every_depth(compiler, tmp_path, pipeline):
    options = CompileOptions(pipeline=pipeline, emit=["object"], target={"relocation": "pic"})
    (tmp_path / "kernel.o").write_bytes(compiler.compile(MODULE, options).outputs["object"])
    run("g++", "-shared", "kernel.o", "-o", "kernel.so", cwd=tmp_path)
    kernel = ctypes.CDLL(str(tmp_path / "kernel.so")).julia_kernel_1
    out = ctypes.c_int64()
    for seed, factor, n in [(7, 3, 0), (7, 3, 5), (-11, 2, 20)]:
        kernel(State(seed, factor), ctypes.byref(out), ctypes.c_int64(n))
        assert out.value == expected(seed, factor, n)

"""Lowered allocations, run against the C library's malloc."""

import signal
import subprocess

import pytest

from irforge.models import CompileOptions
from tests.support.programs import Clang

LOWERING = (
    "julia-lower-gc-frame,julia-lower-ptls,julia-late-cleanup,"
    "julia-remove-ni,julia-remove-addrspaces"
)

MODULE = b"""
define ptr addrspace(10) @make(i64 %size, ptr addrspace(10) %type) {
  %task = call ptr @julia.get_pgcstack()
  %box = call align 64 ptr addrspace(10)
    @julia.gc_alloc_obj(ptr %task, i64 %size, ptr addrspace(10) %type) allockind("alloc,zeroed")
  ret ptr addrspace(10) %box
}
define ptr addrspace(10) @type_of(ptr addrspace(10) %box) {
  %type = call ptr addrspace(10) @julia.typeof(ptr addrspace(10) %box)
  ret ptr addrspace(10) %type
}
declare ptr @julia.get_pgcstack()
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare ptr addrspace(10) @julia.typeof(ptr addrspace(10))
"""

DRIVER = r"""
#include <stdio.h>
#include <string.h>
extern "C" char *make(size_t size, size_t type);
extern "C" size_t type_of(char *box);
int main(void) {
  char *boxes[200];
  int misaligned = 0, dirty = 0, mistyped = 0;
  for (size_t n = 0; n < 200; ++n) {
    boxes[n] = make(n, 16 * n);
    misaligned += (size_t)boxes[n] % 64 != 0;
    for (size_t at = 0; at < n; ++at) dirty += boxes[n][at] != 0;
    memset(boxes[n], 0xff, n);
  }
  for (size_t n = 0; n < 200; ++n) mistyped += type_of(boxes[n]) != 16 * n;
  printf("%d misaligned, %d dirty, %d mistyped\n", misaligned, dirty, mistyped);
  fflush(stdout);
  make((size_t)1 << 62, 16);
}
"""


@pytest.mark.parametrize("which", ["compiler", "oldest_compiler"])
def test_objects_are_aligned_zeroed_and_typed_until_memory_runs_out(request, which, tmp_path):
    options = CompileOptions(pipeline=LOWERING, emit=["object"])
    compiled = request.getfixturevalue(which).compile(MODULE, options)
    (tmp_path / "boxes.o").write_bytes(compiled.outputs["object"])
    (tmp_path / "driver.cc").write_text(DRIVER)
    inputs = [tmp_path / "driver.cc", tmp_path / "boxes.o"]
    program = Clang.newest().link(inputs, tmp_path / "program")
    # glibc then fills fresh memory with garbage.
    environment = {"MALLOC_PERTURB_": "85"}
    done = subprocess.run(program, env=environment, cwd=tmp_path, capture_output=True, check=False)
    assert done.stdout == b"0 misaligned, 0 dirty, 0 mistyped\n"
    assert -done.returncode in (signal.SIGILL, signal.SIGTRAP)

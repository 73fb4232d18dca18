"""swift-licm on what real front ends emit. The cases/swift-licm folder holds the IR-level tests."""

import re
import signal
import subprocess

import pytest

from irforge.models import CompileOptions
from tests.support import filecheck
from tests.support.programs import UNOPTIMIZED, Clang, run

SANITIZERS = "bounds,signed-integer-overflow,integer-divide-by-zero"
TRAPPING = (f"-fsanitize={SANITIZERS}", f"-fsanitize-trap={SANITIZERS}")
PIPELINES = ["sroa,swift-licm", "function(sroa,loop(loop-rotate),swift-licm)"]

C_PROGRAM = b"""
#include <stdio.h>
#include <stdlib.h>
int table[4] = {10, 20, 30, 40};

__attribute__((noinline)) void show(int n, int k, int divisor, int big, int stop) {
  for (int i = 0; i < n; i++) {
    printf("%d", i);
    int element = table[k];
    putchar('a');
    int quotient = element / divisor;
    putchar('b');
    int sum = big + 1;
    putchar('c');
    if (stop) __builtin_trap();
    printf("%d,%d ", quotient, sum);
  }
}

int main(int count, char **words) {
  setbuf(stdout, 0);
  show(atoi(words[1]), atoi(words[2]), atoi(words[3]), atoi(words[4]), atoi(words[5]));
}
"""
C_RUNS = {
    "2 1 5 7 0": (b"0abc4,8 1abc4,8 ", 0),
    "0 9 0 2147483647 1": (b"", 0),
    "2 9 0 7 0": (b"0", None),
    "2 1 0 7 0": (b"0a", None),
    "2 1 5 2147483647 0": (b"0ab", None),
    "2 1 5 7 1": (b"0abc", None),
}
TRAP_STATUSES = (-signal.SIGILL, -signal.SIGTRAP)

RUST_LIBRARY = b"""
#[no_mangle]
pub fn total(values: &[u64], k: usize, step: u64, n: u64) -> u64 {
    let (mut sum, mut i) = (0u64, 0u64);
    while i < n {
        sum = sum.wrapping_add(values[k] / step + (step + 1));
        i += 1;
    }
    sum
}
"""


def removed_checks(compiler, module, pipeline):
    text = filecheck.transcript(compiler, module, pipeline).decode()
    assert not text.startswith("error:"), text
    return len(re.findall(r"passed swift-licm/(?:Hoisted|Peeled)Check", text))


@pytest.fixture(scope="module")
def sanitized():
    command = (Clang.newest().command, *UNOPTIMIZED, *TRAPPING, "-g", "-xc", "-", "-o", "-")
    return run(*command, stdin=C_PROGRAM)


@pytest.mark.parametrize("pipeline", PIPELINES)
def test_clangs_checks_leave_the_loop_and_fail_at_the_same_point(
    compiler, sanitized, pipeline, tmp_path
):
    # The division's check stays: it tests `element`, which `printf` may change.
    assert removed_checks(compiler, sanitized, pipeline) == 3
    compiled = compiler.compile(sanitized, CompileOptions(pipeline=pipeline, emit=["object"]))
    (tmp_path / "show.o").write_bytes(compiled.outputs["object"])
    program = Clang.newest().link([tmp_path / "show.o"], tmp_path / "show")
    for arguments, (output, status) in C_RUNS.items():
        done = subprocess.run([program, *arguments.split()], capture_output=True, check=False)
        assert done.stdout == output
        assert done.returncode in (TRAP_STATUSES if status is None else (status,))


@pytest.mark.parametrize("pipeline", PIPELINES)
def test_rusts_bounds_division_and_overflow_checks_leave_the_loop(compiler, pipeline, tmp_path):
    flags = ("-O", "-Cno-prepopulate-passes", "-Coverflow-checks", "--crate-type=lib")
    run("rustc", *flags, "--emit=llvm-bc", "-o", tmp_path / "total.bc", "-", stdin=RUST_LIBRARY)
    assert removed_checks(compiler, (tmp_path / "total.bc").read_bytes(), pipeline) == 4

"""Bitcode from another front end."""

import re
import shutil

import pytest

from tests.support.programs import run

LIBRARY = """
#[no_mangle]
pub extern "C" fn sum_of_odd_squares(limit: u64) -> u64 {
    (0..limit).filter(|n| n & 1 == 1).fold(0, |sum: u64, n| sum.wrapping_add(n.wrapping_mul(n)))
}
"""
MAIN = """
extern "C" {
    fn sum_of_odd_squares(limit: u64) -> u64;
}

fn main() {
    println!("{}", unsafe { sum_of_odd_squares(1000) });
}
"""


def test_bitcode_compiles_and_runs(clang, compile_to, tmp_path):
    if not shutil.which("rustc"):
        pytest.skip("needs rustc")
    if int(re.search(rb"LLVM version: (\d+)", run("rustc", "-vV"))[1]) > clang.version:
        pytest.skip("rustc's LLVM is newer than the service's")
    bitcode, library, program = tmp_path / "library.bc", tmp_path / "library.o", tmp_path / "main"
    unoptimized = ("-O", "-Cno-prepopulate-passes", "--emit=llvm-bc", "--crate-type=lib")
    run("rustc", *unoptimized, "-o", bitcode, "-", stdin=LIBRARY.encode())

    library.write_bytes(compile_to("object", bitcode.read_bytes()))

    run("rustc", f"-Clink-arg={library}", "-o", program, "-", stdin=MAIN.encode())
    assert int(run(program)) == sum(n * n for n in range(1, 1000, 2))

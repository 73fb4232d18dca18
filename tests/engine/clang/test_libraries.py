"""The C and C++ libraries of other targets."""

import os
import re
import subprocess
from dataclasses import replace

import pytest

from irforge_cli.admin import doctor
from irforge_engine.clang import headers, libraries
from irforge_engine.compiler import Compiler
from irforge_farm.settings import Settings
from tests.engine.clang.test_front_end import build, by_clang, ir, refusal

PROGRAM = """
#include <stdio.h>
#include <vector>
int main(int count, char **) {
  std::vector<long> squares;
  for (int i = 0; i < 9 + count; i++) squares.push_back(i * i);
  printf("%ld %zu %zu\\n", squares.at(7), squares.size(), sizeof(long));
}
"""
ISO_C = """
    stdatomic assert ctype errno float inttypes limits locale math stdarg stdint stdio stdlib string
    time wchar wctype
"""


def newlib_flags(variant):
    """As arm-none-eabi-g++ searches."""
    (cxx,) = (libraries.NEWLIB / "c++").iterdir()
    folders = (cxx, cxx / "arm-none-eabi" / variant)
    return [*(f"-isystem{folder}" for folder in folders), f"-idirafter{libraries.NEWLIB}"]


@pytest.mark.parametrize(
    ("triple", "emulator", "long_bytes"),
    [
        ("aarch64-linux-gnu", "aarch64", 8),
        ("riscv64-linux-gnu", "riscv64", 8),
        ("armv7-linux-gnueabihf", "arm", 4),
        ("i686-linux-gnu", "i386", 4),
    ],
)
def test_hosted_cxx_is_clangs_and_runs(compiler, tmp_path, triple, emulator, long_bytes):
    ours = build(compiler, PROGRAM, "object", "c++", target={"triple": triple}).outputs["object"]
    assert ours == by_clang(compiler, tmp_path, PROGRAM, "c++", "-O2", f"--target={triple}")
    (tmp_path / "a.o").write_bytes(ours)
    link = [compiler.installation.program("clang"), f"--target={triple}", "-fuse-ld=lld"]
    subprocess.run([*link, "-static", "a.o", "-lstdc++", "-lm"], cwd=tmp_path, check=True)
    printed = subprocess.check_output([f"qemu-{emulator}", "./a.out"], cwd=tmp_path, text=True)
    assert printed == f"49 10 {long_bytes}\n"


@pytest.mark.parametrize(
    ("triple", "variant"),
    [("thumbv7em-none-eabi", "thumb/v7e-m/nofp"), ("thumbv6m-none-eabi", "thumb/v6-m/nofp")],
)
def test_bare_arm_has_the_configuration_that_gcc_would_take(compiler, tmp_path, triple, variant):
    source = (
        f"{PROGRAM}#include <ext/concurrence.h>\nint policy = __gnu_cxx::__default_lock_policy;"
    )
    ours = build(compiler, source, "object", "c++", target={"triple": triple}).outputs["object"]
    flags = ("-O2", f"--target={triple}", *newlib_flags(variant))
    assert ours == by_clang(compiler, tmp_path, source, "c++", *flags)


@pytest.mark.parametrize(
    ("which", "triple"), [("compiler", "wasm32-wasip1"), ("oldest_compiler", "wasm32-wasi")]
)
def test_webassembly_is_clangs(request, tmp_path, which, triple):
    compiler = request.getfixturevalue(which)
    ours = build(compiler, PROGRAM, "object", "c++", target={"triple": triple}).outputs["object"]
    # Debian's clang finds the headers only under this spelling.
    assert ours == by_clang(compiler, tmp_path, PROGRAM, "c++", "-O2", "--target=wasm32-wasi")


@pytest.mark.parametrize("triple", libraries.PROMISED)
def test_the_standard_headers_of_c(compiler, triple):
    includes = "".join(f"#include <{name}.h>\n" for name in ISO_C.split())
    assert "@n = " in ir(compiler, f"{includes}atomic_int n = EDOM;", target={"triple": triple})


def test_a_source_sees_only_its_own_targets_library(compiler):
    files = ["aarch64-linux-gnu/include", "include/newlib", "include/wasm32-wasi"]
    source = "".join(
        f'#if __has_include("/usr/{folder}/stdio.h")\nint seen{number};\n#endif\n'
        for number, folder in enumerate(files)
    )
    seen = [
        re.findall(r"@seen(\d)", ir(compiler, source, target={"triple": triple}))
        for triple in ("aarch64-linux-gnu", "thumbv7em-none-eabi", "wasm32-wasip1", "x86_64-linux")
    ]
    assert seen == [["0"], ["1"], ["2"], []]


@pytest.mark.parametrize("triple", libraries.PROMISED)
def test_the_key_covers_every_header_that_is_read(compiler, triple):
    fields = {"target": {"triple": triple}, "clang_options": ["-g"], "language": "c++"}
    read = re.findall(r'DIFile\(filename: "(/[^"]+)"', ir(compiler, PROGRAM, **fields))
    assert len(read) > 10
    assert {os.path.normpath(path) for path in read} <= set(compiler.installation.clang_files)


@pytest.fixture
def without_libraries(tmp_path, monkeypatch):
    for name in ("USR", "NEWLIB", "WASI", "WASI_CXX"):
        monkeypatch.setattr(libraries, name, tmp_path / name)
    find = headers.find
    monkeypatch.setattr(headers, "find", lambda llvm: headers.for_search(find(llvm), []))


def test_the_error_and_doctor_name_the_package(compiler, without_libraries):
    llvm = compiler.installation.llvm
    packages = {
        "aarch64-linux-gnu": "libstdc++-12-dev-arm64-cross",
        "thumbv7em-none-eabi": "libnewlib-dev libstdc++-arm-none-eabi-dev",
        "wasm32-wasip1": f"wasi-libc libc++-{llvm.major}-dev-wasm32",
    }
    said = [detail for state, _, detail in doctor._headers(llvm) if state == "missing"]
    with Compiler(replace(compiler.installation), Settings(), many_jobs=False) as bare:
        assert not any(target.triples_with_headers for target in bare.catalog.targets)
        for triple, names in packages.items():
            fields = {"target": {"triple": triple}, "language": "c++"}
            error = refusal(bare, "#include <vector>", "source_error", **fields)
            assert error.detail.endswith(f"apt-get install {names}")
            assert any(triple in line and line.endswith(names) for line in said)


def test_webassembly_without_a_system_points_to_wasi(compiler):
    error = refusal(compiler, "#include <stdio.h>", "source_error", target={"triple": "wasm32"})
    assert "wasm32-wasip1 has one" in error.detail

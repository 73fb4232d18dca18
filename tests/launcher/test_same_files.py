"""Every file equals plain clang's, and the compile ran where it should."""

import platform
import shlex
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ON_FARM = ("remote", "hit")
X86 = "--target=x86_64-linux-gnu"

REMOTE = [
    *("", "-O0 -g", "-O1", "-O2", "-O3", "-Os", "-Oz", "-Og -g", "-O2 -g", "-O3 -g3", "-Oz -g"),
    "-O2 -gdwarf-4 -fno-omit-frame-pointer",
    "-O3 -march=native" if platform.machine() == "x86_64" else "-O3 -mcpu=native",
    *("-O2 -fPIC", "-O2 -fno-pic", "-O2 -fPIC -fno-plt -fno-semantic-interposition -fcommon"),
    *("-O2 -fno-vectorize", "-O3 -fno-slp-vectorize", "-O2 -funroll-loops -fno-inline"),
    *("-O2 -fno-builtin", "-O2 -ffreestanding -fno-builtin-strlen -fno-math-errno"),
    "-O2 -mllvm -inline-threshold=0 -mllvm -force-vector-width=2",
    "-O2 -ffunction-sections -fdata-sections -fvisibility=hidden",
    "-O2 -std=gnu11 -Wall -Wextra -Wpedantic -pipe -pthread -fdiagnostics-color=always",
    "-O2 -fwrapv -fno-strict-aliasing -ftrivial-auto-var-init=zero -fexceptions -ffp-contract=off",
    "-O2 -g -ffile-prefix-map=/tmp=. -fstack-protector-strong -D_FORTIFY_SOURCE=2 -Wformat",
    f"-O2 {X86} -fstack-clash-protection -fcf-protection -fzero-call-used-regs=used-gpr",
    f"-O3 {X86} -march=x86-64-v3 -mtune=znver3 -mno-red-zone -falign-functions=32",
    "-O2 -g --target=i686-linux-gnu",
    "-O2 -g -fPIC --target=aarch64-linux-gnu -mcpu=neoverse-n1 -mbranch-protection=standard",
    "-O0 -g --target=aarch64-linux-musl",
    "-O2 -g -fPIC --target=riscv64-linux-gnu -march=rv64gcv",
    "-O2 -g --target=armv7-linux-gnueabihf",
    *("-O2 -g --target=arm64-apple-macos13", "-O2 --target=x86_64-apple-macos12"),
    *("-O2 -fsanitize=address", "-O2 -fsanitize=undefined", "-O2 -flto=thin", "-O2 -ffast-math"),
    *("-O2 -fprofile-instr-generate -fcoverage-mapping", "-O2 -g -gz", "-O2 -g1", "-O2 -g -glldb"),
    "-O2 -g -grecord-command-line '-DTEXT=a -### b'",
    *("-O2 -frecord-command-line", "-O2 -Rpass=inline", "-O2 -Wa,--noexecstack"),
    *("-O2 -mllvm -opt-bisect-limit=5", "-O2 -mllvm -print-after=sroa", "-O2 --target=wasm32"),
]
WITH_SIDE_FILES = {
    "-O0 --coverage": "sample.gcno",
    "-O2 -g -gsplit-dwarf": "sample.dwo",
    "-O2 -fstack-usage": "sample.su",
    "-O2 -fsave-optimization-record": "sample.opt.yaml",
    "-O2 -Wall --serialize-diagnostics sample.dia": "sample.dia",
}
LOCAL = {
    "-O2 -save-temps": "side_file",
    "-O2 -MJ entry.json": "side_file",
    "-O2 -fpass-plugin=missing.so": "plugin",
    "-O2 -v": "unsupported_option",
    "-O2 -S": "no_object",
}


@pytest.fixture(autouse=True)
def samples(project):
    for name in ("sample.c", "sample.cc"):
        shutil.copy(HERE / name, project.folder)


@pytest.mark.parametrize("flags", REMOTE)
def test_on_the_farm(project, cc, flags):
    assert project.compare(cc, *shlex.split(flags), "-MD", "-c", "sample.c") in ON_FARM
    assert set(project.outcome.files) == {"sample.o", "sample.d"}


@pytest.mark.parametrize("flags", WITH_SIDE_FILES)
def test_side_files(project, cc, flags):
    for path in (ON_FARM, ["hit"]):
        assert project.compare(cc, *flags.split(), "-c", "sample.c") in path
        assert set(project.outcome.files) == {"sample.o", WITH_SIDE_FILES[flags]}


@pytest.mark.parametrize("flags", LOCAL)
def test_local(project, cc, flags):
    command = (cc, *shlex.split(flags), "-MD", "-c", "sample.c")
    assert project.compare(*command, env={"IRFORGE_STRICT": 1}) == LOCAL[flags]


@pytest.mark.parametrize(
    "flags",
    [
        "-O0 -g -std=c++11",
        "-O2 -g -std=gnu++17 -fPIC -fvisibility-inlines-hidden -D_GLIBCXX_ASSERTIONS",
        "-O3 -std=c++20 -fno-exceptions -fno-rtti",
    ],
)
def test_cxx(project, cc, flags):
    cxx = cc.replace("clang", "clang++")
    assert project.compare(cxx, *flags.split(), "-c", "sample.cc") in ON_FARM


@pytest.mark.skipif(not shutil.which("clang-19"), reason="needs a second clang")
@pytest.mark.parametrize("flags", ["-O0 -g", "-O2 -g", "-O2 -g --target=aarch64-linux-gnu -fPIC"])
def test_an_older_clang_gets_its_own_llvm(project, flags):
    assert project.compare("clang-19", *flags.split(), "-c", "sample.c") in ON_FARM


@pytest.mark.parametrize(
    "source",
    ["int data = 1;", '__attribute__((target("arch=+zbb"))) int f(int x) { return x + 1; }'],
)
def test_the_objects_attributes_follow_the_flags_and_not_the_functions(project, cc, source):
    project.write("b.c", source)
    flags = ("--target=riscv64-linux-gnu", "-march=rv64gc_zba", "-O2")
    assert project.compare(cc, *flags, "-c", "b.c") in ON_FARM

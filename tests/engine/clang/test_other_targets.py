"""C for many targets: the object is clang's, and the assembly assembles."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.engine.clang.test_front_end import build, by_clang

PORTABLE = Path(__file__).with_name("portable.c").read_text()
TRIPLES = """
    thumbv7em-none-eabi thumbv6m-none-eabi thumbv8m.main-none-eabihf armv7-linux-gnueabi
    armv7-linux-androideabi armv7-apple-ios armv7k-apple-watchos armv7-netbsd-eabi
    aarch64-none-elf aarch64_be-linux-gnu aarch64-linux-android arm64_32-apple-watchos
    riscv32-unknown-elf riscv64-freebsd mips-linux-gnu mips64-linux-gnuabin32 powerpc-none-eabi
    powerpc64-ibm-aix wasm32-wasi avr hexagon ve sparcv9-linux-gnu loongarch64-linux-gnu
    i686-w64-mingw32 x86_64-w64-mingw32 x86_64-scei-ps4 x86_64-sie-ps5 x86_64-fuchsia
"""
FOR_LLVM_MC = {
    "x86_64-linux-gnu": (),
    "x86_64-pc-windows-msvc": (),
    "i686-w64-mingw32": (),
    "aarch64-linux-gnu": (),
    "arm64-apple-macos14": (),
    "thumbv7em-none-eabi": (),
    "armv7-linux-gnueabihf": (),
    "riscv64-linux-gnu": (),
    "mips-linux-gnu": (),
    "powerpc64le-linux-gnu": (),
    "s390x-linux-gnu": ("-mcpu=z196",),
    "sparcv9-linux-gnu": ("-mattr=+vis",),
    "loongarch64-linux-gnu": ("-mattr=+d,+lsx",),
    "hexagon": (),
    "avr": ("-mcpu=avr2",),
    "msp430": (),
    "wasm32-wasi": ("-mattr=+reference-types,+nontrapping-fptoint",),
    "amdgcn-amd-amdhsa": ("-mcpu=gfx900",),
}
FOR_GNU_AS = {
    "x86_64-linux-gnu": ("x86_64-linux-gnu-as",),
    "i686-linux-gnu": ("x86_64-linux-gnu-as", "--32"),
    "aarch64-linux-gnu": ("aarch64-linux-gnu-as",),
}
with_and_without_debug_info = pytest.mark.parametrize("options", [[], ["-g"]], ids=str)


@pytest.mark.parametrize("triple", TRIPLES.split())
def test_the_object_is_clangs(compiler, tmp_path, triple):
    options = ["-g", "-fexceptions"]
    ours = build(compiler, PORTABLE, "object", target={"triple": triple}, clang_options=options)
    flags = ("-O2", f"--target={triple}", "-ffile-compilation-dir=.", *options)
    assert ours.outputs["object"] == by_clang(compiler, tmp_path, PORTABLE, "c", *flags)


def assemble(compiler, folder, command, source=PORTABLE, **fields):
    if not shutil.which(command[0]):
        pytest.skip(f"needs {command[0]}")
    (folder / "ours.s").write_bytes(build(compiler, source, "asm", **fields).outputs["asm"])
    done = subprocess.run(
        [*command, "ours.s", "-o", "ours.o"], cwd=folder, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode()[:2000]


@with_and_without_debug_info
@pytest.mark.parametrize("triple", FOR_LLVM_MC)
def test_llvm_mc_takes_the_assembly(compiler, tmp_path, triple, options):
    assembler = compiler.installation.llvm.bin_dir / "llvm-mc"
    command = [assembler, "-filetype=obj", f"-triple={triple}", *FOR_LLVM_MC[triple]]
    target = {"triple": triple, "cpu": "gfx900" if "amdgcn" in triple else None}
    assemble(compiler, tmp_path, command, target=target, clang_options=options)


@with_and_without_debug_info
@pytest.mark.parametrize("triple", FOR_GNU_AS)
def test_gnu_as_takes_the_assembly(compiler, tmp_path, triple, options):
    target = {"triple": triple}
    assemble(compiler, tmp_path, FOR_GNU_AS[triple], target=target, clang_options=options)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"clang_options": ["-g"]},
        {"clang_options": ["-gline-tables-only"]},
        {"clang_options": ["-g"], "pipeline": "O0"},
        {"source_lines": True},
    ],
    ids=str,
)
def test_ptxas_takes_the_assembly(compiler, tmp_path, fields):
    source = PORTABLE.replace("__attribute__((constructor))", "")
    # ptxas optimizes no code that has full debug info.
    command = ["ptxas", "-arch=sm_80", "-c", *(["-O0"] if "pipeline" in fields else [])]
    target = {"triple": "nvptx64-nvidia-cuda", "cpu": "sm_80"}
    assemble(compiler, tmp_path, command, source, target=target, **fields)

"""llvmlite's back ends, with their CPUs and features."""

import os
import re

import llvmlite.binding as llvm

from ..interface import Json

# llvmlite cannot list its back ends, only find one by triple.
_ARCHITECTURES = """
    aarch64 aarch64_32 aarch64_be amdgcn arm armeb avr bpfeb bpfel hexagon i386 lanai loongarch32
    loongarch64 mips mips64 mips64el mipsel msp430 nvptx nvptx64 powerpc powerpc64 powerpc64le
    powerpcle r600 riscv32 riscv64 s390x sparc sparcel sparcv9 spirv32 spirv64 thumb thumbeb ve
    wasm32 wasm64 x86_64 xcore
""".split()  # noqa: SIM905
_LISTED_NAME = re.compile(r"^  (\S+) +- ", re.M)


def survey() -> dict[str, Json]:
    """Each `TargetInfo` as JSON, by back end. This starts processes, which a job cannot."""
    back_ends = {}
    for architecture in _ARCHITECTURES:
        target = llvm.Target.from_triple(architecture)
        cpus, _, features = _help_text(target).partition("Available features")
        back_ends[target.name] = {
            "name": architecture,
            "description": target.description,
            "cpus": _LISTED_NAME.findall(cpus),
            "ir_cpus": _LISTED_NAME.findall(cpus),
            "features": _LISTED_NAME.findall(features),
        }
    return back_ends


def _help_text(target: llvm.Target) -> str:
    """LLVM prints this only to standard error, and only once in a process."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            os.dup2(writing, 2)
            target.create_target_machine(cpu="help", codemodel="default")
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb") as pipe:  # noqa: PTH123
        text = pipe.read().decode()
    os.waitpid(child, 0)
    return text

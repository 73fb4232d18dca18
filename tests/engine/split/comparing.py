"""Builds a generated program whole and split, and runs both."""

import re
from pathlib import Path
from typing import NamedTuple

import orjson

from irforge.models import CompileOptions, Target
from irforge_engine.split import compile_here
from tests.engine.split.generator import KINDS
from tests.support.programs import Clang, run


class Comparison(NamedTuple):
    whole: list
    split: list
    reason: str | None
    """Why it was not really split."""


class Bench:
    def __init__(self, compiler, folder):
        self.compiler, self.folder = compiler, folder
        self.driver, self.loader = folder / "driver.o", folder / "loader"
        source = Path(__file__).parent / "programs/driver.c"
        run("gcc", "-fPIC", "-c", source, "-o", self.driver)
        run("gcc", "-rdynamic", self.driver, "-o", self.loader)

    def compare(self, program):
        flags = [f"-{program.level}", *KINDS[program.kind][0], *program.flags, "-fno-math-errno"]
        flags += ["-w", "-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o-"]
        command = (Clang.newest().command, *flags, f"-x{program.language}", "-")
        module = run(*command, stdin=program.source.encode())
        target = Target(
            relocation="static" if program.kind == "executable" else "pic",
            function_sections=program.sections,
            data_sections=program.sections,
        )
        options = CompileOptions(pipeline=program.level, emit=("object",), target=target)
        whole = self.compiler.compile(module, options)
        in_parts = options.model_copy(update={"split": True})
        split = compile_here(self.compiler, module, in_parts)
        return Comparison(
            self.behaviour(program, whole.outputs["object"]),
            self.behaviour(program, split.outputs["object"]),
            orjson.loads(split.report)["split"]["reason"],
        )

    def behaviour(self, program, code):
        """What it prints, and which versions of the C library it needs."""
        unit, linked = self.folder / "unit.o", self.folder / "linked"
        unit.write_bytes(code)
        is_library = program.kind == "library"
        arguments = [unit, *[self.driver] * (not is_library), *KINDS[program.kind][1]]
        arguments += ["-lstdc++"] * (program.language == "c++") + ["-lm"] * (b"floor" in code)
        arguments += ["-Wl,--gc-sections"] * program.sections
        # gcc starts in a tenth of clang's time.
        linker = (f"-B{self.compiler.installation.llvm.bin_dir}", f"-fuse-ld={program.linker}")
        run("gcc", *linker, "-fno-use-linker-plugin", *arguments, "-o", linked)
        output = run(*[self.loader] * is_library, linked)
        versions = set(re.findall(rb"GLIBC_[\d.]+", linked.read_bytes()))
        return [*output.splitlines(), *sorted(versions)]

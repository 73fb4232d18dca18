"""Passes that exercise the framework. test_framework.py installs them as a package."""

from dataclasses import dataclass
from typing import Literal

from irforge_passes.framework import RefusedError, function_pass, loop_pass, module_pass, option
from irforge_passes.ir import Builder, Loop, loops


@dataclass(frozen=True)
class Code:
    hex: str = option("", "Python statements, in hexadecimal.")


@function_pass("probe")
def probe(function, options: Code, report):
    values = {value.name: value for value in [*function.arguments, *function.instructions()]}
    blocks = {block.name: block for block in function.blocks}

    def say(*facts):
        report.passed(function, "Said", " ".join(map(str, facts)))

    tools = {"Builder": Builder, "Loop": Loop, "loops": loops, "RefusedError": RefusedError}
    exec(bytes.fromhex(options.hex), {**values, **blocks, **tools, "f": function, "say": say})


@dataclass(frozen=True)
class Options:
    loud: bool = option(True, "A flag.")
    max_width: int = option(4, "A number.", minimum=2, maximum=16)
    level: Literal["O1", "O2"] = option("O1", "A choice.")


@module_pass("on-module")
def on_module(module, options: Options, report):
    report.passed(module.functions[0], "Saw", f"{options.loud} {options.max_width} {options.level}")


@function_pass("on-function")
def on_function(function, options, report):
    report.passed(function, "Saw", f"{len(function.instructions('mul'))} mul")


@loop_pass("on-loop")
def on_loop(loop, options, report):
    report.passed(loop.header.terminator, "Saw", f"{loop.header.name} {bool(loop.preheader)}")

"""A command line in the style of clang, opt or llc, as the fields of a request."""

import re
import shlex
from typing import Any

from irforge import typed
from irforge.errors import problem

from .compilers import ExplorerCompiler

_LEVELS = {f"-O{level}": f"O{level}" for level in "0123sz"} | {"-O": "O1", "-Og": "O1"}
_OF_THE_TARGET = {
    "target": "triple",
    "mtriple": "triple",
    "march": "cpu",
    "mcpu": "cpu",
    "mabi": "abi",
    "mcmodel": "code_model",
    "relocation-model": "relocation",
}
_VALUED = re.compile(rf"--?({'|'.join(_OF_THE_TARGET)}|passes|mattr|mllvm|masm)(?:=(.*))?", re.S)
_FEATURE = re.compile(r"-m(no-)?([a-z][a-z0-9.-]*)")
_AS_LLVM_OPTION = {
    "-fno-vectorize": "-vectorize-loops=false",
    "-fno-slp-vectorize": "-vectorize-slp=false",
}
_WITHOUT_EFFECT = ("-S", "-c")


def split(arguments: str) -> list[str]:
    try:
        return [typed.flag(word) for word in shlex.split(arguments)]
    except ValueError as error:
        raise problem("invalid_request", f"the arguments cannot be split: {error}") from None


def to_fields(compiler: ExplorerCompiler, words: list[str], intel: bool) -> dict[str, Any]:
    """What is left for `clang_options` and `llvm_options` meets the worker's allow-lists."""
    is_ir = compiler.language == "llvm"
    pipeline, emit = "O2" if is_ir else "O0", "asm"
    target: dict[str, Any] = {"triple": compiler.triple}
    features: list[str] = []
    llvm_options: list[str] = []
    others: list[str] = []
    syntax = "intel" if intel and compiler.supports_intel else None
    rest = iter(words)
    for word in rest:
        if valued := _VALUED.fullmatch(word):
            name = valued[1]
            value = next(rest, None) if valued[2] is None else valued[2]
            if value is None:
                raise problem("invalid_request", f"{word} needs a value")
            if name == "passes":
                pipeline = value
            elif name == "mattr":
                features.append(value)
            elif name == "mllvm":
                llvm_options.append(value)
            elif name == "masm":
                syntax = value
            else:
                target[_OF_THE_TARGET[name]] = value
        elif word in _LEVELS:
            pipeline = _LEVELS[word]
        elif word == "-emit-llvm":
            emit = "ir"
        elif word in _AS_LLVM_OPTION:
            llvm_options.append(_AS_LLVM_OPTION[word])
        elif word in ("-ffunction-sections", "-fdata-sections"):
            target[word.removeprefix("-f").replace("-", "_")] = True
        elif feature := _FEATURE.fullmatch(word):
            features.append(("-" if feature[1] else "+") + feature[2])
        elif word in ("-D", "-U"):
            others.append(word + next(rest, ""))
        elif word not in _WITHOUT_EFFECT:
            others.append(word)
    if syntax and emit == "asm" and not any("x86-asm-syntax" in each for each in llvm_options):
        llvm_options.append(f"-x86-asm-syntax={syntax}")
    return {
        "toolchain": compiler.toolchain.name,
        "language": compiler.language,
        "source_lines": True,
        "pipeline": pipeline,
        "emit": [emit],
        "target": target | {"features": ",".join(features) or None},
        # opt and llc take LLVM's options bare.
        "llvm_options": llvm_options + others if is_ir else llvm_options,
        "clang_options": [] if is_ir else others,
    }

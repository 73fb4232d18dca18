"""A compile as the driver plans it: one job, or two for assembly that is preprocessed first."""

from collections.abc import Iterator
from typing import NamedTuple

from . import options

Steps = list[list[str]]
"""Each from its `-cc1` or `-cc1as` on."""

BETWEEN_STEPS = "/irforge/step.s"
"""Stands for the temporary file that the first of two steps writes and the second reads."""

OUTPUTS = {
    "-o": "object",
    "-dependency-file": "dependencies",
    "-split-dwarf-output": "split-dwarf",
    "-coverage-notes-file=": "coverage-notes",
    "-stack-usage-file": "stack-usage",
    "-opt-record-file": "optimization-record",
    "-serialize-diagnostic-file": "diagnostics",
    "-fthin-link-bitcode=": "thin-link",
}
"""The options that name a file to write, and that file's role."""

_JOINED = (
    *("-coverage-notes-file=", "-fthin-link-bitcode=", "-object-file-name="),
    *("-fdebug-compilation-dir=", "-fcoverage-compilation-dir="),
    *("-fdebug-prefix-map=", "-fmacro-prefix-map=", "-fcoverage-prefix-map="),
    *("-isystem", "-iquote", "-idirafter", "-I", "-F"),
)
_SEPARATE = options.TAKE_A_VALUE | options.BACK_END_VALUED | OUTPUTS.keys() | {"-MT", "-mllvm"}
_LOCAL = {
    "plugin": ("-load", "-plugin", "-add-plugin", "-fpass-plugin"),
    "precompiled_header": (
        "-emit-pch",
        "-emit-module",
        "-emit-reduced-module",
        "-emit-header-unit",
    ),
    "side_file": (
        *(
            "-ftime-",
            "-stats-file",
            "-print-stats",
            "-save-",
            "-header-include-",
            "-dependency-dot",
        ),
        *("-diagnostic-log-file", "-fmodule-output", "-index-store", "-module-dependency-dir"),
    ),
    "unsupported_option": (
        *("-fmodules-cache-path", "-fimplicit-module-maps", "-fcuda-", "-fhip-"),
        *("-gcodeview", "-fembed-bitcode"),  # The object would hold the farm's own command line.
        "@",  # A file of further options, which nobody has checked.
    ),
}


class Option(NamedTuple):
    name: str
    value: str | None = None


def read(step: list[str]) -> Iterator[Option]:
    """The input comes last, and has no name. The value of an unknown option comes as a name."""
    words = iter(step[1:-1])
    for word in words:
        if word in _SEPARATE and not word.endswith("="):
            yield Option(word, next(words, ""))
        elif word.startswith(_JOINED) and word != "-isystem-after":
            name = next(prefix for prefix in _JOINED if word.startswith(prefix))
            yield Option(name, word[len(name) :])
        else:
            yield Option(word)
    yield Option("", step[-1])


def source(steps: Steps) -> str:
    return steps[0][-1]


def thin_lto_index(steps: Steps) -> str | None:
    """Only a ThinLTO back end has one."""
    named = (word.partition("=")[2] for word in steps[0] if word.startswith("-fthinlto-index="))
    return next(named, None)


def outputs(steps: Steps) -> dict[str, str]:
    """The files that the compile may write, by role."""
    named = ((name, value) for step in steps for name, value in read(step))
    return {OUTPUTS[name]: value for name, value in named if name in OUTPUTS and value}


def must_be_local(steps: Steps) -> tuple[str, str] | None:
    """The reason, and the option behind it."""
    if [step and step[0] for step in steps] not in (["-cc1"], ["-cc1as"], ["-cc1", "-cc1as"]):
        return "unsupported_option", "the driver runs other jobs than one compile"
    for step in steps:
        for name, value in read(step):
            if name in OUTPUTS and value == "-":
                return "unsupported_output", value
            if name == "-mllvm" and value and value.lstrip("-").partition("=")[0] == "load":
                return "plugin", f"{name} {value}"
            for reason, prefixes in _LOCAL.items():
                if name.startswith(prefixes):
                    return reason, name
    return None

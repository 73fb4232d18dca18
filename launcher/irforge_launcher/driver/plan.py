"""Ask clang's driver which jobs it would run."""

import os
import re
from typing import NamedTuple

from .. import command, files, response_files
from ..cc1 import steps as cc1
from ..cc1.steps import Steps
from ..fallback import Fallback
from .compilers import Compiler
from .invocation import Invocation

_WORD = r' "((?:[^"\\]++|\\.)*+)"'
_JOB = re.compile(rf"^(?: \(in-process\)\n)?((?:{_WORD})+)\n", re.M | re.S)
_BANNER = re.compile(
    r"^.*clang version .*\nTarget: .*\nThread model: .*\nInstalledDir: .*\n(?:Build config: .*\n)?"
    r"(?:(?:System |User )?[Cc]onfiguration file(?: directory)?: .*\n)*",
    re.M,
)


class Plan(NamedTuple):
    steps: Steps
    warnings: bytes
    """The driver's own."""
    configured: bool
    """Whether the driver read a configuration file."""


def jobs(compiler: Compiler, invocation: Invocation) -> tuple[list[list[str]], bytes, bool]:
    """The commands that the driver would run, and the rest of a `Plan`."""
    name, *arguments = invocation.arguments
    status, printed = invocation.capture(compiler.path, [name, "-###", *arguments], messages=True)
    text = os.fsdecode(printed)
    commands = [_words(job[1]) for job in _JOB.finditer(text)]
    text = _JOB.sub("", text)
    banner = _BANNER.search(text)
    warnings = _BANNER.sub("", text, count=1)
    if status or "error: " in warnings:
        raise Fallback("compile_error", "the driver refuses the command")
    if not banner:
        raise Fallback("other_compiler", f"{name} does not answer as clang does")
    if not commands:
        raise Fallback("unsupported_input", "the driver has nothing to compile")
    configurations = re.findall(r"^Configuration file: (.*)", banner[0], re.M)
    for path in configurations:
        _check_configuration(os.path.join(invocation.directory, path))
    return commands, os.fsencode(warnings), bool(configurations)


def make(compiler: Compiler, invocation: Invocation) -> Plan:
    """Raises `Fallback` unless the farm can do just the same."""
    commands, warnings, configured = jobs(compiler, invocation)
    steps = [job[1:] for job in commands]
    if refusal := cc1.must_be_local(steps):
        raise Fallback(*refusal)
    for job in commands:
        if not os.path.samefile(os.path.join(invocation.directory, job[0]), compiler.program):
            raise Fallback("other_compiler", f"{invocation.arguments[0]} is a wrapper")
    if len(steps) == 2:
        between = steps[1][-1]
        steps = [[cc1.BETWEEN_STEPS if word == between else word for word in s] for s in steps]
    for step in steps:
        _correct_recorded_command(step)
    _check_words(steps)
    return Plan(steps, warnings, configured)


def _words(job: str) -> list[str]:
    words = re.findall(_WORD, job, re.S)
    return [re.sub(r"(?s)\\(.)", r"\1", word) if "\\" in word else word for word in words]


def _correct_recorded_command(step: list[str]) -> None:
    """Where the object is to hold the driver's command line, our `-###` must not show."""
    for at, word in enumerate(step[:-1]):
        if word in ("-record-command-line", "-dwarf-debug-flags"):
            step[at + 1], count = re.subn(r"(?<!\\) -###(?= )", "", step[at + 1])
            if count != 1:
                raise Fallback("unsupported_option", word)


def _check_words(steps: Steps) -> None:
    try:
        "".join(map("".join, steps)).encode()
    except UnicodeError:
        raise Fallback("unsupported_option", "an argument is not UTF-8") from None


def _check_configuration(path: str) -> None:
    """It too may hold options that the driver acts on itself."""
    text = re.sub(r"(?m)^\s*#.*", "", os.fsdecode(files.read(path))).replace("\\\n", "")
    words = response_files.split(text)
    command.check_options(command.parse(words))
    for word in words:
        if word.startswith("@"):
            named = word[1:].replace("<CFGDIR>", "./")
            _check_configuration(os.path.join(os.path.dirname(path), named))
        elif word.startswith("--config"):
            raise Fallback("unsupported_option", f"{word} in {path}")

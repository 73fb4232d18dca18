"""The driver takes longer than all the rest of a hit, so one file's plan serves the next files."""

import os
import re
import threading
import time
from typing import NamedTuple

from ..cc1 import steps as cc1
from ..command import Command
from ..disk import search
from ..disk.digests import Stamps
from . import plan as plans
from .compilers import Compiler
from .invocation import Invocation
from .plan import Plan

_KEPT_SECONDS = 5
_PLAIN = re.compile(r"[\w./][\w./+@,=-]*", re.ASCII)
"""A name that the driver neither quotes nor takes for an option."""
_OF_ONE_FILE = ("-main-file-name", "-o", "-dependency-file", "-MT")
_DRIVERS_FOLDERS = ("-internal-isystem", "-internal-externc-isystem", "-resource-dir", "-isysroot")


class _Template(NamedTuple):
    plan: Plan
    places: list[int]
    """Of the words that `_own_words` gives."""
    stamps: Stamps


class _Entry:
    def __init__(self, expiry: float) -> None:
        self.expiry = expiry
        self.first = threading.Lock()
        self.tried = False
        self.template: _Template | None = None


_entries: dict[object, _Entry] = {}
_lock = threading.Lock()


def plan_for(compiler: Compiler, invocation: Invocation, command: Command) -> Plan:
    names = (command.source, command.output, command.dependency_file, *command.dependency_targets)
    reads_options = any(word.startswith(("@", "--config")) for word in invocation.arguments)
    if reads_options or not all(map(_PLAIN.fullmatch, names)):
        return plans.make(compiler, invocation)
    surroundings = (invocation.directory, invocation.terminal, *invocation.environment.items())
    entry = _entry((compiler, invocation.arguments[0], command.shape(), surroundings))
    with entry.first:  # When many start at once, the others wait for the first one's plan.
        if not entry.tried:
            entry.tried = True
            return _make(entry, compiler, invocation, command)
    if (template := entry.template) and template.stamps.hold():
        step = list(template.plan.steps[0])
        for place, word in zip(template.places, _own_words(step, command), strict=True):
            step[place] = word
        return template.plan._replace(steps=[step])
    return _make(entry, compiler, invocation, command)


def _entry(key: object) -> _Entry:
    now = time.monotonic()
    with _lock:
        while _entries and _entries[oldest := next(iter(_entries))].expiry < now:
            del _entries[oldest]
        return _entries.setdefault(key, _Entry(now + _KEPT_SECONDS))


def _make(entry: _Entry, compiler: Compiler, invocation: Invocation, command: Command) -> Plan:
    entry.template = None
    plan = plans.make(compiler, invocation)
    if places := _places(plan, command):
        entry.template = _Template(plan, places, _stamps(plan, compiler, invocation.directory))
    return plan


def _own_words(step: list[str], command: Command) -> list[str]:
    listed = [command.dependency_file, *command.dependency_targets]
    depends = listed if "-dependency-file" in step else []
    return [os.path.basename(command.source), *depends, command.output, command.source]


def _places(plan: Plan, command: Command) -> list[int] | None:
    """None unless the command's names are where we expect them, and show nowhere else."""
    step = plan.steps[0]
    if plan.configured or len(plan.steps) > 1 or step[0] != "-cc1":
        return None
    places = [at + 1 for at, word in enumerate(step[:-1]) if word in _OF_ONE_FILE] + [len(step) - 1]
    if [step[place] for place in places] != _own_words(step, command):
        return None
    # An option's name is the driver's own word, so only its value can come from the command.
    values = (
        re.sub(r"^-[a-z][\w+-]*", "", word) for at, word in enumerate(step) if at not in places
    )
    rest = "\0".join([*values, os.fsdecode(plan.warnings)])
    stems = (os.path.basename(name).partition(".")[0] for name in (command.source, command.output))
    return None if any(stem in rest for stem in stems) else places


def _stamps(plan: Plan, compiler: Compiler, directory: str) -> Stamps:
    """Of what the driver looks at."""
    paths = {compiler.path, os.path.dirname(compiler.path), os.path.dirname(compiler.program)}
    paths.update(search.named_inputs(plan.steps))
    for name, value in cc1.read(plan.steps[0]):
        if name == "-include":  # It takes a precompiled header in its place, if there is one.
            paths.update((f"{value}.pch", f"{value}.gch"))
        elif name in _DRIVERS_FOLDERS and value:
            paths.update([f"{value}/share"] if name == "-resource-dir" else [])
            while value not in paths and value:
                paths.add(value)
                value = os.path.dirname(value)
    return Stamps(os.path.join(directory, path) for path in paths)

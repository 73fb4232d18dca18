"""One compile, as far as the client's side goes. The helper and the Python client both use it."""

import os
from collections.abc import Iterator, Mapping
from typing import Any

from .cc1 import steps as cc1
from .command import Command
from .disk import digests, guess
from .disk.log import Snapshot
from .driver import compilers, dependencies, recent_plans
from .driver.invocation import Invocation
from .fallback import Fallback


class Job:
    """Raises `Fallback` for a command that must run locally."""

    def __init__(self, invocation: Invocation) -> None:
        self.invocation = invocation
        name, *arguments = invocation.arguments
        self.command = Command(arguments, invocation.directory)
        self.command.check(invocation.environment)
        self.compiler = compilers.find(name, invocation.directory, invocation.environment)
        self.steps, self.warnings, _ = recent_plans.plan_for(
            self.compiler, invocation, self.command
        )
        self.outputs = cc1.outputs(self.steps)
        """The only paths that may be written, by role."""

    def source_digest(self) -> str:
        path = os.path.join(self.invocation.directory, cc1.source(self.steps))
        hidden = path.startswith(digests.KERNELS_FOLDERS)
        if hidden or not (digest := digests.of(path, os.stat(path))):
            raise Fallback("unsupported_input", path)
        return digest

    def trees(self) -> Iterator[guess.Tree]:
        """Guesses at its files. Take the next if the log of a compile with one is not true."""
        return guess.trees(
            self.steps,
            self.invocation.directory,
            lambda: dependencies.listed(self.compiler, self.invocation, self.steps),
        )

    def snapshot(self) -> Snapshot:
        return Snapshot(self.invocation.directory, self.invocation.directory_for_clang())

    def first_difference(self, log: Mapping[str, Any], failed: bool) -> str | None:
        """None if the log is true now."""
        if failed:  # clang then looks for its outputs, only to remove them.
            named = self.outputs.values()
            outputs = {*named, *(os.path.join(self.invocation.directory, each) for each in named)}
            log = {**log, "missing": [path for path in log["missing"] if path not in outputs]}
        return next(self.snapshot().differences(log), None)

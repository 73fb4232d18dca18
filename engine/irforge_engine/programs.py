"""Runs a toolchain's own programs, such as clang and the linker, in the sandbox."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from irforge.errors import problem

from .installations import Installation
from .sandbox.process import DiedError
from .sandbox.tools import Tool, ToolOutcome, ToolSandbox


class Programs(NamedTuple):
    installation: Installation
    sandbox: ToolSandbox

    def run(
        self,
        name: str,
        arguments: Sequence[str],
        inputs: Mapping[str, bytes],
        outputs: Sequence[str],
        cancelled: Callable[[], bool] | None = None,
        *,
        background: bool = False,
        readable: tuple[Path, ...] = (),
    ) -> ToolOutcome:
        if not (program := self.installation.program(name)):
            raise problem("unavailable", f"{name} has been removed from the worker.")
        tool = Tool(program, readable, self.installation.faster)
        try:
            return self.sandbox.run(
                tool, arguments, inputs, outputs, cancelled, background=background
            )
        except DiedError as death:
            raise problem("llvm_crash", f"{name} ended with {death.cause}.") from None

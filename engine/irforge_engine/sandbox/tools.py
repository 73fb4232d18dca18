"""Runs one installed program, such as the linker, on untrusted files in a confined process."""

import functools
import json
import os
import re
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from irforge.errors import problem

from . import kernel, scratch
from .client import Sandbox
from .process import DiedError, memory_limit
from .protocol import Launch, Spec

_LOADER_CACHE = Path("/etc/ld.so.cache")
_OUT_OF_MEMORY = re.compile(
    r"^LLVM ERROR: out of memory|^terminate called .*bad_alloc|: Cannot allocate memory$"
    r"|: failed to allocate memory buffer"
    r"|error while loading shared libraries: .*(failed to map|cannot map|cannot allocate)",
    re.MULTILINE,
)


class Tool(NamedTuple):
    program: Path
    """Absolute. It is also `argv[0]`, by which a program such as lld chooses what to be."""
    readable: tuple[Path, ...] = ()
    """Files and folders that it may read besides its libraries and its inputs."""
    libraries: Path | None = None
    """A folder in which the loader looks first."""


class ToolOutcome(NamedTuple):
    status: int
    log: str
    files: dict[str, bytes]
    """Those of the outputs that exist."""


def unavailable() -> str | None:
    """Why programs cannot be confined on this kernel. Every version of Landlock will do."""
    if reason := kernel.lacks_landlock():
        return f"Landlock (Linux 5.13 or later) is not available here: {reason}"
    return None


class ToolSandbox:
    def __init__(self, seconds: float, memory_bytes: int, output_bytes: int) -> None:
        self._spec = Spec(None, [], seconds, memory_bytes, output_bytes)
        self._sandbox: Sandbox | None = None
        self._locks: dict[int, threading.Lock] = {}

    def start(self) -> Sandbox:
        """`run` does this when it must. Doing it earlier takes it out of the first run's time."""
        if sandbox := self._sandbox:
            return sandbox
        with self._lock():
            if not self._sandbox:
                if reason := unavailable():
                    raise problem("unavailable", f"{reason}.")
                scratch.sweep()
                self._sandbox = Sandbox(self._spec)
            return self._sandbox

    def run(
        self,
        tool: Tool,
        arguments: Sequence[str],
        inputs: Mapping[str, bytes],
        outputs: Sequence[str],
        cancelled: Callable[[], bool] | None = None,
        *,
        background: bool = False,
    ) -> ToolOutcome:
        """Raises `IrforgeError` for a limit or a lost process, and `DiedError` for a crash."""
        for name in (*inputs, *outputs):
            if "/" in name or name in ("", ".", ".."):
                raise ValueError(f"{name!r} is not a plain file name")
        try:
            outcome = self._run(tool, arguments, inputs, outputs, cancelled, background)
        except DiedError as death:
            if _OUT_OF_MEMORY.search(death.log):
                raise memory_limit(self._spec) from None
            raise
        except OSError as error:
            raise problem("unavailable", f"{tool.program.name} could not run: {error}") from error
        if outcome.status and _OUT_OF_MEMORY.search(outcome.log):
            raise memory_limit(self._spec)
        return outcome

    def close(self) -> None:
        with self._lock():
            if self._sandbox:
                self._sandbox.close()

    def _lock(self) -> threading.Lock:
        """One for each process, since a fork may inherit one that is held."""
        return self._locks.setdefault(os.getpid(), threading.Lock())

    def _run(
        self,
        tool: Tool,
        arguments: Sequence[str],
        inputs: Mapping[str, bytes],
        outputs: Sequence[str],
        cancelled: Callable[[], bool] | None,
        background: bool,
    ) -> ToolOutcome:
        sandbox = self.start()
        with closing(sandbox.take()) as process:
            assert process.scratch
            loader, libraries = _libraries(tool.program)
            first = [str(tool.libraries)] if tool.libraries and tool.libraries.exists() else []
            launch = Launch(
                command=[str(tool.program), *arguments],
                executable=[str(tool.program), *loader],
                readable=[*first, *libraries, *map(str, tool.readable)],
                scratch=str(process.scratch),
                environment={"LD_LIBRARY_PATH": first[0]} if first else {},
            )
            with closing(scratch.Scratch(process.scratch, self._spec.output_bytes)) as folder:

                def supervise() -> bool:
                    folder.check_size()
                    return bool(cancelled and cancelled())

                folder.write(inputs)
                process.send([json.dumps(launch).encode()], supervise, background)
                sandbox.replenish()
                status, log = process.wait()
                return ToolOutcome(status, log, folder.read(outputs))


@functools.cache
def _libraries(program: Path) -> tuple[list[str], list[str]]:
    """The dynamic loader, and the files that it reads. A static program has neither."""
    listing = subprocess.run(
        ["/usr/bin/ldd", program.resolve(strict=True)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        env={},
        check=False,
    ).stdout
    loader = re.findall(r"^\t(/.*?)(?: => .*)? \(0x", listing, re.MULTILINE)
    libraries = re.findall(r" => (/.*) \(0x", listing)
    return loader, libraries + [str(_LOADER_CACHE)] * _LOADER_CACHE.exists()

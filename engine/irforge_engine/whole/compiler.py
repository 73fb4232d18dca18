"""Runs a whole compile, and says what it looked at and what it wrote."""

import posixpath
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import perf_counter
from typing import NamedTuple

from irforge.errors import ServiceError, problem
from irforge.whole import Log, Tree
from irforge_launcher.cc1 import relocation
from irforge_launcher.cc1 import steps as cc1
from irforge_launcher.cc1.steps import Steps

from ..compiler import OUT_OF_MEMORY, StaleCodeError
from ..sandbox.process import DiedError, memory_limit
from ..sandbox.protocol import Spec, output_limit
from ..settings import EngineSettings
from . import libraries
from .clang_server import ClangServer
from .clangs import Clang, describe
from .contents import MemoryFile
from .file_system import FileSystem
from .reuse import Checkpoint, Outputs, can_check
from .system_calls import SystemCalls, UnobservableError

_NAMED_BY_INODE = b"__omp_offloading_"
"""An OpenMP target region's symbol holds its file's inode."""
_OF_A_REAL_NAME = b"non-portable path to file"
"""clang compares an #include with the file's real name, which the log does not hold."""


class Observed(NamedTuple):
    exit_status: int
    outputs: dict[str, bytes]
    """By role."""
    log: Log
    local: tuple[str, str] | None
    """Why only a compile on the client gives the right outputs."""
    seconds: float
    back_end: str | None = None
    """Under this key, the back end's outputs hold for any compile that has the same one."""
    back_end_reused: bool = False
    remarks: bytes | None = None
    """A JSON array."""


class WholeCompiler:
    """For one compile at a time, in the process that made it."""

    def __init__(self, clang: Clang, settings: EngineSettings) -> None:
        self.clang = clang
        self._checkpoint = libraries.checkpoint(clang.llvm) if clang.llvm else None
        limits = settings.job_timeout_seconds, settings.job_memory_bytes, settings.max_output_bytes
        self._spec = Spec(None, [], *limits, libraries=str(clang.faster or ""))
        preloaded = [libraries.server(), *filter(None, [self._checkpoint])]
        self._server = ClangServer(clang.program, preloaded, self._spec, self._vet)

    def start(self) -> None:
        self._server.start()

    def close(self) -> None:
        self._server.close()

    def compile(
        self,
        steps: Steps,
        tree: Tree,
        contents: Mapping[str, MemoryFile],
        cancelled: Callable[[], bool] = bool,
        *,
        background: bool = False,
        find_back_end: Callable[[str], Outputs | None] | None = None,
        remarks: bool = False,
    ) -> Observed:
        """`contents` has each of the tree's files, by digest. `remarks` is for ThinLTO."""
        if refusal := cc1.must_be_local(steps):
            raise problem("option_not_allowed", f"This compile must run locally: {refusal[1]}")
        start, files, streams = (
            perf_counter(),
            FileSystem(tree, contents),
            (MemoryFile(), MemoryFile()),
        )
        added, checkpoint = ["-fno-temp-file"], None
        questions: dict[str, Callable[[], bool]] = {libraries.REMARKS_PATH: lambda: remarks}
        if find_back_end and self._checkpoint and can_check(steps):
            added.append(f"-fpass-plugin={self._checkpoint}")
            checkpoint = Checkpoint(steps, files, streams, find_back_end)
            questions |= checkpoint.questions()
        calls, status, local = SystemCalls(files, questions), 0, None
        try:
            for tool, *words in steps:
                arguments = [tool, *(added if tool == "-cc1" else ()), *words]
                if status := self._server.run(arguments, calls, streams, cancelled, background):
                    break
        except UnobservableError as error:
            status, local = 1, ("unobservable", f"clang asked for {error}")
        except DiedError as death:
            if OUT_OF_MEMORY.search(death.log):
                raise memory_limit(self._spec) from None
            raise problem("llvm_crash", f"clang ended with {death.cause}.") from None

        outputs = self._collect(steps, tree, files, streams)
        said = files.written.pop(libraries.REMARKS_PATH, None)
        listed = b"[%s]" % files.memory(said).read()[:-1] if said and remarks else None
        if checkpoint and checkpoint.reused:
            outputs |= checkpoint.reused
        if calls.read_the_clock and not any("-source-date-epoch" in step for step in steps):
            local = "clock", "it uses __DATE__, __TIME__ or __TIMESTAMP__"
        elif files.written.keys() - {cc1.BETWEEN_STEPS}:
            local = "unobservable", "clang wrote a file that the command does not name"
        elif "-fopenmp" in steps[0] and _NAMED_BY_INODE in outputs.get("object", b""):
            local = "unobservable", "an OpenMP target region is named after its file's inode"
        elif _OF_A_REAL_NAME in outputs["stderr"]:
            local = "unobservable", "an #include differs in case from its file's real name"
        elif any(contents[digest].compares_times for digest, _ in files.log.files.values()):
            local = "clock", "it compares files' times with #pragma GCC dependency"
        back_end = checkpoint.key_to_remember() if checkpoint and not (status or local) else None
        if relocation.is_plain(steps):
            files.log.directory = None
        reused = bool(checkpoint and checkpoint.reused)
        seconds = perf_counter() - start
        return Observed(status, outputs, files.log, local, seconds, back_end, reused, listed)

    def _collect(
        self, steps: Steps, tree: Tree, files: FileSystem, streams: tuple[MemoryFile, MemoryFile]
    ) -> dict[str, bytes]:
        written = dict(zip(("stdout", "stderr"), streams, strict=True))
        for role, path in cc1.outputs(steps).items():
            for spelling in (path, posixpath.join(tree.directory, path)):
                if file := files.written.pop(spelling, None):
                    written[role] = files.memory(file)
        if sum(file.size for file in written.values()) > self._spec.output_bytes:
            raise output_limit(self._spec.output_bytes)
        return {role: file.read() for role, file in written.items()}

    def _vet(self) -> None:
        """A server keeps the code that it loaded, so only a start can meet an upgrade."""
        with suppress(ServiceError):
            if describe(self.clang.program).identity == self.clang.identity:
                return
        raise StaleCodeError("unavailable", f"{self.clang.program} has changed on disk.")

"""Compiles with one toolchain, each job in a confined process of its own."""

import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import Self

import orjson

from irforge.errors import IrforgeError, ServiceError, problem
from irforge.formats import snapshots
from irforge.formats.code_digests import CodeDigests
from irforge.models import Catalog, CompileOptions, Diagnostic, Split

from . import job, offers
from .clang.front_end import FrontEnd
from .clang.late_warnings import judge
from .compiled import Compiled, Cut, Parts, Report
from .head_start import JOB, LOADER
from .installations import Installation
from .programs import Programs
from .sandbox.client import Sandbox
from .sandbox.process import DiedError, JobReply, memory_limit
from .sandbox.protocol import Spec
from .sandbox.tools import ToolSandbox
from .settings import EngineSettings
from .toolchains.interface import Json, Limits
from .toolchains.stops import Stop

OUT_OF_MEMORY = re.compile(
    r"^LLVM ERROR: out of memory|^terminate called .*bad_alloc|^Fatal Python error: .*memory", re.M
)
_FATAL_ERROR = re.compile(r"^(?:LLVM ERROR|error): (.*)", re.M | re.S)
# LLVM names a node or value without a name by its address, which differs from run to run.
_ADDRESS = re.compile(r"\b0x[0-9a-f]{9,12}\b")
_EXCERPT_CHARACTERS = 4000


class _Envelope(Report):
    cut: Cut | None = None
    whole_because: str | None = None


class StaleCodeError(ServiceError):
    """A fork server loaded other code than the toolchain's identity stands for."""


class Compiler:
    """Usable from threads and from forks of its creator, which all share its fork servers."""

    def __init__(
        self,
        installation: Installation,
        settings: EngineSettings,
        *,
        many_jobs: bool = True,
        only_pipeline: str | None = None,
    ) -> None:
        """Without `many_jobs`, start-up skips all that one job would not repay.

        With `only_pipeline`, it skips what that one does not need, and no other may be run.
        """
        self.installation = installation
        self._default_triple = settings.default_triple
        if many_jobs:
            _ = installation.identity  # Fixed before any code is loaded.
        vet = self._check_identity if many_jobs else None
        self.tools = ToolSandbox(
            settings.job_timeout_seconds, settings.job_memory_bytes, settings.max_output_bytes
        )
        self.programs = Programs(installation, self.tools)
        self.front_end = FrontEnd(self.programs, settings.default_triple, vet)
        sample_request = CompileOptions(emit=("object",)).model_dump_json()
        limits = Limits(
            seconds=settings.job_timeout_seconds, output_bytes=settings.max_output_bytes
        )
        preload = LOADER, installation.prepare()
        spec = Spec(
            factory=JOB,
            preload=preload,
            libraries=str(installation.faster or ""),
            arguments=[
                *preload,
                settings.default_triple,
                sample_request,
                orjson.dumps(limits).decode(),
                *([] if only_pipeline is None else [only_pipeline]),
            ],
            seconds=settings.job_timeout_seconds,
            memory_bytes=settings.job_memory_bytes,
            output_bytes=settings.max_output_bytes,
            many_jobs=False,
        )
        # LLVM reads some options, such as -regalloc, only the first time that it compiles. So a
        # job with options or a recipe comes from a fork server that has never warmed up.
        specs = [spec, spec._replace(many_jobs=True)] if many_jobs else [spec]
        with ThreadPoolExecutor() as threads:
            starts = [threads.submit(Sandbox, each, vet) for each in specs]
        with ExitStack() as unless_all_start:
            for start in starts:
                if not start.exception():
                    unless_all_start.callback(start.result().close)
            self._cold, self._sandbox = starts[0].result(), starts[-1].result()
            unless_all_start.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def catalog(self) -> Catalog:
        catalog = {name: self._description[name] for name in Catalog.model_fields}
        catalog["toolchain"]["identity"] = self.installation.identity
        if self.front_end.works:
            catalog["toolchain"]["abilities"].append("c")
        described = Catalog.model_validate(catalog)
        targets = offers.complete(described.targets, self.installation, self._default_triple)
        return described.model_copy(update={"targets": targets})

    @cached_property
    def code_digests(self) -> CodeDigests:
        modules = self._description.get("pass_modules", {})
        return self.installation.code_digests(self.catalog.passes, modules)

    @cached_property
    def _description(self) -> Json:
        (document,) = self._ask(self._cold, [job.CATALOG]).frames
        description: Json = orjson.loads(document)
        return description

    def prepare(self) -> None:
        """Have a process waiting for this one's first job. Each job then orders the next."""
        self._sandbox.prepare()

    def compile(
        self,
        module: bytes,
        options: CompileOptions,
        cancelled: Callable[[], bool] | None = None,
        *,
        background: bool = False,
        whole_because: str | None = None,
    ) -> Compiled:
        """In the `background`, it gets only the CPU time that other jobs leave.

        `whole_because` says, for the report, why a request with `split` was not split.
        """
        outcome = self.compile_or_cut(
            module, options, cancelled, background=background, whole_because=whole_because
        )
        if isinstance(outcome, Parts):
            raise ValueError("a request with `split` goes through a `Splitter`")
        return outcome

    def compile_or_cut(
        self,
        module: bytes,
        options: CompileOptions,
        cancelled: Callable[[], bool] | None = None,
        *,
        background: bool = False,
        whole_because: str | None = None,
    ) -> Compiled | Parts:
        translation = self.front_end.translate(module, options, cancelled, background)
        clang_options = options.clang_options
        module, options = translation.module, translation.options
        request = [job.COMPILE, options.model_dump_json().encode(), module]
        answer = self._ask(self._sandbox_for(options), request, cancelled, background)
        with _distrust():
            document, remarks, *outputs = answer.frames
            report = _Envelope.model_validate_json(document)
            report.diagnostics = translation.diagnostics + judge(report.diagnostics, clang_options)
            report.timings = translation.timings | report.timings
            if printed := answer.log.strip():
                note = Diagnostic(severity="note", code="llvm_output", message=printed)
                report.diagnostics.append(note)
            if options.split and report.cut:
                return Parts(outputs, report.cut, report)
            if options.split or whole_because:
                reason = whole_because or report.whole_because
                report.split = Split(parts=1, compiled=1, reused=0, reason=reason)
            kinds = snapshots.kinds(options.emit, options.trace)
            by_kind = dict(zip(kinds, outputs, strict=True))
            if not (remarks.startswith(b"[") and remarks.endswith(b"]")):
                raise ValueError("remarks are not an array")
        return Compiled(by_kind, report.to_json(), remarks)

    def measure(
        self,
        module: bytes,
        options: CompileOptions,
        cancelled: Callable[[], bool] | None = None,
        *,
        rough: bool,
        background: bool = False,
    ) -> bytes:
        """Compile IR by a recipe, and answer a `shrink.trials.Measurement` of the object."""
        verb = job.ESTIMATE if rough else job.MEASURE
        request = [verb, options.model_dump_json().encode(), module]
        answer = self._ask(self._cold, request, cancelled, background)
        with _distrust():
            (measurement,) = answer.frames
        return measurement

    def compile_up_to(
        self,
        module: bytes,
        options: CompileOptions,
        stop: Stop,
        explain: Callable[[DiedError, Spec], IrforgeError],
        cancelled: Callable[[], bool] | None = None,
    ) -> tuple[bytes, bytes]:
        """A report, and the IR at the stop. It takes IR alone. `explain` gets a crash's log."""
        given = options.model_dump_json().encode()
        request = [job.COMPILE_UP_TO, given, module, orjson.dumps(list(stop))]
        answer = self._ask(self._sandbox_for(options), request, cancelled, explain=explain)
        with _distrust():
            report, ir = answer.frames
        return report, ir

    def join_debug_info(
        self,
        linked: bytes,
        first_line: int,
        real_lines: list[list[int]],
        cancelled: Callable[[], bool] | None = None,
        *,
        background: bool = False,
    ) -> bytes:
        """A job of its own, since the parts' objects are as untrusted as their input."""
        request = [job.JOIN_DEBUG_INFO, linked, orjson.dumps([first_line, real_lines])]
        answer = self._ask(self._sandbox, request, cancelled, background)
        with _distrust():
            (joined,) = answer.frames
        return joined

    def close(self) -> None:
        for sandbox in {self._sandbox, self._cold}:
            sandbox.close()
        self.tools.close()

    def _sandbox_for(self, options: CompileOptions) -> Sandbox:
        return self._cold if options.llvm_options or options.recipe else self._sandbox

    def _check_identity(self) -> None:
        with suppress(OSError):  # A file has gone.
            on_disk = replace(self.installation)  # A copy reads them anew.
            if on_disk.identity == self.installation.identity:
                return
        name = self.installation.name
        raise StaleCodeError("unavailable", f"The code of {name} has changed on disk.")

    def _ask(
        self,
        sandbox: Sandbox,
        request: list[bytes],
        cancelled: Callable[[], bool] | None = None,
        background: bool = False,
        explain: Callable[[DiedError, Spec], IrforgeError] | None = None,
    ) -> JobReply:
        try:
            answer = sandbox.run(request, cancelled, background=background)
        except DiedError as death:
            raise (explain or explain_death)(death, sandbox.spec) from None
        with _distrust():
            verdict, *rest = answer.frames
            if verdict != job.OK:
                document = orjson.loads(rest[0])
                if not all(isinstance(document[member], str) for member in ("code", "detail")):
                    raise ValueError("not a problem document")
                raise IrforgeError.from_problem(document)
        return JobReply(rest, answer.log)


def explain_death(death: DiedError, spec: Spec) -> IrforgeError:
    log = _ADDRESS.sub("0x…", death.log).strip()
    if OUT_OF_MEMORY.search(log):
        return memory_limit(spec)
    if fatal := _FATAL_ERROR.search(log):
        return problem("compile_error", fatal[1][:_EXCERPT_CHARACTERS], fatal=True)
    detail = f"LLVM ended with {death.cause}.\n{log[-_EXCERPT_CHARACTERS:]}"
    return problem("llvm_crash", detail.strip())


@contextmanager
def _distrust() -> Iterator[None]:
    """The input may have corrupted the process that answered."""
    try:
        yield
    except (LookupError, TypeError, ValueError) as error:
        raise problem("llvm_crash", "The job's answer was malformed.") from error

"""Where `irforge compile` has its modules compiled: by the service, or in a local sandbox."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from irforge.errors import IrforgeError
from irforge.models import CompileOptions, Diagnostic, Remark, Split
from irforge.remarks.unread import UnreadRemarks
from irforge_cli.compile import start
from irforge_cli.compile.inputs import for_file
from irforge_cli.compile.traces import TraceView
from irforge_cli.environment import configured_client, load_settings
from irforge_cli.failure import CommandError, require_linux

if TYPE_CHECKING:
    from irforge.client import Client
    from irforge_engine.compiler import Compiler

_REMOTE_WIDTH = 16


class CompiledFile(NamedTuple):
    output: bytes
    diagnostics: list[Diagnostic]
    remarks: Sequence[Remark]
    trace: list[str]
    """As lines, since its diffs can be fetched only while the backend is open."""


class Backend(NamedTuple):
    compile: Callable[[str, bytes], CompiledFile]
    """Takes a file's name and content. Threads may share it."""
    width: int
    """How many compiles at once suit it."""


@contextmanager
def open_backend(
    options: CompileOptions, view: TraceView, *, cache: bool, many: bool
) -> Iterator[Backend]:
    if client := configured_client(retry=True):
        with client:
            if view.diffs and not cache:
                raise CommandError("--trace-diff reads the service's cache; leave out --no-cache")
            yield Backend(partial(_compile_remotely, client, options, view, cache), _REMOTE_WIDTH)
    else:
        if not many:
            gc.disable()  # With many remarks, collecting would take longer than all else.
        with local_compiler(options, many or options.split) as compiler:
            cores = len(os.sched_getaffinity(0))
            yield Backend(partial(_compile_locally, compiler, options, view), cores)


def _compile_remotely(
    client: "Client",
    options: CompileOptions,
    view: TraceView,
    cache: bool,
    file: str,
    module: bytes,
) -> CompiledFile:
    from irforge.client import output_bytes

    options = for_file(options, file)
    [kind] = options.emit
    try:
        result = client.compile(module, options, cache=cache)
    except IrforgeError as error:
        if error.code != "output_not_utf8":
            raise
        return CompiledFile(client.compile_to(kind, module, options, cache=cache), [], [], [])

    def change(step: int) -> tuple[str, str]:
        texts = client.trace_step(module, options, step)
        return texts.before, texts.after

    diagnostics = result.diagnostics + _why_whole(result.split)
    trace = view.format(result.trace, change)
    return CompiledFile(output_bytes(result, kind), diagnostics, result.remarks, trace)


def local_compiler(options: CompileOptions, many: bool) -> "Compiler":
    require_linux("compiling locally", "set IRFORGE_URL to use a service")
    from irforge_engine.compiler import Compiler
    from irforge_engine.installations import select_installations

    settings = load_settings()
    name = options.needed_toolchain or next(iter(settings.toolchains), None)
    # Selecting one that is not installed says which are.
    installation = start.installation(name) or select_installations([name] if name else [])[0]
    only_pipeline = None if many else options.pipeline
    return Compiler(installation, settings, many_jobs=many, only_pipeline=only_pipeline)


def _compile_locally(
    compiler: "Compiler", options: CompileOptions, view: TraceView, file: str, module: bytes
) -> CompiledFile:
    from irforge.formats import snapshots
    from irforge_engine.compiled import Report

    options = for_file(options, file)
    if options.split:
        from irforge_engine.split import compile_here

        compiled = compile_here(compiler, module, options)
    else:
        compiled = compiler.compile(module, options)
    report = Report.model_validate_json(compiled.report)
    return CompiledFile(
        compiled.outputs[options.emit[0]],
        report.diagnostics + _why_whole(report.split),
        UnreadRemarks.of_array(compiled.remarks),
        view.format(
            report.trace, partial(snapshots.read, compiled.outputs.get(snapshots.KIND, b""))
        ),
    )


def _why_whole(split: Split | None) -> list[Diagnostic]:
    if not (split and split.reason):
        return []
    return [Diagnostic(severity="note", code="split", message=f"compiled whole: {split.reason}")]

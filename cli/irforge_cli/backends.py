"""Where `irforge compile` has its modules compiled: by the service, or in a local sandbox."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pydantic import TypeAdapter

from irforge.errors import IrforgeError
from irforge.models import CompileOptions, Diagnostic, Remark, Split
from irforge_cli.environment import configured_client, load_settings
from irforge_cli.failure import require_linux

if TYPE_CHECKING:
    from irforge.client import Client
    from irforge_workers.compiler import Compiler

_REMOTE_WIDTH = 16


class Answer(NamedTuple):
    output: bytes
    diagnostics: list[Diagnostic]
    remarks: list[Remark]


class Backend(NamedTuple):
    compile: Callable[[bytes], Answer]
    """Threads may share it."""
    width: int
    """How many compiles at once suit it."""


@contextmanager
def open_backend(options: CompileOptions, *, cache: bool, many: bool) -> Iterator[Backend]:
    if client := configured_client(retry=True):
        with client:
            yield Backend(partial(_compile_remotely, client, options, cache), _REMOTE_WIDTH)
    else:
        with _local_compiler(options.toolchain, many or options.split) as compiler:
            cores = len(os.sched_getaffinity(0))
            yield Backend(partial(_compile_locally, compiler, options), cores)


def _compile_remotely(
    client: "Client", options: CompileOptions, cache: bool, module: bytes
) -> Answer:
    from irforge.client import output_bytes

    [kind] = options.emit
    try:
        result = client.compile(module, options, cache=cache)
    except IrforgeError as error:
        if error.code != "output_not_utf8":
            raise
        return Answer(client.compile_to(kind, module, options, cache=cache), [], [])
    diagnostics = result.diagnostics + _why_whole(result.split)
    return Answer(output_bytes(result, kind), diagnostics, result.remarks)


def _local_compiler(toolchain: str | None, many: bool) -> "Compiler":
    require_linux("compiling locally", "set IRFORGE_URL to use a service")
    from irforge_workers.compiler import Compiler
    from irforge_workers.installations import select_installations

    settings = load_settings()
    names = [toolchain] if toolchain else settings.toolchains
    return Compiler(select_installations(names)[0], settings, many_jobs=many)


def _compile_locally(compiler: "Compiler", options: CompileOptions, module: bytes) -> Answer:
    import orjson

    if options.split:
        from irforge_workers.splitting import compile_here

        compiled = compile_here(compiler, module, options)
    else:
        compiled = compiler.compile(module, options)
    report = orjson.loads(compiled.report)
    split = Split(**report["split"]) if options.split else None
    return Answer(
        compiled.outputs[options.emit[0]],
        [Diagnostic(**each) for each in report["diagnostics"]] + _why_whole(split),
        TypeAdapter(list[Remark]).validate_json(compiled.remarks),
    )


def _why_whole(split: Split | None) -> list[Diagnostic]:
    if not (split and split.reason):
        return []
    return [Diagnostic(severity="note", code="split", message=f"compiled whole: {split.reason}")]

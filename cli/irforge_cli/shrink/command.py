"""Search for one module's smallest object, through the service or on this machine's cores."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from irforge.errors import IrforgeError, ServiceError
from irforge.models import CompileOptions, Diagnostic, Shrink, ShrinkProgress
from irforge_cli.compile.backends import local_compiler
from irforge_cli.compile.inputs import for_file, given_fields, read_module, validated
from irforge_cli.compile.messages import format_diagnostic, format_error
from irforge_cli.compile.output import goes_to_terminal, is_folder, is_stdout, write_output
from irforge_cli.environment import configured_client
from irforge_cli.failure import CommandError
from irforge_cli.shrink.text import progress_line, summary


class _Found(NamedTuple):
    object: bytes
    diagnostics: list[Diagnostic]
    shrink: Shrink | None


def run(arguments: Namespace) -> int:
    options = validated(CompileOptions, given_fields(arguments) | {"shrink": True})
    options = for_file(options, arguments.file)
    outputs = [name for name in (arguments.output, arguments.save_recipe) if name is not None]
    _check_outputs(outputs)
    name, module = read_module(arguments.file)
    for number in (signal.SIGTERM, signal.SIGHUP):  # The job would outlive this process.
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    try:
        with progress_line() as show:
            found = _search(module, options, arguments.cache, show)
    except ServiceError:
        raise  # Not the file's fault.
    except IrforgeError as error:
        print(format_error(name, error), file=sys.stderr)
        return 1

    assert found.shrink
    for diagnostic in found.diagnostics:
        print(format_diagnostic(name, diagnostic), file=sys.stderr)
    write_output(arguments.output, found.object)
    if arguments.save_recipe is not None:
        recipe = found.shrink.recipe.model_dump_json(indent=2)
        write_output(arguments.save_recipe, f"{recipe}\n".encode())
    stream = sys.stderr if any(map(is_stdout, outputs)) else sys.stdout
    print(summary(name, found.shrink), file=stream)
    return 0


def _check_outputs(names: list[str]) -> None:
    """Before the search, which may take minutes."""
    if goes_to_terminal(names[0]):
        raise CommandError("an object is binary and would garble the terminal; use -o FILE")
    for name in names:
        if not name or is_folder(name):
            raise CommandError(f"{name!r} is not the name of a file")
        if not Path(name).parent.is_dir():
            raise CommandError(f"{name}: there is no such folder as {Path(name).parent}")
    files = [os.path.realpath(name) for name in names if name != os.devnull]
    if len(set(files)) < len(files):
        raise CommandError("-o and --save-recipe name the same file")


def _search(
    module: bytes, options: CompileOptions, cache: bool, show: Callable[[ShrinkProgress], None]
) -> _Found:
    if client := configured_client(retry=True):
        from irforge.client import output_bytes

        with client:
            result = client.shrink(module, options, on_progress=show, cache=cache)
        return _Found(output_bytes(result, "object"), result.diagnostics, result.shrink)
    with local_compiler(options, many=True) as compiler:
        from irforge_engine.compiled import Report
        from irforge_engine.shrink import shrink_here

        compiled = shrink_here(compiler, module, options, show)
    report = Report.model_validate_json(compiled.report)
    return _Found(compiled.outputs["object"], report.diagnostics, report.shrink)

"""`irforge compile`: one module or many, through the service or in a local sandbox."""

import gc
import os
import sys
from argparse import Namespace
from pathlib import Path

from irforge.errors import IrforgeError, ServiceError
from irforge.models import CompileOptions
from irforge_cli.compile import suffixes
from irforge_cli.compile.backends import open_backend
from irforge_cli.compile.inputs import given_fields, read_module, validated
from irforge_cli.compile.messages import format_error, format_notes
from irforge_cli.compile.output import goes_to_terminal, is_folder, write_output
from irforge_cli.compile.traces import TraceView
from irforge_cli.failure import CommandError


def run(arguments: Namespace) -> int:
    if len(arguments.files) > 1 or (arguments.output and is_folder(arguments.output)):
        return _compile_many(arguments, arguments.output)
    output = "-" if arguments.output is None else arguments.output
    return _compile_one(arguments, arguments.files[0], output)


def _compile_one(arguments: Namespace, file: str, output: str) -> int:
    options = _options(arguments, suffixes.kind_of(output))
    [kind] = options.emit
    if kind in ("bitcode", "object") and goes_to_terminal(output):
        raise CommandError(f"{kind} output is binary and would garble the terminal; use -o FILE")
    name, module = read_module(file)

    try:
        with open_backend(options, _view(arguments), cache=arguments.cache, many=False) as backend:
            answer = backend.compile(file, module)
    except ServiceError:
        raise  # Not the file's fault.
    except IrforgeError as error:
        print(format_error(name, error), file=sys.stderr)
        return 1

    notes = format_notes(name, answer.diagnostics, answer.remarks) + answer.trace
    sys.stderr.write("\n".join([*notes, ""]))  # At once: stderr flushes each line.
    write_output(output, answer.output)
    gc.freeze()  # With many remarks, collecting at the exit would take longer than all else.
    return 0


def _compile_many(arguments: Namespace, folder: str | None) -> int:
    from irforge_cli.compile.many_files import compile_all, name_outputs

    if folder is not None and folder != os.devnull and _means_a_file(folder):
        raise CommandError(f"with several files, -o takes a folder, and {folder!r} is none")
    options = _options(arguments, "ir")
    outputs = name_outputs(arguments.files, folder, options.emit[0])
    if folder and folder != os.devnull:
        Path(folder).mkdir(parents=True, exist_ok=True)
    with open_backend(
        options, _view(arguments), cache=arguments.cache, many=len(outputs) > 1
    ) as backend:
        return compile_all(backend, outputs, arguments.jobs)


def _means_a_file(name: str) -> bool:
    path = Path(name)
    looks_like_one = name == "-" or path.suffix in (".ll", *suffixes.EMIT_BY_SUFFIX)
    return not is_folder(name) and (looks_like_one or path.exists())


def _view(arguments: Namespace) -> TraceView:
    return TraceView(arguments.trace_functions, arguments.trace_diff)


def _options(arguments: Namespace, default_kind: str) -> CompileOptions:
    fields = given_fields(arguments)
    fields["emit"] = [arguments.emit or default_kind]
    fields["trace"] = arguments.trace or any(_view(arguments))
    if arguments.remark_passes or arguments.remark_kinds:
        fields["remarks"] = {"passes": arguments.remark_passes, "kinds": arguments.remark_kinds}
    return validated(CompileOptions, fields)

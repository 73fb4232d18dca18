"""`irforge compile`: one module, through the service or in a local sandbox."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pydantic import TypeAdapter, ValidationError

from irforge.errors import IrforgeError, ServiceError
from irforge.models import CompileOptions, Diagnostic, Remark, Target
from irforge_cli.environment import configured_client, load_settings
from irforge_cli.failure import CommandError, require_linux
from irforge_cli.messages import format_diagnostic, format_error, format_remark
from irforge_cli.output import goes_to_terminal, write_output

if TYPE_CHECKING:
    from irforge.client import Client

_EMIT_BY_SUFFIX = {".bc": "bitcode", ".s": "asm", ".ptx": "asm", ".o": "object", ".obj": "object"}
_FLAG_BY_FIELD = {
    "passes": "remark-passes",
    "kinds": "remark-kinds",
    "llvm_options": "llvm-option",
}


class Answer(NamedTuple):
    output: bytes
    diagnostics: list[Diagnostic]
    remarks: list[Remark]


def run(arguments: Namespace) -> int:
    options = _options(arguments)
    [kind] = options.emit
    if kind in ("bitcode", "object") and goes_to_terminal(arguments.output):
        raise CommandError(f"{kind} output is binary and would garble the terminal; use -o FILE")
    if arguments.file == "-":
        name, module = "<stdin>", sys.stdin.buffer.read()
    else:
        name, module = arguments.file, Path(arguments.file).read_bytes()

    client = configured_client()
    try:
        if client:
            answer = _compile_remotely(client, module, options, arguments.cache)
        else:
            answer = _compile_locally(module, options)
    except ServiceError:
        raise  # Not the file's fault.
    except IrforgeError as error:
        print(format_error(name, error), file=sys.stderr)
        return 1

    sys.stderr.writelines(f"{format_diagnostic(name, each)}\n" for each in answer.diagnostics)
    sys.stderr.writelines(f"{format_remark(name, each)}\n" for each in answer.remarks)
    write_output(arguments.output, answer.output)
    return 0


def _options(arguments: Namespace) -> CompileOptions:
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    fields = {name: given[name] for name in CompileOptions.model_fields if name in given}
    fields["target"] = {name: given[name] for name in Target.model_fields if name in given}
    fields["emit"] = [arguments.emit or _EMIT_BY_SUFFIX.get(Path(arguments.output).suffix, "ir")]
    if arguments.remark_passes or arguments.remark_kinds:
        fields["remarks"] = {"passes": arguments.remark_passes, "kinds": arguments.remark_kinds}
    try:
        return CompileOptions.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[-1]  # A union reports its simplest member first.
        field = [part for part in fault["loc"] if isinstance(part, str)][-1]
        flag = _FLAG_BY_FIELD.get(field, field.replace("_", "-"))
        raise CommandError(f"--{flag}: {fault['msg']}") from None


def _compile_remotely(
    client: "Client", module: bytes, options: CompileOptions, cache: bool
) -> Answer:
    from irforge.client import output_bytes

    [kind] = options.emit
    with client:
        try:
            result = client.compile(module, options, cache=cache)
        except IrforgeError as error:
            if error.code != "output_not_utf8":
                raise
            return Answer(client.compile_to(kind, module, options, cache=cache), [], [])
    return Answer(output_bytes(result, kind), result.diagnostics, result.remarks)


def _compile_locally(module: bytes, options: CompileOptions) -> Answer:
    require_linux("compiling locally", "set IRFORGE_URL to use a service")
    import orjson

    from irforge_workers.compiler import Compiler
    from irforge_workers.installations import select_installations

    settings = load_settings()
    names = [options.toolchain] if options.toolchain else settings.toolchains
    with Compiler(select_installations(names)[0], settings, many_jobs=False) as compiler:
        compiled = compiler.compile(module, options)
    return Answer(
        compiled.outputs[options.emit[0]],
        [Diagnostic(**each) for each in orjson.loads(compiled.report)["diagnostics"]],
        TypeAdapter(list[Remark]).validate_json(compiled.remarks),
    )

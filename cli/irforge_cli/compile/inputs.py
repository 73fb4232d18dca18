"""From a command line to a module and its options."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from irforge.models import CompileOptions, Target
from irforge_cli.compile import suffixes
from irforge_cli.failure import CommandError

Model = TypeVar("Model", bound=BaseModel)

_FLAG_BY_FIELD = {
    "passes": "remark-passes",
    "kinds": "remark-kinds",
    "llvm_options": "llvm-option",
    "clang_options": "clang-option",
    **dict.fromkeys(("arguments", "type", "values", "length"), "arg"),
}


def read_module(file: str) -> tuple[str, bytes]:
    """Its name for messages, and its content."""
    return ("<stdin>", sys.stdin.buffer.read()) if file == "-" else (file, Path(file).read_bytes())


def given_fields(arguments: Namespace) -> dict[str, Any]:
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    fields = {name: given[name] for name in CompileOptions.model_fields if name in given}
    return fields | {"target": {name: given[name] for name in Target.model_fields if name in given}}


def validated(model: type[Model], fields: dict[str, Any]) -> Model:
    """An error names the flag at fault."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[-1]  # A union reports its simplest member first.
        field = [part for part in fault["loc"] if isinstance(part, str)][-1]
        flag = _FLAG_BY_FIELD.get(field, field.replace("_", "-"))
        raise CommandError(f"--{flag}: {fault['msg']}") from None


def for_file(options: CompileOptions, file: str) -> CompileOptions:
    language = suffixes.language_of(file)
    if not language or "language" in options.model_fields_set:
        return options
    return options.model_copy(update={"language": language})

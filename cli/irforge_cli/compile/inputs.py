"""From a command line to a module and its options."""

import json
import re
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from irforge.models import CompileOptions, Recipe, Target
from irforge_cli.compile import suffixes
from irforge_cli.compile.messages import inert
from irforge_cli.failure import CommandError

Model = TypeVar("Model", bound=BaseModel)

_FLAG_BY_FIELD = {
    "passes": "remark-passes",
    "kinds": "remark-kinds",
    "llvm_options": "llvm-option",
    "clang_options": "clang-option",
    "arguments": "arg",
}


def read_module(file: str) -> tuple[str, bytes]:
    """Its name for messages, and its content."""
    return ("<stdin>", sys.stdin.buffer.read()) if file == "-" else (file, Path(file).read_bytes())


def given_fields(arguments: Namespace) -> dict[str, Any]:
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    fields = {name: given[name] for name in CompileOptions.model_fields if name in given}
    if "recipe" in fields:
        fields["recipe"] = _read_recipe(fields["recipe"])
    return fields | {"target": {name: given[name] for name in Target.model_fields if name in given}}


def validated(model: type[Model], fields: dict[str, Any]) -> Model:
    """An error names the flag at fault."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[-1]  # A union reports its simplest member first.
        if path := [part for part in fault["loc"] if isinstance(part, str)]:
            field = "arguments" if "arguments" in path else path[-1]
            raise CommandError(f"{_flag(field)}: {fault['msg']}") from None
        conflict = fault["msg"].removeprefix("Value error, ")
        raise CommandError(re.sub(r"`([a-z_]+)`", lambda m: _flag(m[1]), conflict)) from None


def for_file(options: CompileOptions, file: str) -> CompileOptions:
    language = suffixes.language_of(file)
    if not language or "language" in options.model_fields_set:
        return options
    return options.model_copy(update={"language": language})


def _flag(field: str) -> str:
    return "--" + _FLAG_BY_FIELD.get(field, field.replace("_", "-"))


def _read_recipe(file: str) -> Recipe:
    try:
        return Recipe.model_validate(json.loads(Path(file).read_bytes()))  # It takes any BOM.
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        fault = f"`{place}`: {first['msg']}" if place else "it must be a JSON object"
    except (ValueError, RecursionError) as error:
        fault = f"it is not JSON: {error}"
    raise CommandError(inert(f"{file} is no recipe from `irforge shrink --save-recipe`: {fault}"))

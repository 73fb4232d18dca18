"""A compile request, in JSON or as plain text with a query."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from irforge.errors import problem
from irforge_service import json_form


class _Lenient(BaseModel):
    """Clients send much that has no meaning here."""

    model_config = ConfigDict(alias_generator=to_camel)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty(cls, value: object) -> object:
        """Lua and Lisp have one value for null, an empty list and an empty object."""
        if isinstance(value, dict):
            return {name: each for name, each in value.items() if each not in (None, [], {})}
        return value


class Filters(_Lenient):
    intel: bool = True
    directives: bool = True
    labels: bool = True
    comment_only: bool = True
    execute: bool = False
    binary: bool = False
    binary_object: bool = False

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> Self:
        chosen = cls().model_dump(by_alias=True)
        if "filters" in query:
            chosen = dict.fromkeys(chosen, False)
        for parameter, on in (("filters", True), ("addFilters", True), ("removeFilters", False)):
            chosen |= dict.fromkeys(query.get(parameter, "").split(","), on)
        return cls.model_validate(chosen)


class CompilerOptions(_Lenient):
    skip_asm: bool = False
    executor_request: bool = False


class Options(_Lenient):
    user_arguments: Annotated[str, Field(max_length=16_384)] = ""
    compiler_options: CompilerOptions = CompilerOptions()
    filters: Filters = Filters()
    tools: Any = None
    libraries: Any = None

    def check_supported(self) -> None:
        wanted = {
            "running the program": self.filters.execute or self.compiler_options.executor_request,
            "disassembly": self.filters.binary or self.filters.binary_object,
            "tools": self.tools,
            "libraries": self.libraries,
        }
        if lacking := [name for name, value in wanted.items() if value]:
            raise problem("unsupported", f"this API does not offer {' or '.join(lacking)}")


class Compilation(_Lenient):
    source: str
    options: Options = Options()
    bypass_cache: int = 0


def from_json(body: bytes) -> Compilation:
    return json_form.validate(json_form.load(body), Compilation)


def from_text(body: bytes, query: Mapping[str, str]) -> Compilation:
    try:
        source = body.decode()
    except UnicodeDecodeError:
        raise problem("invalid_request", "The source is not UTF-8 text.") from None
    options = {
        "userArguments": query.get("options", ""),
        "compilerOptions": {"skipAsm": query.get("skipAsm") == "true"},
        "filters": Filters.from_query(query),
    }
    return json_form.validate({"source": source, "options": options}, Compilation)

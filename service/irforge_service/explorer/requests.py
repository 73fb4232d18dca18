"""A compile request, in JSON or as plain text with a query."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel
from starlette.datastructures import QueryParams

from irforge.errors import problem
from irforge_farm.store.data import Data
from irforge_service.forms import json_form, json_text
from irforge_service.http import problems

from .compilers import ExplorerCompiler

QUERY_PARAMETERS = ("options", "filters", "addFilters", "removeFilters", "skipAsm", "skipPopArgs")
_OVERRIDE_FLAGS = {"stdver": "-std=", "stdlib": "-stdlib=", "arch": "--target="}
_MOST_NAMED = 10


class _Fields(BaseModel):
    """Clients list many features that they leave off. One that is on must be known."""

    model_config = ConfigDict(alias_generator=to_camel, extra="allow")

    @model_validator(mode="before")
    @classmethod
    def _drop_empty(cls, value: object) -> object:
        """Lua and Lisp have one value for null, an empty list and an empty object."""
        if isinstance(value, dict):
            return {name: each for name, each in value.items() if each not in (None, [], {})}
        return value

    def others(self) -> Iterator[str]:
        return (f"`{name[:100]}`" for name, value in (self.model_extra or {}).items() if value)


class Filters(_Fields):
    intel: bool = True
    directives: bool = True
    labels: bool = True
    comment_only: bool = True
    trim: bool = False
    execute: bool = False
    binary: bool = False
    binary_object: bool = False
    demangle: bool = True
    # These would only hide or respell, and editor plugins turn them on by default.
    verbose_demangling: bool = False
    library_code: bool = False
    debug_calls: bool = False

    @classmethod
    def from_query(cls, query: QueryParams) -> Self:
        def names(parameter: str) -> list[str]:
            return " ".join(query.getlist(parameter)).replace(",", " ").split()

        chosen = cls().model_dump(by_alias=True)
        if names("filters"):
            chosen = dict.fromkeys(chosen, False)
        for parameter, on in (("filters", True), ("addFilters", True), ("removeFilters", False)):
            # An unknown name stays on, so that it is refused.
            chosen |= {name: on or name not in chosen for name in names(parameter)}
        return cls.model_validate(chosen)


class Override(_Fields):
    name: Annotated[str, Field(max_length=100)]
    value: str = ""


class CompilerOptions(_Fields):
    skip_asm: bool = False
    executor_request: bool = False
    overrides: Annotated[list[Override], Field(max_length=100)] = []
    # No answer has popular arguments or colours.
    skip_pop_args: bool = False
    dark_background_colours: bool = False

    def override_arguments(self) -> list[str]:
        return [
            _OVERRIDE_FLAGS[each.name] + each.value
            for each in self.overrides
            if each.value and each.name in _OVERRIDE_FLAGS
        ]

    def others(self) -> Iterator[str]:
        yield from super().others()
        for each in self.overrides:
            if any(each.others()) or (each.value and each.name not in _OVERRIDE_FLAGS):
                yield f"the override `{each.name}`"


class Options(_Fields):
    user_arguments: Annotated[str, Field(max_length=16_384)] = ""
    compiler_options: CompilerOptions = CompilerOptions()
    filters: Filters = Filters()
    execute_parameters: Any = None
    """Only for running the program, which is refused by itself."""

    def others(self) -> Iterator[str]:
        if self.filters.execute or self.compiler_options.executor_request:
            yield "running the program"
        if self.filters.binary or self.filters.binary_object:
            yield "disassembly"
        yield from super().others()
        yield from self.compiler_options.others()
        yield from (f"the filter {name}" for name in self.filters.others())


class Compilation(_Fields):
    source: str
    options: Options = Options()
    bypass_cache: Annotated[int, Field(ge=0, le=2)] = 0
    lang: str = ""
    compiler: str = ""
    allow_store_code_debug: bool = False
    """A permission that is never used."""

    def check_supported(self, compiler: ExplorerCompiler) -> None:
        if lacking := [*self.options.others(), *self.others()][:_MOST_NAMED]:
            raise problem("unsupported", f"this API does not offer {' or '.join(lacking)}")
        if self.compiler not in ("", compiler.id):
            raise problems.invalid("compiler", f"the address names another, `{compiler.id}`")
        if self.lang not in ("", compiler.language):
            raise problems.invalid("lang", f"`{compiler.id}` compiles `{compiler.language}`")


def from_json(body: Data, query: QueryParams) -> Compilation:
    if query:
        raise problems.invalid(next(iter(query)), "with a JSON body, the options go in the body")
    return json_form.validate(json_text.load(body), Compilation)


def from_text(body: Data, query: QueryParams) -> Compilation:
    for name in query:
        if name not in QUERY_PARAMETERS:
            raise problems.invalid(name, problems.unknown("parameter", name, QUERY_PARAMETERS))
    options = {
        "userArguments": " ".join(query.getlist("options")),
        "compilerOptions": {"skipAsm": query.get("skipAsm") or False},
        "filters": Filters.from_query(query),
    }
    source = json_text.as_text(bytes(body), "The source is not UTF-8 text")
    return json_form.validate({"source": source, "options": options}, Compilation)

"""Declaring a pass: a decorated function of the IR, its options and a report."""

import inspect
import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar, get_type_hints

from ..ir import Function, Loop, Module
from .options import NoOptions, Schema
from .report import Report

Unit = TypeVar("Unit", Module, Function, Loop)
Scope = Literal["module", "function", "loop"]


@dataclass(frozen=True)
class Declared:
    """What a pipeline string can name."""

    name: str
    scope: Scope
    schema: Schema
    summary: str
    description: str


@dataclass(frozen=True)
class Pass(Declared):
    body: Callable[[Any, Any, Report], None]
    example: str
    needs: str
    required: bool


@dataclass(frozen=True)
class NamedPipeline(Declared):
    expand: Callable[[Any, str], list[str]]
    variants: Sequence[tuple[str, str]]
    retargets: bool


def _describe(name: str, body: Callable[..., object], options_at: int) -> dict[str, Any]:
    if not re.fullmatch(r"[a-z][a-z0-9-]*", name):
        raise ValueError(f"pass name {name!r} must be lower-case letters, digits and hyphens")
    options = list(inspect.signature(body).parameters)[options_at]
    summary, _, description = (inspect.getdoc(body) or "").partition("\n\n")
    return {
        "name": name,
        "schema": Schema(get_type_hints(body).get(options, NoOptions)),
        "summary": " ".join(summary.split()),
        "description": description,
    }


class _Declare(Generic[Unit]):
    def __init__(self, scope: Scope, needs: str = "") -> None:
        self._scope, self._needs = scope, needs

    def __call__(
        self, name: str, *, example: str = "", needs: str | None = None, required: bool = False
    ) -> Callable[[Callable[[Unit, Any, Report], None]], Pass]:
        """The docstring documents the pass, and its second annotation names the options.

        `example` is IR that the pass changes. `needs` lists LLVM's function passes that must run
        first. A `required` pass runs on `optnone` functions too.
        """

        def declare(body: Callable[[Unit, Any, Report], None]) -> Pass:
            return Pass(
                **_describe(name, body, options_at=1),
                scope=self._scope,
                body=body,
                example=textwrap.dedent(example).lstrip("\n"),
                needs=self._needs if needs is None else needs,
                required=required,
            )

        return declare


module_pass = _Declare[Module]("module")
function_pass = _Declare[Function]("function")
loop_pass = _Declare[Loop]("loop", needs="loop-simplify,lcssa")


def named_pipeline(
    name: str, *, variants: Sequence[tuple[str, str]] = (("", ""),), retargets: bool = False
) -> Callable[[Callable[[Any, str], list[str]]], NamedPipeline]:
    """For a function from the options and the module's triple to the parts of a module pipeline.

    `variants` are the options and triples whose expansions are listed. One that `retargets` may
    be given a GPU's triple with a host's module.
    """
    return lambda expand: NamedPipeline(
        **_describe(name, expand, options_at=0),
        scope="module",
        expand=expand,
        variants=variants,
        retargets=retargets,
    )

"""Declaring a pass: a decorated function of the IR, its options and a report."""

import inspect
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar, get_type_hints

from ..ir import Function, Loop, Module
from .options import NoOptions, Schema
from .report import Report

Unit = TypeVar("Unit", Module, Function, Loop)
Scope = Literal["module", "function", "loop"]


@dataclass(frozen=True)
class Pass:
    name: str
    scope: Scope
    body: Callable[[Any, Any, Report], None]
    schema: Schema
    summary: str
    description: str
    example: str
    needs: str
    required: bool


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
        if not re.fullmatch(r"[a-z][a-z0-9-]*", name):
            raise ValueError(f"pass name {name!r} must be lower-case letters, digits and hyphens")

        def declare(body: Callable[[Unit, Any, Report], None]) -> Pass:
            _, options, _ = inspect.signature(body).parameters
            summary, _, description = (inspect.getdoc(body) or "").partition("\n\n")
            return Pass(
                name=name,
                scope=self._scope,
                body=body,
                schema=Schema(get_type_hints(body).get(options, NoOptions)),
                summary=" ".join(summary.split()),
                description=description,
                example=textwrap.dedent(example).lstrip("\n"),
                needs=self._needs if needs is None else needs,
                required=required,
            )

        return declare


module_pass = _Declare[Module]("module")
function_pass = _Declare[Function]("function")
loop_pass = _Declare[Loop]("loop", needs="loop-simplify,lcssa")

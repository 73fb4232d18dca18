"""Calling a function before and after optimization."""

from collections.abc import Sequence
from typing import Any

from irforge.bisections import Bisection
from irforge.client.modules import post, request_for
from irforge.client.session import Session, Steps
from irforge.models import CompileOptions
from irforge.runs import Argument, Call, Prototype, RunResult


def run(
    session: Session,
    module: bytes,
    function: str = "main",
    arguments: Sequence[Argument] = (),
    options: CompileOptions | None = None,
    *,
    argv: Sequence[str] = (),
    stdin: str = "",
) -> Steps[RunResult]:
    """Both results, their times, and whether they agree."""
    request = request_for(module, options, True, None) | _call(function, arguments, argv, stdin)
    return post(session, RunResult, "/v1/run", module, request)


def bisect(
    session: Session,
    module: bytes,
    function: str | None = "main",
    arguments: Sequence[Argument] = (),
    options: CompileOptions | None = None,
    *,
    argv: Sequence[str] = (),
    stdin: str = "",
    cache: bool = True,
) -> Steps[Bisection]:
    """The step at which a run's sides begin to differ, or at which the compile fails.

    With None for the function, no code runs.
    """
    call = {"run": False} if function is None else _call(function, arguments, argv, stdin)
    request = request_for(module, options, cache, None) | call
    return post(session, Bisection, "/v1/bisect", module, request)


def prototype(
    session: Session, module: bytes, function: str, options: CompileOptions | None = None
) -> Steps[Prototype]:
    """The names and types of a function's parameters, and its result's type."""
    request = request_for(module, options, True, None) | {"function": function}
    return post(session, Prototype, "/v1/run/prototype", module, request)


def _call(
    function: str, arguments: Sequence[Argument], argv: Sequence[str], stdin: str
) -> dict[str, Any]:
    call = Call(function=function, arguments=list(arguments), argv=list(argv), stdin=stdin)
    # By way of JSON text, which spells NaN and the infinities as strings.
    fields = Call.model_validate_json(call.model_dump_json()).model_dump(exclude_defaults=True)
    return fields | {"function": function}

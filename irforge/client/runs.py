"""Calling a function before and after optimization."""

from collections.abc import Sequence

from irforge.client.modules import post, request_for
from irforge.client.session import Session, Steps
from irforge.models import CompileOptions
from irforge.runs import Argument, Call, RunResult


def run(
    session: Session,
    module: bytes,
    function: str,
    arguments: Sequence[Argument] = (),
    options: CompileOptions | None = None,
) -> Steps[RunResult]:
    """Both results, their times, and whether they agree."""
    call = Call(function=function, arguments=list(arguments))
    # By way of JSON text, which spells NaN and the infinities as strings.
    fields = Call.model_validate_json(call.model_dump_json()).model_dump()
    request = request_for(module, options, True, None) | fields
    return post(session, RunResult, "/v1/run", module, request)

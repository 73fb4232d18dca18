"""Every error as an RFC 9457 problem document."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from irforge.errors import IrforgeError, problem
from irforge.models import CompileRequest, Recipe, RemarkFilter, Target
from irforge.spelling import nearest
from irforge_service.http import observing

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"

_NESTED_MODELS: dict[str, type[BaseModel]] = {
    "jobs": CompileRequest,
    "target": Target,
    "targets": Target,
    "remarks": RemarkFilter,
    "recipe": Recipe,
}
_UNION_BRANCHES = ("bool", "RemarkFilter")
_MAX_FAULTS = 10


def invalid(field: str, message: str) -> IrforgeError:
    return problem("invalid_request", f"`{field}`: {message}", field=field)


def unknown(noun: str, name: str, known: Iterable[str]) -> str:
    meant = nearest(name, known)
    return f"unknown {noun}" + (f"; did you mean `{meant}`?" if meant else "")


def _is_union_bool(error: Mapping[str, Any]) -> bool:
    return tuple(error["loc"][-2:]) == ("remarks", "bool") and error["type"] == "bool_type"


def from_validation(
    errors: Iterable[Mapping[str, Any]], model: type[BaseModel] = CompileRequest
) -> IrforgeError:
    """Name each faulty field of a request, from pydantic's errors."""
    faults = []
    # An object that is given for `remarks` was not meant as a boolean.
    errors = [e for e in errors if not (_is_union_bool(e) and isinstance(e["input"], dict))]
    # A list is too short only because its faulty items were dropped.
    errors = [e for e in errors if not (e["type"] == "too_short" and e["input"])]
    for error in errors[:_MAX_FAULTS]:
        path = tuple(str(part)[:200] for part in error["loc"] if part not in _UNION_BRANCHES)
        message = error["msg"].removeprefix("Value error, ")
        if error["type"] == "extra_forbidden" and path:
            if path[-1] in Target.model_fields:
                message = "unknown field; it belongs inside `target`"
            else:
                parents = [_NESTED_MODELS[part] for part in path[:-1] if part in _NESTED_MODELS]
                message = unknown("field", path[-1], [model, *parents][-1].model_fields)
        faults.append((".".join(path), message))
    detail = "\n".join(f"`{field}`: {message}" if field else message for field, message in faults)
    place = errors[0]["loc"]
    index = place[1] if len(place) > 1 and place[0] == "jobs" else None
    return problem("invalid_request", detail, field=faults[0][0] or None, index=index)


def _translate(request: Request, error: Exception) -> IrforgeError:
    match error:
        case IrforgeError():
            return error
        case RequestValidationError():
            return from_validation({**e, "loc": e["loc"][1:]} for e in error.errors())
        case HTTPException(status_code=404):
            return problem("not_found", "There is no such route; /docs lists them.")
        case HTTPException(status_code=405):
            return problem("method_not_allowed", f"This route does not take {request.method}.")
        case ClientDisconnect():
            return problem("invalid_request", "The caller closed the connection.")
    log.error("A request failed", exc_info=error)
    return problem("internal_error", "The API failed; its log has the cause.")


async def respond(request: Request, error: Exception) -> Response:
    failure = _translate(request, error)
    observing.note_problem(request, failure)
    if failure is error:  # Its frames hold the body, in cycles that would wait for the collector.
        error.__traceback__ = error.__cause__ = error.__context__ = None
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if failure.status in (429, 503):
        headers["Retry-After"] = str(failure.members.get("retry_after", 1))
    if failure.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(orjson.dumps(failure.to_problem()), failure.status, headers, MEDIA_TYPE)


HANDLERS = dict.fromkeys((IrforgeError, RequestValidationError, HTTPException, Exception), respond)

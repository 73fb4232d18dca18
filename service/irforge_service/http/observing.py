"""Give each request an id, count it, and log it unless it is routine."""

import logging
import random
import re
from collections.abc import Iterable
from http import HTTPMethod
from time import perf_counter

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from irforge.errors import IrforgeError
from irforge_farm import logs
from irforge_farm.accounts import counters
from irforge_farm.jobs.states import JobState
from irforge_service.http import context, metrics

log = logging.getLogger(__name__)

_HEADER = b"x-request-id"
_WELL_FORMED = re.compile(rb"[A-Za-z0-9._:/+=-]{1,128}")
_METHODS = frozenset(HTTPMethod.__members__)
_NOTES = "irforge.notes"
"""In the scope: fields for the request's log line. A request with none is routine."""


def observed(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await app(scope, receive, send)
            return
        start, status = perf_counter(), 500
        request_id = _request_id(scope)
        logs.request_id.set(request_id.decode())
        scope[_NOTES] = {}

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), (_HEADER, request_id)]
            await send(message)

        try:
            await app(scope, receive, send_with_id)
        finally:
            _record(scope, status, perf_counter() - start)

    return serve


def note_answer(request: Request, job_id: str, cached: bool) -> None:
    _count_lookup(request, cached)
    if not cached or log.isEnabledFor(logging.DEBUG):
        request.scope[_NOTES].update(job_id=job_id, cached=cached)


def note_jobs(request: Request, jobs: Iterable[JobState]) -> None:
    ids = request.scope[_NOTES]["job_ids"] = []
    for job in jobs:
        _count_lookup(request, job.cached)
        ids.append(job.id)


def note_problem(request: Request, error: IrforgeError) -> None:
    request.scope[_NOTES].update(code=error.code, job_id=error.job_id)


def _count_lookup(request: Request, cached: bool) -> None:
    metrics.count_lookup(cached)
    context.farm(request).counters.add(counters.HITS if cached else counters.MISSES)


def _request_id(scope: Scope) -> bytes:
    for name, value in scope["headers"]:
        if name == _HEADER and _WELL_FORMED.fullmatch(value):
            return bytes(value)
    return b"%024x" % random.getrandbits(96)


def _record(scope: Scope, status: int, seconds: float) -> None:
    method = scope["method"] if scope["method"] in _METHODS else "other"
    route = getattr(scope.get("route"), "path", "other")
    metrics.count_request(method, route, status, seconds)
    notes = scope[_NOTES]
    if route == "/readyz" or (status < 400 and not notes):
        level = logging.DEBUG
    else:
        level = logging.ERROR if status >= 500 else logging.INFO
    if log.isEnabledFor(level):
        request = {"tenant": scope.get("tenant"), "method": method, "route": route}
        ms = round(seconds * 1000, 1)
        logs.event(log, level, "request", **request, status=status, ms=ms, **notes)

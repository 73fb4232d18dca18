"""What the routes for jobs and for batches have in common."""

import asyncio
import re
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from typing import Annotated, Any

import orjson
from fastapi import Query, Request, Response

from irforge.errors import IrforgeError, problem
from irforge_farm.jobs.states import JobState
from irforge_service.http import context
from irforge_service.http.waiting import until_shutdown, while_connected

NO_STORE = {"Cache-Control": "no-store"}
_MAX_WAIT_SECONDS = 300

Wait = Annotated[
    float,
    Query(
        ge=0,
        allow_inf_nan=False,
        description=f"Seconds to wait for the end. More than {_MAX_WAIT_SECONDS} count as that.",
    ),
]


def is_id(text: str) -> bool:
    """Nothing else may become part of a key in Redis."""
    return bool(re.fullmatch("[0-9a-f]{32}", text))


def not_found(noun: str) -> IrforgeError:
    """The same for an id that is malformed, unknown, expired or another tenant's."""
    return problem("not_found", f"There is no such {noun}, or it has expired.")


def watch(request: Request, job_ids: Sequence[str]) -> AsyncGenerator[list[JobState]]:
    return context.dispatcher(request).watch(context.tenant(request), job_ids)


async def long_poll(request: Request, job_ids: Sequence[str], seconds: float) -> None:
    """Wait for the jobs to end, but no longer than the caller or this process stays."""

    async def follow() -> None:
        with suppress(TimeoutError):
            async with (
                asyncio.timeout(min(seconds, _MAX_WAIT_SECONDS)),
                aclosing(watch(request, job_ids)) as changes,
            ):
                async for _ in changes:
                    pass

    await while_connected(request, until_shutdown(request, follow()))


def summary(state: JobState) -> dict[str, Any]:
    """`JobSummary`"""
    document = state._asdict()
    for optional in ("error", "progress"):
        if not document[optional]:
            del document[optional]
    return document


def respond(document: dict[str, Any], location: str | None = None) -> Response:
    """With a `location`, the answer says that work has been accepted."""
    status, headers = (202, {"Location": location}) if location else (200, {})
    return Response(orjson.dumps(document), status, headers | NO_STORE, "application/json")

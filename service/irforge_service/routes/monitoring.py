"""The farm's figures, for Prometheus and for `irforge status`."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from irforge.errors import ServiceError
from irforge.status import FarmStatus
from irforge_service.http import metrics
from irforge_workers.farm.link import Link
from irforge_workers.farm.status import read_status
from irforge_workers.farm.tally import FLUSH_SECONDS

_PATIENCE_SECONDS = 3
"""A stuck Redis must not hold up a shutdown for long."""


@contextlib.asynccontextmanager
async def _reporting_lookups(app: FastAPI) -> AsyncIterator[None]:
    link = app.state.gate.link

    async def flush_for_ever() -> None:
        while True:
            await asyncio.sleep(FLUSH_SECONDS)
            await _flush(link)

    task = asyncio.create_task(flush_for_ever())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        await _flush(link)


async def _flush(link: Link) -> None:
    with contextlib.suppress(ServiceError), metrics.lookups.flushing() as command:
        if command:
            await link.send(command, _PATIENCE_SECONDS)


router = APIRouter(tags=["health"], lifespan=_reporting_lookups)


@router.get("/v1/status")
async def farm_status(request: Request) -> FarmStatus:
    """Workers, queues and the hit rate of the whole farm."""
    link = request.app.state.gate.link
    await _flush(link)
    return await read_status(link)


@router.get("/metrics", response_class=PlainTextResponse)
async def prometheus_metrics(request: Request) -> Response:
    """This API process's metrics and the farm's, in Prometheus's text format."""
    status = await read_status(request.app.state.gate.link)
    return Response(metrics.render(status), media_type=CONTENT_TYPE_PLAIN_0_0_4)

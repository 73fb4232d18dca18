"""The farm's figures, for Prometheus and for `irforge status`."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from irforge.status import FarmStatus
from irforge_farm.status import read_status
from irforge_service.http import context, metrics

router = APIRouter(tags=["health"])


@router.get("/v1/status")
async def farm_status(request: Request) -> FarmStatus:
    """Workers, queues and the hit rate of the whole farm."""
    return await read_status(context.farm(request))


@router.get("/metrics", response_class=PlainTextResponse)
async def prometheus_metrics(request: Request) -> Response:
    """This API process's metrics and the farm's, in Prometheus's text format."""
    status = await read_status(context.farm(request))
    return Response(metrics.render(status), media_type=CONTENT_TYPE_PLAIN_0_0_4)

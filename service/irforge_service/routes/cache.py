"""Forget what a tenant has cached."""

from fastapi import APIRouter, Request

from irforge_service.http import context
from irforge_workers.farm import tenants

router = APIRouter(tags=["cache"])


@router.delete("/v1/cache")
async def purge_cache(request: Request) -> dict[str, int]:
    """Delete your finished jobs, cached `results` and uploaded `modules`. Other jobs go on."""
    return await tenants.purge(request.app.state.gate.link.send, context.tenant(request))

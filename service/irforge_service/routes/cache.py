"""Forget what a tenant has cached."""

from fastapi import APIRouter, Request

from irforge_farm.jobs.purge import purge
from irforge_service.http import context

router = APIRouter(tags=["cache"])


@router.delete("/v1/cache")
async def purge_cache(request: Request) -> dict[str, int]:
    """Delete your finished jobs, builds, cached `results` and uploaded `modules`."""
    return await purge(context.farm(request), context.tenant(request))

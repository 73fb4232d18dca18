"""Probes for a supervisor or load balancer."""

from fastapi import APIRouter, Request

from irforge_service.http import context

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def health() -> dict[str, str]:
    """200 while this API process runs."""
    return {"status": "ok"}


@router.get("/readyz")
async def readiness(request: Request) -> dict[str, str]:
    """200 once a worker can take a job, else 503."""
    registry = context.dispatcher(request).registry
    if not await registry.live():
        await registry.resolve(None)  # Says why not.
    return {"status": "ready"}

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
    """200 if a job could be accepted now, or else 503 with the reason."""
    await context.dispatcher(request).check_ready()
    return {"status": "ready"}

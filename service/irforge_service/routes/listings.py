"""What the farm's toolchains offer."""

from fastapi import APIRouter, Request

from irforge.models import Catalog, Name, PassInfo, ServedToolchain, TargetInfo
from irforge_service.http import context

router = APIRouter(tags=["listings"])


async def _catalog(request: Request, toolchain: str | None) -> Catalog:
    roster = context.farm(request).roster
    return await roster.catalog(await roster.resolve(toolchain))


@router.get("/v1/passes")
async def list_passes(request: Request, toolchain: Name | None = None) -> list[PassInfo]:
    """The passes that a pipeline can name."""
    return (await _catalog(request, toolchain)).passes


@router.get("/v1/targets")
async def list_targets(request: Request, toolchain: Name | None = None) -> list[TargetInfo]:
    """The architectures, each with its CPUs and features."""
    return (await _catalog(request, toolchain)).targets


@router.get("/v1/toolchains")
async def list_toolchains(request: Request) -> list[ServedToolchain]:
    """The toolchains that have a worker, the default first."""
    roster = context.farm(request).roster
    builds = await roster.live()
    return [
        ServedToolchain(
            **dict(build.toolchain),
            default=build.toolchain.name == roster.default,
            workers=build.workers,
        )
        for build in builds
    ]

"""What launchers report of their compiles and links, and the builds that these make up."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from irforge.builds import MAX_REPORT_BYTES, Build, BuildList, BuildReport
from irforge.errors import problem
from irforge_farm.builds import analysis, history
from irforge_service.forms import json_form, json_text
from irforge_service.http import bodies, context, openapi

router = APIRouter(tags=["builds"])

_PRIVATE = {"Cache-Control": "private, no-store"}
_SWELLING = 8
"""Of an event, from its JSON to its model."""


@router.post("/v1/builds/events", status_code=204, openapi_extra=openapi.JSON_BUILD_REPORT)
async def report_events(request: Request) -> None:
    """Add compiles and links to your builds. `irforge-cc` does this."""
    body = await bodies.read_body(request, MAX_REPORT_BYTES)
    report = json_form.validate(json_text.load(body), BuildReport)
    await history.add(context.farm(request), context.tenant(request), report)


@router.get("/v1/builds")
async def list_builds(request: Request, response: Response) -> BuildList:
    """Your tenant's recent builds."""
    response.headers.update(_PRIVATE)
    builds = await history.summaries(context.farm(request), _reader(request))
    return BuildList(builds=builds, operator=context.is_operator(request))


@router.get("/v1/builds/{build_id}", response_model=Build)
async def read_build(
    request: Request, build_id: Annotated[str, Path(pattern="^[0-9a-f]{16}$")]
) -> Response:
    """A build's timeline, its slowest files, and the reasons for its misses and fallbacks."""
    summary, events = await history.read(context.farm(request), _reader(request), build_id)
    content = await bodies.off_loop_if_large(
        request,
        _SWELLING * sum(map(len, events)),
        lambda: bodies.collect([analysis.analyse(summary, events).model_dump_json().encode()]),
    )
    return bodies.respond(content, headers=_PRIVATE)


def _reader(request: Request) -> str:
    """Read-only keys go to code that is not trusted with the team's paths, flags and results."""
    if context.read_only(request):
        raise problem("forbidden", "A read-only key may not see builds.")
    return context.tenant(request)

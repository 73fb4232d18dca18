"""Search for a module's smallest object, and wait for the answer."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from irforge.models import CompileResult, ShrinkRequest
from irforge_service.forms import json_form, raw_form
from irforge_service.http import bodies, openapi
from irforge_service.routes.compiles import compile_and_wait

router = APIRouter(prefix="/v1/shrink", tags=["shrink"])


@router.post("", response_model=CompileResult, openapi_extra=openapi.JSON_SHRINK)
async def shrink_json(request: Request) -> Response:
    """Search for the smallest object, and get it with its savings and its recipe.

    It may take minutes. To follow its progress, send `shrink: true` to POST /v1/jobs instead.
    """
    module, order = await json_form.receive(request, "batch", ShrinkRequest)
    answer = await compile_and_wait(request, module, order)
    return bodies.respond(await json_form.render(request, answer))


@router.post("/{kind}", response_class=Response, openapi_extra=openapi.RAW_SHRINK)
async def shrink_raw(request: Request, kind: Literal["object", "recipe"]) -> Response:
    """Send the module itself, and get the bare object or recipe. The other is then cached."""
    module, order = await raw_form.receive(request, "object", shrink=True)
    return raw_form.render(await compile_and_wait(request, module, order), kind)

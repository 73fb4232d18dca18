"""Compile a module and wait for the answer."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from irforge.models import CompileResult, Emit, ListingResult
from irforge_farm.jobs.orders import Order
from irforge_farm.jobs.waiting import Answer
from irforge_farm.store.data import Blob
from irforge_service.forms import json_form, raw_form
from irforge_service.http import bodies, context, observing, openapi, problems
from irforge_service.http.waiting import while_connected
from irforge_service.listing import form as listing_form

router = APIRouter(tags=["compile"])

_KINDS = get_args(Emit)


@router.post("/v1/compile", response_model=CompileResult, openapi_extra=openapi.JSON_COMPILE)
async def compile_json(request: Request) -> Response:
    """Optimize a module, and get its outputs, remarks and statistics."""
    module, order = await json_form.receive(request, "interactive")
    answer = await compile_and_wait(request, module, order)
    return bodies.respond(await json_form.render(request, answer))


@router.post("/v1/listing", response_model=ListingResult, openapi_extra=openapi.JSON_COMPILE)
async def compile_listing(request: Request) -> Response:
    """Compile, and get IR and assembly cleaned for reading. `source_lines` links their lines."""
    module, order = await json_form.receive(request, "interactive")
    answer = await compile_and_wait(request, module, order)
    return bodies.respond(await listing_form.render(request, order, answer))


@router.post("/v1/compile/{kind}", response_class=Response, openapi_extra=openapi.RAW_COMPILE)
async def compile_raw(request: Request) -> Response:
    """Send the module itself, as text or bitcode, and get one bare output."""
    kind = request.scope["path"].rpartition("/")[2]
    if kind not in _KINDS:
        raise problems.invalid("kind", f"must be one of {', '.join(_KINDS)}")
    module, order = await raw_form.receive(request, kind)
    return raw_form.render(await compile_and_wait(request, module, order), kind)


async def compile_and_wait(request: Request, module: Blob, order: Order) -> Answer:
    order = json_form.obey_cache_control(request, order)
    work = context.dispatcher(request).compile(
        context.tenant(request), order, {"module": module}, read_only=context.read_only(request)
    )
    answer = await while_connected(request, work)
    observing.note_answer(request, answer.result.id, answer.cached)
    return answer

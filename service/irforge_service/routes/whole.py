"""Whole compiles: run a clang command over the caller's files, or find its result."""

from functools import cache

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from irforge.errors import problem
from irforge.models import Remark, Sha256
from irforge.whole import Candidates, Command, Lookup, Tree, WholeRequest, WholeResult
from irforge_farm.jobs.orders import Order
from irforge_farm.jobs.roster import with_clang
from irforge_farm.jobs.waiting import Answer
from irforge_farm.store import results
from irforge_farm.store.data import Blob
from irforge_farm.store.whole_index import WholeIndex
from irforge_service.forms import json_form, whole_form
from irforge_service.http import bodies, context, openapi

router = APIRouter(tags=["whole compiles"])


@router.post("/v1/whole/compile", response_model=WholeResult, openapi_extra=openapi.JSON_WHOLE)
async def compile_whole(request: Request) -> Response:
    """Run clang's own jobs over uploaded files. Use the result only if its `log` is true of you."""
    asked = await json_form.read_as(request, WholeRequest)
    options, tree = (
        asked.model_dump_json(include=set(part.model_fields)) for part in (Command, Tree)
    )
    priority = json_form.priority_of(asked.priority, "interactive", shrinks=asked.shrink)
    order = Order("whole", options, with_clang(asked.compiler), asked.cache, priority)
    order, inputs = json_form.obey_cache_control(request, order), {"tree": Blob.of(tree.encode())}
    dispatcher, tenant = context.dispatcher(request), context.tenant(request)
    return await whole_form.respond_in_time(
        request, lambda on_state: dispatcher.compile(tenant, order, inputs, on_state=on_state)
    )


@router.post("/v1/whole/lookup", response_model=Candidates, openapi_extra=openapi.JSON_LOOKUP)
async def find_candidates(request: Request) -> Response:
    """What earlier compiles of this command and source looked at. Take one whose log is true."""
    lookup = await json_form.read_as(request, Lookup)
    farm = context.farm(request)
    build = await farm.roster.resolve(with_clang(lookup.compiler))
    index = WholeIndex(farm.cache, context.tenant(request), build.code.common)
    candidates, latest = await index.candidates(lookup), await index.latest(lookup)
    document = {
        "candidates": list(map(orjson.Fragment, candidates)),
        "latest": latest and orjson.Fragment(latest),
    }
    return Response(orjson.dumps(document), media_type="application/json")


@router.get("/v1/whole/results/{result_id}", response_model=WholeResult)
async def get_whole_result(request: Request, result_id: Sha256) -> Response:
    """A candidate's result. 404 once it has been evicted."""
    result = await _stored(request, result_id)
    return await whole_form.respond(request, Answer(result, "", cached=True, key=result_id))


@router.get("/v1/whole/results/{result_id}/remarks", response_model=list[Remark])
async def get_remarks(request: Request, result_id: Sha256) -> Response:
    """Only the remarks of a result. 404 if it was compiled without them."""
    result = await _stored(request, result_id)
    if not result.report["has_remarks"]:
        raise problem("not_found", "This was compiled without remarks.")
    return bodies.respond(result.remarks)


async def _stored(request: Request, result_id: str) -> results.Result:
    index = WholeIndex(context.farm(request).cache, context.tenant(request), code="")
    result = (packed := await index.result(result_id)) and await results.unpack(packed)
    if not result or "exit_status" not in result.report:
        raise problem("not_found", "There is no such result, or it has been evicted.")
    return result


@router.get("/irforge-cc", response_class=PlainTextResponse)
async def get_launcher() -> Response:
    """The compiler launcher, as one file that Python 3.11 or later runs."""
    return PlainTextResponse(_launcher(), headers={"X-Content-Type-Options": "nosniff"})


@cache
def _launcher() -> str:
    from irforge_launcher import bundle

    return bundle.build()

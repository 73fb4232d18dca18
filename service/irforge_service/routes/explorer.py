"""Compiler Explorer's API, for its command-line clients and editor plugins."""

from collections.abc import Sequence

import orjson
from fastapi import APIRouter, Request, Response

from irforge.errors import IrforgeError, problem
from irforge.models import CompileRequest
from irforge_farm.jobs.orders import Order
from irforge_farm.store.data import Blob
from irforge_service.explorer import answers, arguments, compilers, requests
from irforge_service.explorer.compilers import ExplorerCompiler, Json
from irforge_service.forms import json_form
from irforge_service.http import context, observing, openapi
from irforge_service.http.bodies import check_size, off_loop, off_loop_if_large, read_body
from irforge_service.listing.form import COST
from irforge_service.routes.compiles import compile_and_wait

router = APIRouter(prefix="/api", tags=["Compiler Explorer"])

_UNPROCESSABLE = 422
"""Errors with this status are the compiler's verdict. The others are the service's."""


@router.get("/languages", openapi_extra=openapi.JSON_OR_TEXT)
async def list_languages(request: Request, fields: str = "") -> Response:
    """`fields` is a comma-separated list, or `all`."""
    languages = compilers.describe_languages(await _compilers(request))
    return _list(request, languages, fields, compilers.LANGUAGE_FIELDS)


@router.get("/compilers", openapi_extra=openapi.JSON_OR_TEXT)
async def list_compilers(request: Request, fields: str = "") -> Response:
    """One for each toolchain, language and target."""
    return await list_compilers_of(request, "", fields)


@router.get("/compilers/{language}", openapi_extra=openapi.JSON_OR_TEXT)
async def list_compilers_of(request: Request, language: str, fields: str = "") -> Response:
    triple = context.settings(request).default_triple
    found = [c.describe(triple) for c in await _compilers(request) if language in ("", c.language)]
    return _list(request, found, fields, compilers.COMPILER_FIELDS)


@router.get("/libraries/{language}")
@router.get("/tools/{language}")
async def list_nothing(language: str) -> list[Json]:
    """Always empty."""
    return []


@router.post("/compiler/{id}/compile", openapi_extra=openapi.EXPLORER_COMPILE)
async def compile_source(request: Request, id: str) -> Response:
    """Takes JSON, or the source as the body with `?options=`."""
    limit = context.settings(request).max_module_bytes
    if "json" in request.headers.get("content-type", "").lower():
        body, parse = await read_body(request, json_form.body_limit(limit)), requests.from_json
    else:
        body, parse = await read_body(request, limit), requests.from_text
    compilation = await off_loop_if_large(request, 2 * len(body), parse, body, request.query_params)
    compiler = next((each for each in await _compilers(request) if each.id == id), None)
    if not compiler:
        raise problem("not_found", "There is no such compiler; /api/compilers lists them.")
    words = compilation.options.compiler_options.override_arguments()
    try:
        words += arguments.split(compilation.options.user_arguments)
        work = await off_loop_if_large(
            request, 2 * len(body), _order, compiler, compilation, words, limit
        )
        answer = await compile_and_wait(request, *work)
        size = COST * sum(map(len, answer.result.outputs.values())) + len(body)
        # Demangling a few crafted names would hold the loop for longer than their size suggests.
        return await off_loop(
            request,
            2 * size,
            lambda: _respond(request, answers.success(answer, compilation), words),
        )
    except IrforgeError as error:
        if error.status != _UNPROCESSABLE:
            raise
        observing.note_problem(request, error)
        return _respond(request, answers.failure(error, compilation), words)


def _order(
    compiler: ExplorerCompiler, compilation: requests.Compilation, words: list[str], limit: int
) -> tuple[Blob, Order]:
    compilation.check_supported(compiler)
    fields = arguments.to_fields(compiler, words, compilation.options.filters.intel)
    fields |= {"source": compilation.source, "cache": compilation.bypass_cache != 1}
    ours = json_form.validate(fields, CompileRequest)
    check_size(len(source := compilation.source.encode()), limit, "module")
    return Blob.of(source), json_form.order_of(ours, "interactive")


async def _compilers(request: Request) -> list[ExplorerCompiler]:
    builds = await context.farm(request).roster.live()
    return list(compilers.of_toolchains(build.toolchain for build in builds))


def _wants_json(request: Request) -> bool:
    return "application/json" in request.headers.get("accept", "").lower()


def _list(request: Request, entries: list[Json], fields: str, usual: Sequence[str]) -> Response:
    if not _wants_json(request):
        return _text(answers.list_as_text(entries))
    names = set(",".join(request.query_params.getlist("fields")).split(",") if fields else usual)
    if "all" not in names:
        entries = [{name: each[name] for name in each if name in names} for each in entries]
    return _json(entries)


def _respond(request: Request, result: Json, words: list[str]) -> Response:
    if _wants_json(request):
        return _json(result | {"compilationOptions": words})
    return _text(answers.result_as_text(result))


def _json(document: object) -> Response:
    return Response(orjson.dumps(document), media_type="application/json")


def _text(text: str) -> Response:
    return Response(text, headers={"X-Content-Type-Options": "nosniff"}, media_type="text/plain")

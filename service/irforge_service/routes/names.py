"""Demangle symbols."""

from fastapi import APIRouter, Request

from irforge import names
from irforge.models import ReadableNames, Symbols
from irforge_farm.settings import MIB
from irforge_service.forms import json_form, json_text
from irforge_service.http import openapi
from irforge_service.http.bodies import off_loop, read_body

router = APIRouter(tags=["compile"])


@router.post("/v1/demangle", openapi_extra=openapi.JSON_SYMBOLS)
async def demangle_symbols(request: Request) -> ReadableNames:
    """The names that C++ and Rust symbols have in the source."""
    body = await read_body(request, MIB)
    symbols = json_form.validate(json_text.load(body), Symbols).symbols
    readable = await off_loop(
        request, len(symbols) * names.LONGEST_NAME, lambda: list(map(names.of_symbol, symbols))
    )
    return ReadableNames(names=readable)

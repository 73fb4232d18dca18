"""The raw form of a compile request: options in the query, and the bare output as the answer."""

import re
import string
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, quote

import orjson
from fastapi import Request, Response
from pydantic import ValidationError

from irforge.errors import problem
from irforge.models import CompileRequest, Target
from irforge_farm.jobs.orders import Order
from irforge_farm.jobs.waiting import Answer
from irforge_farm.store.data import Blob, Data
from irforge_service.forms.json_form import TEXT_KINDS, bypasses_cache, order_of, report_of
from irforge_service.http import bodies, problems

_NOT_IN_QUERY = ("ir", "bitcode", "source", "emit", "target")
_PLAIN_IN_HEADER = " " + string.punctuation.replace("%", "")
_REASON_CHARACTERS = 200
"""A reason may name a symbol of any length, and proxies refuse long headers."""

PARAMETERS: dict[str, dict[str, Any]] = {
    name: schema
    for model in (CompileRequest, Target)
    for name, schema in model.model_json_schema()["properties"].items()
    if name not in _NOT_IN_QUERY
}
"""Each query parameter's JSON schema."""
PARAMETERS["recipe"] = {"type": "string", "description": "A shrink's recipe, as JSON."}
RECIPE = "recipe"
"""The kind of bare output that a shrink has beside its object."""


async def receive(request: Request, kind: str, *, shrink: bool = False) -> tuple[Blob, Order]:
    order, digest = parse(kind, request.scope["query_string"], shrink)
    sure_miss = not order.cache or bypasses_cache(request)
    sent = await bodies.read_module(request, to_queue=sure_miss)
    body = sent.data
    if bool(body) == bool(digest):
        raise problem(
            "invalid_request",
            "Send the module as the body, or name an uploaded one with `module`"
            + (", not both." if body else ": the body is empty."),
        )
    return Blob(digest) if digest else sent, order


@lru_cache(maxsize=256)
def parse(kind: str, query: bytes, shrink: bool = False) -> tuple[Order, str | None]:
    """The order, and the digest of an uploaded module if the query names one."""
    fields: dict[str, Any] = {}
    for name, value in parse_qsl(query.decode(errors="replace"), keep_blank_values=True):
        if name not in PARAMETERS:
            raise problems.invalid(name, problems.unknown("parameter", name, PARAMETERS))
        if PARAMETERS[name].get("type") == "array":
            fields.setdefault(name, []).append(value)
        elif name in fields:
            raise problems.invalid(name, "given more than once")
        else:
            fields[name] = value
    if "features" in fields:  # The `+` of a typed `features=+avx2` arrives as a space.
        fields["features"] = re.sub(r"(^|,) +(?=\w)", r"\1+", fields["features"])
    if fields.get("language") == "c  ":
        fields["language"] = "c++"
    if "clang_options" in fields:
        typed = fields["clang_options"]
        fields["clang_options"] = [re.sub(r"^(-std=\w+)  ", r"\1++", each) for each in typed]
    if "recipe" in fields:
        try:
            fields["recipe"] = orjson.loads(fields["recipe"].removeprefix("\ufeff"))
        except ValueError as error:
            raise problems.invalid("recipe", f"is not JSON: {error}") from None
    if shrink:
        if "shrink" in fields:
            raise problems.invalid("shrink", "this route implies it")
        fields["shrink"] = True
    target = {name: fields.pop(name) for name in Target.model_fields if name in fields}
    if "module" not in fields:
        fields["ir"] = ""  # Stands for the body.
    try:
        request = CompileRequest.model_validate({**fields, "emit": [kind], "target": target})
    except ValidationError as error:
        faults = (
            {**e, "loc": [part for part in e["loc"] if part != "target"]} for e in error.errors()
        )
        raise problems.from_validation(faults) from None
    return order_of(request, "interactive"), request.module


def render(answer: Answer, kind: str) -> Response:
    result = answer.result
    headers = {
        "X-Irforge-Id": result.id,
        "X-Irforge-Cached": "true" if answer.cached else "false",
        "X-Irforge-Toolchain": answer.toolchain,
        "X-Content-Type-Options": "nosniff",
    }
    report = report_of(answer)
    if diagnostics := report["diagnostics"]:
        headers["X-Irforge-Diagnostics"] = ", ".join(sorted({d["code"] for d in diagnostics}))
    if split := report.get("split"):
        headers |= _split_headers(split)
    if shrink := report.get("shrink"):
        headers["X-Irforge-Shrink"] = _counts(shrink, "before", "after", "trials")
    if kind == RECIPE:
        return bodies.respond(Data.of(orjson.dumps(report["shrink"]["recipe"])), headers=headers)
    media_type = "text/plain" if kind in TEXT_KINDS else "application/octet-stream"
    return bodies.respond(result.outputs[kind], media_type, headers)


def kinds_in(answer: Answer) -> list[str]:
    """Those that `render` can give."""
    return [*answer.result.outputs, *[RECIPE] * ("shrink" in answer.result.report)]


def _counts(document: dict[str, Any], *names: str) -> str:
    return ", ".join(f"{name}={document[name]}" for name in names)


def _split_headers(split: dict[str, Any]) -> dict[str, str]:
    headers = {"X-Irforge-Split": _counts(split, "parts", "compiled", "reused")}
    if reason := split.get("reason"):
        text = quote(reason[:_REASON_CHARACTERS], _PLAIN_IN_HEADER)
        headers["X-Irforge-Split-Reason"] = text.strip()
    return headers

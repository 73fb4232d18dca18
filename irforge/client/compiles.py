"""Compiles that wait for their answer. They leave nothing behind, so they are safe to repeat."""

import base64
import json

import httpx

from irforge.client.modules import post, request_for, store, supplying
from irforge.client.session import Session, Steps
from irforge.models import CompileOptions, CompileResult, Emit, ListingResult, Priority, TraceChange

_LONGEST_RECIPE_IN_QUERY = 2048
"""Escapes can triple it, and proxies commonly refuse a URL over 8 KiB."""


def compile_json(
    session: Session,
    module: bytes,
    options: CompileOptions | None = None,
    *,
    cache: bool = True,
    priority: Priority | None = None,
) -> Steps[CompileResult]:
    """Compile text or bitcode, uploading it only if the service lacks it."""
    request = request_for(module, options, cache, priority)
    return post(session, CompileResult, "/v1/compile", module, request)


def listing(
    session: Session,
    module: bytes,
    options: CompileOptions | None = None,
    *,
    cache: bool = True,
    priority: Priority | None = None,
) -> Steps[ListingResult]:
    """Compile, and get IR and assembly cleaned for reading. `source_lines` links their lines."""
    request = request_for(module, options, cache, priority)
    return post(session, ListingResult, "/v1/listing", module, request)


def trace_step(
    session: Session, module: bytes, options: CompileOptions, step: int
) -> Steps[TraceChange]:
    """The code before and after one step of a compile with `trace`."""
    request = request_for(module, options, cache=True, priority=None)
    return post(session, TraceChange, f"/v1/trace/{step:d}", module, request)


def compile_raw(
    session: Session,
    kind: Emit,
    module: bytes,
    options: CompileOptions | None = None,
    *,
    cache: bool = True,
    priority: Priority | None = None,
) -> Steps[bytes]:
    """One output, without remarks. Unlike JSON, this carries text that is not UTF-8."""
    query = request_for(module, options, cache, priority)
    if "recipe" in query:
        recipe = json.dumps(query["recipe"], separators=(",", ":"))
        if len(recipe) > _LONGEST_RECIPE_IN_QUERY:
            request = query | {"emit": [kind], "remarks": False}
            result = yield from post(session, CompileResult, "/v1/compile", module, request)
            return output_bytes(result, kind)
        query["recipe"] = recipe
    for field in ("emit", "remarks", "bitcode"):
        query.pop(field, None)
    query |= query.pop("target", {})
    path = f"/v1/compile/{kind}"
    options_only = {name: value for name, value in query.items() if name != "module"}
    response = yield from supplying(
        lambda: store(session, module),
        lambda: session.call("POST", path, params=query, content=b"" if cache else module),
        lambda: session.call("POST", path, params=options_only, content=module),
    )
    return bare_output(session, response)


def bare_output(session: Session, response: httpx.Response) -> bytes:
    """A proxy's sign-in page must not pass for an object."""
    if "X-Irforge-Id" not in response.headers:
        raise session.foreign(response)
    return response.content


def output_bytes(result: CompileResult, kind: Emit) -> bytes:
    """One output, as it belongs in a file."""
    output = result.outputs[kind]
    return base64.b64decode(output) if kind in ("bitcode", "object") else output.encode()

"""Reading request bodies within the size limit."""

import asyncio
from collections.abc import Callable
from io import BytesIO
from typing import ParamSpec, TypeVar

from fastapi import Request
from starlette.requests import ClientDisconnect

from irforge.errors import problem
from irforge_farm.settings import MIB
from irforge_service.http import inflation

P = ParamSpec("P")
T = TypeVar("T")


def check_size(size: int, limit: int, what: str = "body") -> None:
    if size > limit:
        raise problem(
            "too_large",
            f"The {what} is over the limit of {limit:,} bytes (see IRFORGE_MAX_MODULE_BYTES; "
            "a public playground allows less without a key).",
            limit=int(limit),
        )


async def read_body(request: Request, limit: int) -> bytes:
    """The limit holds for the body as it is sent, and once inflated."""
    encoding = request.headers.get("content-encoding", "").strip().lower()
    if encoding in ("", "identity"):
        return await _receive(request, limit)
    inflation.check_encoding(encoding)
    return await asyncio.to_thread(_inflate, await _receive(request, limit), encoding, limit)


def _inflate(body: bytes, encoding: str, limit: int) -> bytes:
    content = BytesIO()
    for piece in inflation.inflate(body, encoding):
        check_size(content.tell() + len(piece), limit, "inflated body")
        content.write(piece)
    return content.getvalue()


async def _receive(request: Request, limit: int) -> bytes:
    check_size(int(request.headers.get("content-length", 0)), limit)
    body = BytesIO()  # It grows in place. Joining chunks would hold the body twice.
    while True:
        message = await request.receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body.write(message.get("body", b""))
        check_size(body.tell(), limit)
        if not message.get("more_body"):
            return body.getvalue()


async def off_loop_if_large(size: int, work: Callable[P, T], *args: P.args, **kw: P.kwargs) -> T:
    return await asyncio.to_thread(work, *args, **kw) if size > MIB else work(*args, **kw)

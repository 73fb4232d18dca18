"""Server-sent events."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.sse import KEEPALIVE_COMMENT, format_sse_event
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from irforge.errors import IrforgeError
from irforge_service.http.waiting import until_shutdown, while_connected

_LAST_ID = "end"
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # Or nginx holds the events back.
]


def event(name: str, document: Mapping[str, Any], *, last: bool = False) -> bytes:
    data = orjson.dumps(document).decode()
    return format_sse_event(event=name, data_str=data, id=_LAST_ID if last else None)


def stream(request: Request, chunks: AsyncGenerator[bytes]) -> Response:
    """An empty chunk becomes a keep-alive."""
    # A browser reconnects whenever a stream ends, until it is answered with 204.
    if request.headers.get("last-event-id") == _LAST_ID:
        return Response(status_code=204)
    return _Stream(request, chunks)


class _Stream(Response):
    def __init__(self, request: Request, chunks: AsyncGenerator[bytes]) -> None:
        super().__init__()
        self.raw_headers = list(_HEADERS)
        self._request = request
        self._chunks = chunks

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        with suppress(ClientDisconnect):
            await while_connected(self._request, until_shutdown(self._request, self._relay(send)))
        await send({"type": "http.response.body"})

    async def _relay(self, send: Send) -> None:
        async def write(chunk: bytes) -> None:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})

        try:
            async with aclosing(self._chunks):
                async for chunk in self._chunks:
                    self._request.scope["confirm_key"]()
                    await write(chunk or KEEPALIVE_COMMENT)
        except IrforgeError as error:
            await write(event("problem", error.to_problem()))

"""What uvicorn leaves to us: time-outs, a cap on connections, and bodies that no route has read."""

import asyncio
import socket
from http import HTTPStatus
from typing import Any, cast

import orjson
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from irforge.errors import IrforgeError, problem
from irforge_farm.settings import MIB
from irforge_service.http.problems import MEDIA_TYPE

IDLE_SECONDS = 120
"""Longer than clients keep an idle connection, so none is closed under a request."""

_MAX_HEAD_BYTES = MIB
_MAX_DISCARDED_BYTES = 1024 * MIB
_IN_STATE = "irforge.connection"


class Connections:
    def __init__(self, most: int, patience_seconds: float) -> None:
        self.most = most
        self.patience_seconds = patience_seconds
        self.open = 0

    def protocol(self) -> type[asyncio.Protocol]:
        return type("Connection", (_Connection,), {"all": self})


class _Connection(asyncio.Protocol):
    """Stands before uvicorn's protocol, and runs a clock whenever it is the caller's turn."""

    all: Connections

    def __init__(self, app_state: dict[str, Any], **arguments: Any) -> None:
        # uvicorn copies the state into each request's scope.
        self._http = AutoHTTPProtocol(app_state={**app_state, _IN_STATE: self}, **arguments)  # type: ignore[call-arg]
        self._loop = asyncio.get_running_loop()
        self._requests = self._head_bytes = 0
        self._deadline: float | None = None
        self._may_answer = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._http.connection_made(transport)
        self.wait_for_caller(may_answer=False)
        self._check_clock()
        self.all.open += 1
        if self.all.open > self.all.most:
            detail = (
                f"The API has all the {self.all.most:,} connections that its limit on open files "
                "allows. Try later; the operator can raise `ulimit -Hn`."
            )
            self.end(problem("unavailable", detail))
        elif hasattr(socket, "TCP_USER_TIMEOUT"):  # For a caller that stops reading.
            transport.get_extra_info("socket").setsockopt(
                socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, IDLE_SECONDS * 1000
            )

    def connection_lost(self, exc: Exception | None) -> None:
        self.all.open -= 1
        self._timer.cancel()
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self._requests:
            if not self._head_bytes:  # Later bytes buy no time, or a trickle would last for ever.
                self.wait_for_caller(may_answer=True)
            elif self._head_bytes > _MAX_HEAD_BYTES:
                self.end(problem("too_large", f"The headers are over {_MAX_HEAD_BYTES:,} bytes."))
                return
            self._head_bytes += len(data)
        self._http.data_received(data)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def begin_request(self) -> None:
        self._requests += 1
        self._head_bytes, self._deadline = 0, None

    def end_request(self) -> None:
        self._requests -= 1
        if not self._requests:  # uvicorn's own clock stops for good at the next byte.
            self._deadline, self._may_answer = self._loop.time() + IDLE_SECONDS, False

    def wait_for_caller(self, *, may_answer: bool) -> None:
        self._deadline = self._loop.time() + self.all.patience_seconds
        self._may_answer = may_answer

    def stop_waiting(self) -> None:
        self._deadline = None

    def end(self, reason: IrforgeError | None = None) -> None:
        if reason and not self._transport.is_closing():
            self._transport.write(_as_response(reason))
        self._transport.close()

    def _check_clock(self) -> None:
        """One timer a connection, since one for each wait would slow every cache hit."""
        patience = self.all.patience_seconds
        left = patience if self._deadline is None else self._deadline - self._loop.time()
        if left > 0:
            self._timer = self._loop.call_later(min(left, patience), self._check_clock)
        else:
            detail = f"The rest of the request did not come within {patience:g} s."
            self.end(problem("request_timeout", detail) if self._may_answer else None)


def _as_response(error: IrforgeError) -> bytes:
    body = orjson.dumps(error.to_problem())
    lines = [
        f"HTTP/1.1 {error.status} {HTTPStatus(error.status).phrase}",
        f"content-type: {MEDIA_TYPE}",
        f"content-length: {len(body)}",
        "connection: close",
        *(["retry-after: 1"] if error.status == HTTPStatus.SERVICE_UNAVAILABLE else []),
    ]
    return "\r\n".join([*lines, "", ""]).encode() + body


class _Exchange:
    """A request that has a body."""

    def __init__(
        self, connection: _Connection, receive: Receive, send: Send, asks_first: bool
    ) -> None:
        self._connection, self._receive, self._send = connection, receive, send
        self._asks_first = asks_first
        self._unread, self._answered = True, False

    async def receive(self) -> Message:
        if not self._unread:
            return await self._receive()
        self._asks_first = False  # uvicorn now says "100 Continue".
        self._connection.wait_for_caller(may_answer=not self._answered)
        try:
            message = await self._receive()
        finally:
            self._connection.stop_waiting()
        self._unread = message.get("more_body", False)
        return message

    async def send(self, message: Message) -> None:
        if self._unread:
            self._answered = True
            if message["type"] == "http.response.start":
                if self._asks_first:  # Its next request would be taken for the body.
                    message["headers"] = [*message["headers"], (b"connection", b"close")]
            elif not message.get("more_body"):
                await self._send({**message, "more_body": True})
                await self._discard_body()
                message = {"type": "http.response.body"}
        await self._send(message)

    async def _discard_body(self) -> None:
        """Most clients read no answer until they have sent everything."""
        size = 0
        while self._unread:
            size += len((await self.receive()).get("body", b""))
            if size > _MAX_DISCARDED_BYTES:
                self._connection.end()


def timed(app: ASGIApp) -> ASGIApp:
    """Tells each request's connection whose turn it is."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await app(scope, receive, send)
            return
        connection, headers = scope["state"][_IN_STATE], dict(scope["headers"])
        if headers.get(b"content-length", b"0") != b"0" or b"transfer-encoding" in headers:
            exchange = _Exchange(connection, receive, send, asks_first=b"expect" in headers)
            receive, send = exchange.receive, exchange.send
        connection.begin_request()
        try:
            await app(scope, receive, send)
        finally:
            connection.end_request()

    return serve

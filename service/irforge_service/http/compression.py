"""Compressed answers, for a client that asks and gains by it."""

import asyncio
import re
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import zstandard
from starlette.datastructures import MutableHeaders
from starlette.types import Message, Scope, Send

from irforge_farm.store.data import Spool
from irforge_service.access import addresses
from irforge_service.access.browsers import Headers
from irforge_service.http.bodies import STEP_BYTES

_MIN_BYTES = 1024
_MAX_BYTES_ON_LOOP = 32 * 1024
_CODECS: dict[str, Callable[[int], Any]] = {
    "zstd": lambda size: zstandard.ZstdCompressor(level=1).compressobj(size),
    "gzip": lambda _: zlib.compressobj(level=1, wbits=16 + zlib.MAX_WBITS),
}
_REFUSAL = re.compile(r"\s*q=0(\.0*)?\s*")


def negotiate(scope: Scope, headers: Headers, send: Send) -> Send:
    """`send`, or one that compresses. An answer of unknown length, like events, is left alone."""
    if not (accepted := headers.get(b"accept-encoding")) or scope["method"] == "HEAD":
        return send
    local = addresses.is_loopback(addresses.peer(scope)) and b"x-forwarded-for" not in headers
    encoding = _choose(accepted, local)
    return _Compressing(send, encoding).send if encoding else send


@lru_cache(maxsize=64)
def _choose(accepted: bytes, local: bool) -> str | None:
    offers = (offer.partition(";") for offer in accepted.decode("latin-1").lower().split(","))
    names = {name.strip() for name, _, weight in offers if not _REFUSAL.fullmatch(weight)}
    # Over loopback it only costs time. A list with deflate is a library's habit, not a wish.
    if local and "deflate" in names:
        return None
    return next((name for name in _CODECS if name in names), None)


class _Compressing:
    """Compresses all of an answer before any of it leaves, as the launcher needs its length."""

    def __init__(self, send: Send, encoding: str) -> None:
        self._send, self._encoding = send, encoding
        self._start: Message | None = None

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            self._size = int(headers.get("content-length", 0))
            whole = message["status"] != 206 and "content-encoding" not in headers
            if whole and self._size >= _MIN_BYTES:
                self._start, self._packed = message, Spool()
                self._codec = _CODECS[self._encoding](self._size)
                return
        if not self._start:
            await self._send(message)
            return
        body, last = message.get("body", b""), not message.get("more_body")
        if len(body) > _MAX_BYTES_ON_LOOP:
            await asyncio.to_thread(self._compress, body, last)
        else:
            self._compress(body, last)
        if last:
            await self._finish(self._start, message)

    def _compress(self, body: bytes, last: bool) -> None:
        self._packed.write(self._codec.compress(body) if body else b"")
        if last:
            self._packed.write(self._codec.flush())

    async def _finish(self, start: Message, last: Message) -> None:
        headers, packed = MutableHeaders(scope=start), self._packed.data()
        headers.add_vary_header("Accept-Encoding")
        if len(last.get("body", b"")) == self._size <= len(packed):  # Nothing was gained.
            await self._send(start)
            await self._send(last)
            return
        headers.update({"content-encoding": self._encoding, "content-length": str(len(packed))})
        await self._send(start)
        left = len(packed)
        for piece in packed.pieces(STEP_BYTES):
            left -= len(piece)
            await self._send({"type": "http.response.body", "body": piece, "more_body": left > 0})
            if left:
                await asyncio.sleep(0)

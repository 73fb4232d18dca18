"""Compressed answers, for a client that asks and gains by it."""

import asyncio
import gzip
import re
from collections.abc import Callable
from functools import lru_cache, partial

import zstandard
from starlette.datastructures import MutableHeaders
from starlette.types import Message, Scope, Send

from irforge_service.access import addresses
from irforge_service.access.browsers import Headers

_MIN_BYTES = 1024
_MAX_BYTES_ON_LOOP = 32 * 1024
_CODECS: dict[str, Callable[[bytes], bytes]] = {
    "zstd": partial(zstandard.compress, level=1),
    "gzip": partial(gzip.compress, compresslevel=1, mtime=0),
}
_REFUSAL = re.compile(r"\s*q=0(\.0*)?\s*")


def negotiate(scope: Scope, headers: Headers, send: Send) -> Send:
    """`send`, or one that compresses. An answer that comes in parts, like events, is left alone."""
    if not (accepted := headers.get(b"accept-encoding")) or scope["method"] == "HEAD":
        return send
    local = addresses.is_loopback(addresses.peer(scope)) and b"x-forwarded-for" not in headers
    encoding = _choose(accepted, local)
    return _compressing(send, encoding) if encoding else send


@lru_cache(maxsize=64)
def _choose(accepted: bytes, local: bool) -> str | None:
    offers = (offer.partition(";") for offer in accepted.decode("latin-1").lower().split(","))
    names = {name.strip() for name, _, weight in offers if not _REFUSAL.fullmatch(weight)}
    # Over loopback it only costs time. A list with deflate is a library's habit, not a wish.
    if local and "deflate" in names:
        return None
    return next((name for name in _CODECS if name in names), None)


def _compressing(send: Send, encoding: str) -> Send:
    held: list[Message] = []

    async def compress_and_send(message: Message) -> None:
        if message["type"] == "http.response.start":
            size = int(MutableHeaders(scope=message).get("content-length", 0))
            if size >= _MIN_BYTES and message["status"] != 206:
                held.append(message)
                return
        elif held:
            start = held.pop()
            if "body" in message and not message.get("more_body"):
                await _compress(MutableHeaders(scope=start), message, encoding)
            await send(start)
        await send(message)

    return compress_and_send


async def _compress(headers: MutableHeaders, message: Message, encoding: str) -> None:
    if "content-encoding" in headers:
        return
    body, codec = message["body"], _CODECS[encoding]
    packed = await asyncio.to_thread(codec, body) if len(body) > _MAX_BYTES_ON_LOOP else codec(body)
    headers.add_vary_header("Accept-Encoding")
    if len(packed) < len(body):
        message["body"] = packed
        headers.update({"content-encoding": encoding, "content-length": str(len(packed))})

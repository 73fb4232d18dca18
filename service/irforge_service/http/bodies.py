"""Bodies in and out. Beyond a piece, they pass through temporary files."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect
from starlette.types import Scope

from irforge.errors import problem
from irforge_farm.jobs.admission import caps_of
from irforge_farm.store.data import PIECE_BYTES, Blob, BlobSpool, Data, Spool
from irforge_service.http import context
from irforge_service.http.inflation import Inflater

T = TypeVar("T")
S = TypeVar("S", bound=Spool)

STEP_BYTES = 256 * 1024
"""What is handled in one call that holds the GIL, or waits in memory for a slow reader."""

_UNCOUNTED_BYTES = 64 * 1024
_SPACE = "irforge.space"
"""In the scope: how much of `BodySpace` the request has."""


def check_size(size: int, limit: int, what: str = "body") -> None:
    if size > limit:
        raise problem(
            "too_large",
            f"The {what} is over the limit of {limit:,} bytes (see IRFORGE_MAX_MODULE_BYTES; "
            "a public playground allows less without a key).",
            limit=int(limit),
        )


async def read_body(request: Request, limit: int, *, to_queue: float = 0) -> Data:
    """The limit holds for the body as it is sent, and once inflated.

    If at least the fraction `to_queue` of it is sure to need room in the tenant's queue, a lack of
    room is found before the body is read.
    """
    return (await _receive(request, Spool(), limit, to_queue)).data()


async def read_module(request: Request, *, to_queue: float) -> Blob:
    limit = context.settings(request).max_module_bytes
    return (await _receive(request, BlobSpool(), limit, to_queue)).blob()


async def _receive(request: Request, spool: S, limit: int, to_queue: float) -> S:
    encoding = request.headers.get("content-encoding", "").strip().lower()
    inflater = None if encoding in ("", "identity") else Inflater(encoding)
    check_size(declared := int(request.headers.get("content-length", 0)), limit)
    if to_queue and declared > PIECE_BYTES:
        farm, tenant = context.farm(request), context.tenant(request)
        await farm.store.check_room(tenant, int(declared * to_queue), caps_of(farm, tenant))
    _take_space(request, declared)

    def write(sent: bytes, last: bool) -> None:
        for piece in inflater.inflate(sent, last=last) if inflater else (sent,):
            check_size(spool.size + len(piece), limit, "inflated body")
            spool.write(piece)

    unwritten, size, last = bytearray(), 0, False
    while not last:
        message = await request.receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        sent, last = message.get("body", b""), not message.get("more_body")
        check_size(size := size + len(sent), limit)
        unwritten += sent
        if last or len(unwritten) >= PIECE_BYTES:
            sent, unwritten = bytes(unwritten), bytearray()
            if inflater or size > PIECE_BYTES:
                await off_loop(request, 0, partial(write, sent, last))
            else:
                write(sent, last)
            _take_space(request, spool.size)
    return spool


def _take_space(request: Request, size: int) -> None:
    if size > _UNCOUNTED_BYTES and (more := size - request.scope.get(_SPACE, 0)) > 0:
        request.app.state.space.take(context.tenant(request), context.settings(request), more)
        request.scope[_SPACE] = size


def give_back_space(scope: Scope) -> None:
    if _SPACE in scope:
        scope["app"].state.space.give_back(scope["tenant"], scope.pop(_SPACE))


async def off_loop(request: Request, memory: int, work: Callable[[], T]) -> T:
    result: T = await request.app.state.memory.run(context.tenant(request), memory, work)
    return result


async def off_loop_if_large(
    request: Request, cost: int, work: Callable[..., T], *arguments: Any
) -> T:
    """`cost` is about the bytes that it goes through. It may keep twice as many in memory."""
    if cost <= PIECE_BYTES:
        return work(*arguments)
    return await off_loop(request, 2 * cost, partial(work, *arguments))


def collect(pieces: Iterable[bytes]) -> Data:
    spool = Spool()
    for piece in pieces:
        spool.write(piece)
    return spool.data()


def respond(
    content: Data | list[Data],
    media_type: str = "application/json",
    headers: Mapping[str, str] | None = None,
) -> Response:
    parts = content if isinstance(content, list) else [content]
    if (size := sum(map(len, parts))) <= PIECE_BYTES:
        return Response(b"".join(map(bytes, parts)), headers=headers, media_type=media_type)
    headers = {**(headers or {}), "Content-Length": str(size)}
    pieces = (piece for part in parts for piece in part.pieces(STEP_BYTES))
    return StreamingResponse(pieces, headers=headers, media_type=media_type)

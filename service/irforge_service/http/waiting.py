"""Two reasons to stop waiting: the caller has gone, or this process is shutting down."""

import asyncio
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from types import FrameType
from typing import Any, TypeVar

from fastapi import FastAPI, Request
from starlette.requests import ClientDisconnect

T = TypeVar("T")

_UNWATCHED_SECONDS = 0.025
"""Cache hits and small compiles end sooner than this, and so never pay for a watching task."""


async def while_connected(request: Request, work: Awaitable[T]) -> T:
    """Await `work`, but cancel it if the caller hangs up. Read the request's body first."""
    task = asyncio.current_task()
    assert task
    watcher: asyncio.Task[None] | None = None

    async def cancel_on_disconnect() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        task.cancel()

    def watch() -> None:
        nonlocal watcher
        watcher = asyncio.create_task(cancel_on_disconnect())

    timer = task.get_loop().call_later(_UNWATCHED_SECONDS, watch)
    try:
        return await work
    except asyncio.CancelledError:
        if watcher and watcher.done() and not task.uncancel():
            raise ClientDisconnect from None
        raise
    finally:
        timer.cancel()
        if watcher:
            watcher.cancel()


@asynccontextmanager
async def noticing_shutdown(app: FastAPI) -> AsyncIterator[None]:
    """Listen in on the server's signals.

    The server tells the application of a shutdown only after every request has ended, so an open
    event stream would hold it up for as long as its job takes.
    """
    loop = asyncio.get_running_loop()
    stopping = app.state.stopping = loop.create_future()

    def stop() -> None:
        if not stopping.done():
            stopping.set_result(None)

    def relay(handler: Callable[..., object], number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(stop)
        handler(number, frame)

    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    for number, handler in handlers.items():
        if callable(handler):
            signal.signal(number, partial(relay, handler))
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


async def until_shutdown(request: Request, work: Coroutine[Any, Any, T]) -> T | None:
    """The result of `work`, or None if the process begins to shut down first."""
    task = asyncio.create_task(work)
    try:
        await asyncio.wait([task, request.app.state.stopping], return_when=asyncio.FIRST_COMPLETED)
        return task.result() if task.done() else None
    finally:
        task.cancel()

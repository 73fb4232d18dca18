"""Ways to run the store's slow calls."""

import asyncio
import multiprocessing
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

AT_ONCE = 16


async def each(work: Callable[[T], Awaitable[R]], items: Sequence[T]) -> list[R]:
    """A few at a time. All have ended when this raises."""
    if len(items) == 1:
        return [await work(items[0])]
    results: list[R] = []
    for start in range(0, len(items), AT_ONCE):
        some = map(work, items[start : start + AT_ONCE])
        for result in await asyncio.gather(*some, return_exceptions=True):
            if isinstance(result, BaseException):
                raise result
            results.append(result)
    return results


async def to_the_end(call: Awaitable[R]) -> R:
    """A cancellation takes effect only when the call has ended."""
    running = asyncio.ensure_future(call)
    try:
        return await asyncio.shield(running)
    except asyncio.CancelledError:
        await asyncio.shield(asyncio.gather(running, return_exceptions=True))
        raise


async def in_a_fork(call: Callable[[], Awaitable[R]]) -> R:
    """Its failure arrives as an `OSError` with the same text."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    async def answer() -> None:
        receiver.close()
        try:
            sender.send((None, await call()))
        except Exception as error:
            sender.send((OSError(str(error)), None))

    def wait() -> R:
        result: R
        try:
            with receiver:
                error, result = receiver.recv()
        except EOFError:
            raise OSError("the process has ended") from None
        finally:
            process.join()
        if error:
            raise error
        return result

    process = context.Process(target=lambda: asyncio.run(answer()))
    with sender:
        process.start()
    return await asyncio.to_thread(wait)

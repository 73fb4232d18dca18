"""Carries out the operations' steps on an asyncio event loop."""

from collections.abc import AsyncGenerator, Callable, Coroutine
from contextlib import aclosing, suppress
from typing import Any, Self

import httpx

from irforge.client import batches
from irforge.client.events import Feed
from irforge.client.operations import Operations
from irforge.client.session import (
    DEFAULT_RETRIES,
    Pause,
    Session,
    Step,
    Steps,
    T,
    Work,
    http_settings,
)
from irforge.models import JobSummary


class AsyncClient(Operations):
    """`Client`, for asyncio. Cancelling a call to `compile` cancels the compile."""

    def __init__(
        self,
        url: str,
        *,
        api_key: str | None = None,
        timeout: float | None = None,
        retries: int = DEFAULT_RETRIES,
    ) -> None:
        self._http = httpx.AsyncClient(**http_settings(url, api_key, timeout))
        self._session = Session(self._http, retries)
        self.url = self._session.url

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        await self._http.aclose()

    async def events(self, subject: str | batches.SubmittedBatch) -> AsyncGenerator[JobSummary]:
        """The states of a job, or of a batch's jobs, now and at each change until the end."""
        feed = Feed(self._session, subject)
        while not feed.ended:
            async with aclosing(await self._run(feed.open())) as response:
                with suppress(httpx.RequestError):
                    async for chunk in response.aiter_bytes():
                        for state in feed.read(chunk):
                            yield state

    @staticmethod
    def _method(operation: Callable[..., Steps[T]]) -> Callable[..., Coroutine[Any, Any, T]]:
        async def method(self: "AsyncClient", /, *args: Any, **kwargs: Any) -> T:
            return await self._run(operation(self._session, *args, **kwargs))

        return method

    async def _run(self, steps: Steps[T]) -> T:
        try:
            step = next(steps)
            while True:
                try:
                    outcome = await self._perform(step)
                except BaseException as error:  # An interrupted search cancels its job.
                    step = steps.throw(error)
                else:
                    step = steps.send(outcome)
        except StopIteration as end:
            result: T = end.value
            return result

    async def _perform(self, step: Step) -> object:
        import asyncio  # Not at the top, where it would slow the start of blocking programs.

        if isinstance(step, Work):
            return await asyncio.to_thread(step.function)
        if isinstance(step, Pause):
            await asyncio.sleep(step.seconds)
            return None
        response = await self._http.send(step.request, stream=step.stream)
        if not response.is_success:
            await response.aread()
        return response

"""Carries out the operations' steps with blocking I/O."""

import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress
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


class Client(Operations):
    """Threads may share one. By default it waits as long as the service lets a job run."""

    def __init__(
        self,
        url: str,
        *,
        api_key: str | None = None,
        timeout: float | None = None,
        retries: int = DEFAULT_RETRIES,
    ) -> None:
        self._http = httpx.Client(**http_settings(url, api_key, timeout))
        self._session = Session(self._http, retries)
        self.url = self._session.url
        """Without any password, so it is fit for messages."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def events(self, subject: str | batches.SubmittedBatch) -> Generator[JobSummary]:
        """The states of a job, or of a batch's jobs, now and at each change until the end."""
        feed = Feed(self._session, subject)
        while not feed.ended:
            with closing(self._run(feed.open())) as response, suppress(httpx.RequestError):
                for chunk in response.iter_bytes():
                    yield from feed.read(chunk)

    @staticmethod
    def _method(operation: Callable[..., Steps[T]]) -> Callable[..., T]:
        def method(self: "Client", /, *args: Any, **kwargs: Any) -> T:
            return self._run(operation(self._session, *args, **kwargs))

        return method

    def _run(self, steps: Steps[T]) -> T:
        try:
            step = next(steps)
            while True:
                try:
                    outcome = self._perform(step)
                except BaseException as error:  # An interrupted search cancels its job.
                    step = steps.throw(error)
                else:
                    step = steps.send(outcome)
        except StopIteration as end:
            result: T = end.value
            return result

    def _perform(self, step: Step) -> object:
        if isinstance(step, Work):
            return step.function()
        if isinstance(step, Pause):
            time.sleep(step.seconds)
            return None
        response = self._http.send(step.request, stream=step.stream)
        if not response.is_success:
            response.read()
        return response

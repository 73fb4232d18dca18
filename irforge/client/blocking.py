"""Carries out the operations' steps with blocking I/O."""

import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from functools import wraps
from typing import Concatenate, ParamSpec, Self

import httpx

from irforge.client import batches, compiles, farm, jobs, modules, runs
from irforge.client.events import Feed
from irforge.client.session import DEFAULT_RETRIES, Pause, Send, Session, Steps, T, http_settings
from irforge.models import JobSummary

P = ParamSpec("P")


def _method(
    operation: Callable[Concatenate[Session, P], Steps[T]],
) -> Callable[Concatenate["Client", P], T]:
    @wraps(operation)
    def method(self: "Client", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._run(operation(self._session, *args, **kwargs))

    return method


class Client:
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

    compile = _method(compiles.compile_json)
    compile_to = _method(compiles.compile_raw)
    trace_step = _method(compiles.trace_step)
    run = _method(runs.run)
    upload = _method(modules.upload)
    submit = _method(jobs.submit)
    job = _method(jobs.job)
    wait = _method(jobs.wait)
    result = _method(jobs.result)
    artifact = _method(jobs.artifact)
    cancel = _method(jobs.cancel)
    compile_batch = _method(batches.compile_batch)
    submit_batch = _method(batches.submit_batch)
    wait_batch = _method(batches.wait_batch)
    cancel_batch = _method(batches.cancel_batch)
    toolchains = _method(farm.toolchains)
    passes = _method(farm.passes)
    targets = _method(farm.targets)
    status = _method(farm.status)
    purge = _method(farm.purge)

    def events(self, subject: str | batches.SubmittedBatch) -> Generator[JobSummary]:
        """The states of a job, or of a batch's jobs, now and at each change until the end."""
        feed = Feed(self._session, subject)
        while not feed.ended:
            with closing(self._run(feed.open())) as response, suppress(httpx.RequestError):
                for chunk in response.iter_bytes():
                    yield from feed.read(chunk)

    def _run(self, steps: Steps[T]) -> T:
        try:
            step = next(steps)
            while True:
                try:
                    outcome = self._perform(step)
                except httpx.RequestError as error:
                    step = steps.throw(error)
                else:
                    step = steps.send(outcome)
        except StopIteration as end:
            result: T = end.value
            return result

    def _perform(self, step: Send | Pause) -> httpx.Response | None:
        if isinstance(step, Pause):
            time.sleep(step.seconds)
            return None
        response = self._http.send(step.request, stream=step.stream)
        if not response.is_success:
            response.read()
        return response

"""The API's side of the farm: answer from the cache, or queue a job and wait for it."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from typing import NamedTuple

from irforge.errors import IrforgeError, ServiceError, problem
from irforge_workers.farm import jobs, keys, results
from irforge_workers.farm.jobs import Job, Module
from irforge_workers.farm.link import Link
from irforge_workers.farm.listener import listen
from irforge_workers.farm.recent import RecentResults
from irforge_workers.farm.registry import Registry
from irforge_workers.farm.states import Accepted, JobState, Priority
from irforge_workers.settings import Settings

_REFRESH_SECONDS = 0.5
_CHECK_SECONDS = 1.0
_OUTAGE_CHECKS = 5
"""How many checks in a row may find Redis down before a waiting request gives up."""

_FAILURES = {
    b"no_worker": ("no_worker", "No worker with this toolchain is running."),
    b"no_module": ("module_not_found", "Upload the module with PUT /v1/modules/{sha256} first."),
    b"abandoned": ("unavailable", f"The job lost its worker {jobs.MAX_ATTEMPTS} times."),
    b"missing": ("unavailable", "The job was lost. Send the request again."),
}


class Order(NamedTuple):
    """A request, apart from its module."""

    toolchain: str | None
    options: str
    """From `keys.normalize`."""
    cache: bool
    priority: Priority = "interactive"


class Answer(NamedTuple):
    result: results.Result
    toolchain: str
    cached: bool
    """No compile was started for this request."""


class Dispatcher:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._link = Link(settings.redis_url)
        self.registry = Registry(self._link)
        self._recent = RecentResults()
        self._inbox = keys.inbox(secrets.token_hex(16))
        # Both by result key, which unlike a shared job's id is known before the job can end.
        self._flights: dict[str, asyncio.Task[tuple[bytes, bool]]] = {}
        self._notices: dict[str, asyncio.Queue[bytes]] = {}

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        connection = self._link.new_connection()
        tasks = [
            asyncio.create_task(listen(connection, self._inbox, self._deliver, self._recent)),
            asyncio.create_task(self._watch_registry()),
        ]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self._link.close()

    async def store_module(self, tenant: str, digest: str, content: bytes) -> None:
        ttl = self._settings.cache_ttl_seconds
        await self._link.send(("SET", keys.module(tenant, digest), content, "EX", ttl))

    async def keep_module(self, tenant: str, digest: str) -> bool:
        """Whether the module is there. If it is, its time in the cache starts afresh."""
        ttl = self._settings.cache_ttl_seconds
        return bool(await self._link.send(("EXPIRE", keys.module(tenant, digest), ttl)))

    async def compile(self, tenant: str, module: Module, order: Order) -> Answer:
        build = await self.registry.resolve(order.toolchain)
        key = keys.result(tenant, build.id, order.options, module.digest)
        if order.cache and (result := self._recent.get(key) or await self._look_up(key)):
            return Answer(result, build.toolchain.name, cached=True)
        job_id = secrets.token_hex(16)
        key = key if order.cache else f"{key}:{job_id}"
        job = Job(job_id, tenant, build.id, order.options, module, order.cache, key)
        packed, cached = await self._share(job)
        return Answer(results.unpack(packed), build.toolchain.name, cached)

    async def submit(
        self, tenant: str, requests: Sequence[tuple[Module, Order]], *, batch: bool = False
    ) -> Accepted:
        """Accept a job for each request, or raise and accept none. `batch` records them as one."""
        raise NotImplementedError

    async def batch(self, tenant: str, batch_id: str) -> list[str]:
        """The ids of its jobs, in order. Raises `not_found`."""
        raise NotImplementedError

    async def state(self, tenant: str, job_id: str, wait_seconds: float = 0) -> JobState:
        """Answers once the job has ended or the time is up. Raises `not_found`."""
        raise NotImplementedError

    async def states(self, tenant: str, job_ids: Sequence[str]) -> list[JobState]:
        """In order, without the jobs that are unknown or past their retention."""
        raise NotImplementedError

    async def watch(
        self, tenant: str, job_ids: Sequence[str], quiet_seconds: float = 15
    ) -> AsyncGenerator[list[JobState]]:
        """All states, then those that change, until all are final. Empty after a quiet spell."""
        raise NotImplementedError
        yield []

    async def result(self, tenant: str, job_id: str) -> Answer:
        """Raises the job's own error, `cancelled`, `not_finished` or `not_found`."""
        raise NotImplementedError

    async def cancel(self, tenant: str, job_ids: Sequence[str]) -> list[JobState]:
        """Answers as `states` does. A job that has ended stays as it is."""
        raise NotImplementedError

    async def _look_up(self, key: str) -> results.Result | None:
        changes = self._recent.changes
        packed = await self._link.send(("GET", key))
        if packed is None:
            return None
        result = results.unpack(packed)
        self._recent.keep(key, result, len(packed), changes)
        return result

    async def _share(self, job: Job) -> tuple[bytes, bool]:
        while flight := self._flights.get(job.result_key):
            try:
                return (await asyncio.shield(flight))[0], True
            except IrforgeError as error:
                # The first request may have named a module by digest that this one carries.
                if error.code != "module_not_found":
                    raise
        flight = self._flights[job.result_key] = asyncio.create_task(self._run(job))
        return await asyncio.shield(flight)

    async def _run(self, job: Job) -> tuple[bytes, bool]:
        notices = self._notices[job.result_key] = asyncio.Queue()
        try:
            state, value = await self._link.send(jobs.submit(job, self._inbox))
            if state == b"stored":
                return value, True
            if state != b"waiting":
                raise problem(*_FAILURES[state])
            key = value.decode()
            return await self._wait(job, key, notices), key != keys.job(job.tenant, job.id)
        finally:
            del self._notices[job.result_key], self._flights[job.result_key]

    async def _wait(self, job: Job, key: str, notices: asyncio.Queue[bytes]) -> bytes:
        previous, outages = b"", 0
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_CHECK_SECONDS):
                    if packed := await notices.get():
                        return packed
            try:
                state, stored = await self._link.send(
                    jobs.check(job, key, resend=previous == b"in_transit")
                )
            except ServiceError:
                outages += 1
                if outages == _OUTAGE_CHECKS:
                    raise
                continue
            if state == b"stored":
                return bytes(stored)
            # A job that has only just gone missing may have ended, with its result on the way.
            if state in _FAILURES and (state != b"missing" or previous == state):
                raise problem(*_FAILURES[state])
            previous, outages = state, 0

    def _deliver(self, message: bytes) -> None:
        key, _, packed = message.partition(b" ")
        if notices := self._notices.get(key.decode()):
            notices.put_nowait(packed)

    async def _watch_registry(self) -> None:
        while True:
            with contextlib.suppress(ServiceError):
                await self.registry.refresh()
            await asyncio.sleep(_REFRESH_SECONDS)

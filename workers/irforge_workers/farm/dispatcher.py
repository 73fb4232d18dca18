"""The API's side of the farm: answer from the cache, or queue a job and wait for it."""

import asyncio
import contextlib
import secrets
import time
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from typing import NamedTuple

from irforge.errors import IrforgeError, ServiceError, problem
from irforge.models import Priority
from irforge_workers.farm import admission, durability, jobs, keys, results
from irforge_workers.farm.admission import Request
from irforge_workers.farm.flights import Flights
from irforge_workers.farm.jobs import Module
from irforge_workers.farm.link import Link
from irforge_workers.farm.listener import listen
from irforge_workers.farm.notices import Switchboard, next_notice
from irforge_workers.farm.recent import RecentResults
from irforge_workers.farm.registry import Build, Registry
from irforge_workers.farm.states import Accepted, JobState
from irforge_workers.farm.sweep import sweep
from irforge_workers.settings import Settings

_REFRESH_SECONDS = 0.5
_REREAD_SECONDS = 2.0
"""Notices are lost in an outage, so a watcher also reads its jobs this often."""
_OUTAGE_SECONDS = 30
"""How long a watcher waits for Redis to come back."""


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
        self.registry = Registry(self._link, settings.default_toolchain)
        self._recent = RecentResults()
        self._switchboard = Switchboard()
        self._flights = Flights(settings, self._link, self.registry, self._switchboard)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        connection = self._link.new_connection()
        tasks = [
            asyncio.create_task(listen(connection, self._switchboard, self._recent)),
            asyncio.create_task(self._keep_up()),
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
        """Cancelling the call stops the compile, unless someone else wants it."""
        build = await self.registry.resolve(order.toolchain)
        key = keys.result(tenant, build.scope(order.options), order.options, module.digest)
        if order.cache and (result := self._recent.get(key) or await self._look_up(key)):
            return Answer(result, build.toolchain.name, cached=True)
        request = _request(build, module, order)
        key = key if order.cache else request.id
        packed, cached = await self._flights.join(tenant, request, key)
        return Answer(await results.unpack_off_loop(packed), build.toolchain.name, cached)

    async def submit(
        self, tenant: str, requests: Sequence[tuple[Module, Order]], *, batch: bool = False
    ) -> Accepted:
        """Accept a job for each request, or raise and accept none. `batch` records them as one."""
        batch_id = secrets.token_hex(16) if batch else None
        if not requests:
            raise problem("invalid_request", "There are no jobs to submit.")
        await durability.require_lasting(self._link, "an accepted job")
        for last_try in (False, True):
            resolved = [
                _request(await self.registry.resolve(order.toolchain), module, order)
                for module, order in requests
            ]
            command = admission.accept(tenant, resolved, batch_id, self._settings)
            answer = await self._link.send(command)
            if answer == b"accepted":
                break
            if last_try or answer != b"no_worker":
                raise admission.refusal(answer, self._settings)
            await self.registry.refresh()  # Another build may have just taken over.
        await durability.written(self._link)
        states = await self.states(tenant, [request.id for request in resolved])
        if len(states) < len(resolved):
            raise problem("unavailable", "Redis restarted and lost the request. Send it again.")
        return Accepted(batch_id, states)

    async def batch(self, tenant: str, batch_id: str) -> list[str]:
        """The ids of its jobs, in order. Raises `not_found`."""
        members = await self._link.send(("HGET", keys.batch(tenant, batch_id), "jobs"))
        if members is None:
            raise _unknown("batch")
        return [key.rpartition(":")[2] for key in members.decode().split()]

    async def states(self, tenant: str, job_ids: Sequence[str]) -> list[JobState]:
        """In order, without the jobs that are unknown or past their retention."""
        rows = await self._link.send(jobs.read(tenant, job_ids))
        return [jobs.parse(job_id, row) for job_id, row in zip(job_ids, rows, strict=True) if row]

    async def watch(
        self, tenant: str, job_ids: Sequence[str], quiet_seconds: float = 15
    ) -> AsyncGenerator[list[JobState]]:
        """All states, then those that change, until all are final. Empty after a quiet spell."""
        with self._switchboard.subscribe(job_ids) as notices:
            states = await self.states(tenant, job_ids)
            unfinished = {state.id: state for state in states if not state.final}
            yield states
            told = reread = reached = time.monotonic()
            while unfinished:
                notice = await next_notice(notices, min(_REREAD_SECONDS, quiet_seconds))
                named = [notice] if notice else []
                named += [notices.get_nowait() for _ in range(notices.qsize())]
                ids = [job_id for job_id in dict(named) if job_id in unfinished]
                if (now := time.monotonic()) - reread >= _REREAD_SECONDS:
                    ids, reread = list(unfinished), now
                try:
                    states = await self.states(tenant, ids)
                    reached = now
                except ServiceError:
                    if now - reached > _OUTAGE_SECONDS:
                        raise
                    ids, states = [], []
                changed = [state for state in states if state != unfinished[state.id]]
                for job_id in ids:
                    del unfinished[job_id]
                unfinished |= {state.id: state for state in states if not state.final}
                if changed or now - told >= quiet_seconds:
                    told = now
                    yield changed

    async def result(self, tenant: str, job_id: str) -> Answer:
        """Raises the job's own error, `cancelled`, `not_finished` or `not_found`."""
        toolchain, cached, status, packed = await self._link.send(jobs.outcome(tenant, job_id))
        if packed:
            return Answer(await results.unpack_off_loop(packed), toolchain.decode(), cached == b"1")
        if status == b"cancelled":
            raise problem("cancelled", "The job was cancelled.")
        if toolchain and not status:
            raise problem("not_finished", "The job is still queued or running.")
        raise _unknown("job")

    async def cancel(self, tenant: str, job_ids: Sequence[str]) -> list[JobState]:
        """Answers as `states` does. A job that has ended stays as it is."""
        await self._link.send(jobs.cancel(tenant, job_ids))
        await durability.written(self._link)
        return await self.states(tenant, job_ids)

    async def _look_up(self, key: str) -> results.Result | None:
        changes = self._recent.changes
        packed = await self._link.send(("GET", key))
        if packed is None:
            return None
        result = await results.unpack_off_loop(packed)
        self._recent.keep(key, result, result.size, changes)
        return result

    async def _keep_up(self) -> None:
        upkeep = sweep(self._settings)
        while True:
            with contextlib.suppress(ServiceError):
                await self.registry.refresh()
                await self._link.send(upkeep)
            await asyncio.sleep(_REFRESH_SECONDS)


def _request(build: Build, module: Module, order: Order) -> Request:
    return Request(secrets.token_hex(16), build, order.options, module, order.cache, order.priority)


def _unknown(kind: str) -> IrforgeError:
    return problem("not_found", f"There is no such {kind}, or it is past its retention time.")

"""The API's side of the farm: compile and wait, or accept jobs and follow them."""

import asyncio
import contextlib
import secrets
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from typing import NamedTuple

from irforge.errors import IrforgeError, ServiceError, problem
from irforge_farm.database import durability, names
from irforge_farm.farm import Farm
from irforge_farm.jobs import admission, migration, upkeep
from irforge_farm.jobs.admission import NewJob
from irforge_farm.jobs.news import News, next_change
from irforge_farm.jobs.orders import Inputs, Order
from irforge_farm.jobs.states import JobState, read_records, read_states, result_of
from irforge_farm.jobs.waiting import Answer, compile_and_wait
from irforge_farm.store import results

_REREAD_SECONDS = 2.0
_OUTAGE_SECONDS = 30
"""How long a watcher waits for Redis to come back."""
_PROMISE = "an accepted job"


class Accepted(NamedTuple):
    batch: str | None
    jobs: list[JobState]


class Dispatcher:
    def __init__(self, farm: Farm) -> None:
        self.farm = farm
        self._news = News(farm.database)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.farm.broker.connect()
        with contextlib.suppress(ServiceError):
            await self.farm.refresh()
            await migration.migrate(self.farm)
        tasks = [asyncio.create_task(each) for each in (self._news.listen(), upkeep.run(self.farm))]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            with contextlib.suppress(ServiceError, TimeoutError):
                await asyncio.wait_for(self.farm.counters.flush(), 1)

    async def check_ready(self) -> None:
        """Raise why a job would be refused."""
        await self.farm.refresh()
        await self.farm.store.check_writable()
        await durability.require_lasting(self.farm.database, _PROMISE)
        await self.farm.roster.resolve(None)

    async def compile(
        self,
        tenant: str,
        order: Order,
        inputs: Inputs,
        *,
        read_only: bool = False,
        on_state: Callable[[str], None] | None = None,
    ) -> Answer:
        """Cancelling the call stops the work, unless someone else wants it."""
        build = await self.farm.roster.resolve(order.toolchain)
        if order.cache:
            key = admission.cache_key(tenant, build, order, inputs)
            if (packed := await self.farm.cache.get(tenant, key)) is not None:
                return Answer(await results.unpack(packed), build.toolchain.name, True, key)
        order = order._replace(
            toolchain=order.toolchain or build.toolchain.name, cache=order.cache and not read_only
        )
        try:
            return await compile_and_wait(self.farm, self._news, tenant, order, inputs, on_state)
        except IrforgeError as error:
            if read_only and error.code == "module_not_found":
                detail = "This key may not upload, so send the module in the request."
                raise problem(error.code, detail, read_only=True) from None
            raise

    async def cached_blob(self, tenant: str, order: Order, inputs: Inputs) -> str | None:
        """The name of the blob that `compile` would answer from, without reading it."""
        if not order.cache:
            return None
        build = await self.farm.roster.resolve(order.toolchain)
        return await self.farm.cache.blob(tenant, admission.cache_key(tenant, build, order, inputs))

    async def submit(
        self, tenant: str, requests: Sequence[tuple[Order, Inputs]], *, batch: bool = False
    ) -> Accepted:
        """Accept a job for each request, or raise and accept none. `batch` records them as one."""
        if not requests:
            raise problem("invalid_request", "There are no jobs to submit.")
        farm, batch_id = self.farm, secrets.token_hex(16) if batch else None
        await durability.require_lasting(farm.database, _PROMISE)
        await farm.roster.refresh()
        jobs = [
            NewJob.of(tenant, await farm.roster.resolve(order.toolchain), order, inputs)
            for order, inputs in requests
        ]
        record = {  # Workers need not be given these settings.
            "retention": farm.settings.job_retention_seconds * 1000,
            "cap": admission.caps_of(farm, tenant)["retained"]["bytes"],
        }
        await admission.admit(farm, tenant, jobs, record, batch=batch_id)
        await durability.written(farm.database)
        states = await self.states(tenant, [job.id for job in jobs])
        if len(states) < len(jobs):
            raise problem("unavailable", "Redis restarted and lost the request. Send it again.")
        return Accepted(batch_id, states)

    async def batch(self, tenant: str, batch_id: str) -> list[str]:
        """The ids of its jobs, in order. Raises `not_found`."""
        members = await self.farm.database.send("HGET", names.batch(tenant, batch_id), "jobs")
        if members is None:
            await migration.require_carried(self.farm.database, "batch", tenant, [batch_id])
            raise _unknown("batch")
        return [names.id_in(name) for name in members.decode().split()]

    async def states(self, tenant: str, job_ids: Sequence[str]) -> list[JobState]:
        """In order, without the jobs that are unknown or past their retention."""
        return await read_states(self.farm, tenant, job_ids)

    async def watch(
        self, tenant: str, job_ids: Sequence[str], quiet_seconds: float = 15
    ) -> AsyncGenerator[list[JobState]]:
        """All states, then those that change, until all are final. Empty after a quiet spell."""
        with self._news.about([names.job(tenant, job_id) for job_id in job_ids]) as changes:
            states = await self.states(tenant, job_ids)
            unfinished = {state.id: state for state in states if not state.final}
            yield states
            told = reread = reached = time.monotonic()
            while unfinished:
                change = await next_change(changes, min(_REREAD_SECONDS, quiet_seconds))
                named = [change] if change else []
                named += [changes.get_nowait() for _ in range(changes.qsize())]
                ids = [job_id for job_id in map(names.id_in, dict(named)) if job_id in unfinished]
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
        if not (record := (await read_records(self.farm, tenant, [job_id])).get(job_id)):
            raise _unknown("job")
        result = await result_of(self.farm, record)
        return Answer(result, record["toolchain"], record["cached"] == "1")

    async def cancel(self, tenant: str, job_ids: Sequence[str]) -> list[JobState]:
        """Answers as `states` does. A job that has ended stays as it is."""
        jobs = [names.job(tenant, job_id) for job_id in job_ids]
        await self.farm.steps.take("cancel", jobs=jobs, tidy=True)
        await durability.written(self.farm.database)
        return await self.states(tenant, job_ids)


def _unknown(kind: str) -> IrforgeError:
    return problem("not_found", f"There is no such {kind}, or it is past its retention time.")

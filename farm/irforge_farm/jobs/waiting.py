"""A request that waits for its answer. Its job has a lease, so it ends if this process dies."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from irforge.errors import IrforgeError, ServiceError, problem
from irforge_farm.database import names
from irforge_farm.farm import Farm
from irforge_farm.jobs import admission
from irforge_farm.jobs.admission import NewJob
from irforge_farm.jobs.news import Changes, News, next_change
from irforge_farm.jobs.orders import Inputs, Order
from irforge_farm.jobs.states import Record, is_loss, read_records, result_of
from irforge_farm.store import results
from irforge_farm.store.data import Data
from irforge_farm.store.results import Result

_CHECK_SECONDS = 1.0
_OUTAGE_CHECKS = 5
"""How many checks in a row may find Redis down before the request gives up."""
_SUBMISSIONS = 3


class Answer(NamedTuple):
    result: Result
    toolchain: str
    cached: bool
    """No compile was started for this request."""
    key: str = ""
    """Its name in the cache, if that is known."""


async def compile_and_wait(
    farm: Farm,
    news: News,
    tenant: str,
    order: Order,
    inputs: Inputs,
    on_state: Callable[[str], None] | None = None,
) -> Answer:
    """The caller has just looked in the cache."""
    submitted: list[str] = []
    for _ in range(_SUBMISSIONS):
        build = await farm.roster.resolve(order.toolchain)
        job, answered_inline = NewJob.of(tenant, build, order, inputs), False
        with news.about([names.job(tenant, job.id), job.result]) as changes:
            try:
                record = {"waits": 1}
                await admission.admit(farm, tenant, [job], record, known_misses=not submitted)
                submitted.append(job.id)
                result, answered_inline = await _wait(farm, tenant, job, changes, on_state)
            except IrforgeError as error:
                if not _can_mend(error, job) or job.id not in submitted[: _SUBMISSIONS - 1]:
                    raise
                result = None
            finally:
                if not answered_inline:
                    await asyncio.shield(_leave(farm, names.job(tenant, job.id)))
        if result:
            return Answer(result, build.toolchain.name, result.id not in submitted, job.result)
    raise problem("unavailable", "The job was lost. Send the request again.")


def _can_mend(error: IrforgeError, job: NewJob) -> bool:
    """Whether submitting again would put back what the store has lost."""
    ours = {blob.digest for blob in job.blobs().values()}
    return is_loss(error) and ours.issuperset(error.members.get("missing", ()))


async def _wait(
    farm: Farm, tenant: str, job: NewJob, changes: Changes, on_state: Callable[[str], None] | None
) -> tuple[Result | None, bool]:
    """The result, unless the job was lost, and whether the worker has removed the job."""
    outages, gone = 0, False
    while True:
        change = await next_change(changes, _CHECK_SECONDS)
        if change and change[1]:
            return await results.unpack(Data.of(change[1])), True
        if gone:
            return None, True
        try:
            record = (await read_records(farm, tenant, [job.id])).get(job.id)
        except ServiceError:
            if (outages := outages + 1) == _OUTAGE_CHECKS:
                raise
            continue
        # A job that has only just gone may have ended, with its outcome on the way.
        outages, gone = 0, record is None
        if record and "work" not in record:
            return await _fetch(farm, tenant, job, record), False
        if record and on_state:
            on_state(record["status"])
        if record and record["status"] == "queued":
            await farm.roster.resolve(job.order.toolchain)  # Raises if no worker is left.


async def _fetch(farm: Farm, tenant: str, job: NewJob, record: Record) -> Result:
    """Reading a large result can take longer than the lease that holds it."""
    reading = asyncio.create_task(result_of(farm, record))
    try:
        while (await asyncio.wait([reading], timeout=_CHECK_SECONDS))[1]:
            await read_records(farm, tenant, [job.id])
        return reading.result()
    finally:
        reading.cancel()


async def _leave(farm: Farm, job: str) -> None:
    with suppress(ServiceError):  # Or else its lease runs out.
        await farm.steps.take("remove", record=job, tidy=True)

"""What is known of a job."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

import orjson

from irforge.errors import IrforgeError, problem
from irforge.models import JobStatus, Priority
from irforge_farm.database import names
from irforge_farm.farm import Farm
from irforge_farm.jobs import migration
from irforge_farm.store import results
from irforge_farm.store.calls import each
from irforge_farm.store.data import Data
from irforge_farm.store.results import Result

Record = Mapping[str, str]

_FAULTS = {
    "abandoned": ("unavailable", "The job was given up: it lost its worker 3 times."),
    "no_worker": ("no_worker", "No worker had the job's toolchain within the grace time."),
    "unstored": ("unavailable", "The store could not take the job's result; its disk may be full."),
    "no_room": (
        "queue_full",
        "The job's result was not kept, as your finished jobs take up all the room that they may. "
        "Send the request to /v1/compile, or remove those jobs with DELETE /v1/cache.",
    ),
}
_LOST = "The store has lost the job's outcome. Send the request again."


class JobState(NamedTuple):
    id: str
    status: JobStatus
    attempts: int
    toolchain: str
    priority: Priority
    cached: bool
    """No compile was started for this job."""
    created: float
    """Unix time, as are the next two."""
    started: float | None
    finished: float | None
    error: dict[str, Any] | None
    """A problem document, if it failed."""
    progress: dict[str, Any] | None
    """What its work said when it began its latest round."""

    @property
    def final(self) -> bool:
        return self.status not in ("queued", "running")


async def read_records(farm: Farm, tenant: str, job_ids: Sequence[str]) -> dict[str, Record]:
    """By id, in order, without the jobs that are unknown or past their retention."""
    wanted = {job_id: names.job(tenant, job_id) for job_id in job_ids}
    found = await farm.steps.take("read", jobs=list(wanted.values()))
    if unknown := [job_id for job_id, name in wanted.items() if name not in found]:
        await migration.require_carried(farm.database, "job", tenant, unknown)
    return {job_id: found[name] for job_id, name in wanted.items() if name in found}


async def read_states(farm: Farm, tenant: str, job_ids: Sequence[str]) -> list[JobState]:
    records = await read_records(farm, tenant, job_ids)

    async def error_of(job_id: str) -> dict[str, Any] | None:
        try:
            await result_of(farm, records[job_id])
        except IrforgeError as error:
            if error.__cause__:  # Redis or the store failed just now.
                raise
            return error.to_problem()
        return None

    failed = [job_id for job_id, record in records.items() if record["status"] == "failed"]
    errors = dict(zip(failed, await each(error_of, failed), strict=True))
    return [_state(job_id, record, errors.get(job_id)) for job_id, record in records.items()]


async def result_of(farm: Farm, record: Record) -> Result:
    """Raises the job's own error, `cancelled`, `not_finished` or `not_found`."""
    return await _unpack(await farm.store.read(record["tenant"], _outcome_of(record)))


async def results_of(
    farm: Farm, tenant: str, records: Sequence[Record]
) -> list[Result | IrforgeError]:
    """As `result_of`, in few round trips. Only a failure of Redis or the store is raised."""
    digests = [record["outcome"] for record in records if "outcome" in record]
    packed = dict(zip(digests, await farm.store.read_all(tenant, digests), strict=True))
    found: list[Result | IrforgeError] = []
    for record in records:
        try:
            found.append(await _unpack(packed[_outcome_of(record)]))
        except IrforgeError as error:
            found.append(error)
    return found


def _outcome_of(record: Record) -> str:
    if record["status"] in ("queued", "running"):
        raise problem("not_finished", "The job is still queued or running.")
    if record["status"] == "cancelled":
        raise problem("cancelled", "The job was cancelled.")
    if "fault" in record:
        raise problem(*_FAULTS[record["fault"]])
    if "outcome" not in record:
        raise problem("not_found", "The job's outcome has been purged.")
    return record["outcome"]


async def _unpack(packed: Data | None) -> Result:
    if packed is None:
        raise problem("not_found", _LOST)
    return await results.unpack(packed)


def is_loss(error: IrforgeError) -> bool:
    """Whether the store lost a job's input or outcome, so that doing it all again may help."""
    return error.code == "module_not_found" or error.detail == _LOST


def _state(job_id: str, record: Record, error: dict[str, Any] | None) -> JobState:
    started, finished = (
        int(record[at]) / 1000 if at in record else None for at in ("started", "finished")
    )
    return JobState(
        job_id,
        cast("JobStatus", record["status"]),
        int(record["attempts"]),
        record["toolchain"],
        cast("Priority", record["priority"]),
        record["cached"] == "1",
        int(record["created"]) / 1000,
        started,
        finished,
        error,
        orjson.loads(record["progress"]) if "progress" in record else None,
    )

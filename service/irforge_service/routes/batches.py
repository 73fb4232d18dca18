"""Many jobs, accepted, followed and cancelled as one."""

from collections import Counter
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from typing import Any, get_args

from fastapi import APIRouter, Request, Response

from irforge.errors import IrforgeError
from irforge.models import AcceptedBatch, Batch, JobStatus
from irforge_farm.jobs.states import JobState
from irforge_service.forms import batch_form, job_form, json_form
from irforge_service.http import context, events, observing, openapi

router = APIRouter(prefix="/v1/batches", tags=["batches"])


@router.post("", status_code=202, response_model=AcceptedBatch, openapi_extra=openapi.JSON_BATCH)
async def submit_batch(request: Request) -> Response:
    """Queue a job for each entry, pipeline and target, up to 2,000. Accepts all or none."""
    entries = await json_form.read(request, batch_form.parse, swells=True)
    work = [
        (json_form.obey_cache_control(request, order), {"module": entry.module})
        for entry in entries
        for order in entry.orders
    ]
    dispatcher = context.dispatcher(request)
    try:
        accepted = await dispatcher.submit(context.tenant(request), work, batch=True)
    except IrforgeError as error:
        raise batch_form.at_entry(await _at_fault(request, entries, error), error) from None
    observing.note_jobs(request, accepted.jobs)
    document = {"id": accepted.batch, "jobs": [state.id for state in accepted.jobs]}
    return job_form.respond(document, location=f"{router.prefix}/{accepted.batch}")


@router.get("/{batch_id}", response_model=Batch)
async def get_batch(request: Request, batch_id: str, wait: job_form.Wait = 0) -> Response:
    """The state of the batch and of each job. Results are fetched from the jobs."""
    job_ids = await _find(request, batch_id)
    if wait:
        await job_form.long_poll(request, job_ids, wait)
    states = await context.dispatcher(request).states(context.tenant(request), job_ids)
    return _respond(batch_id, job_ids, states)


@router.delete("/{batch_id}", response_model=Batch)
@router.post("/{batch_id}/cancel", response_model=Batch)
async def cancel_batch(request: Request, batch_id: str) -> Response:
    """Cancel the jobs that have not ended."""
    job_ids = await _find(request, batch_id)
    states = await context.dispatcher(request).cancel(context.tenant(request), job_ids)
    return _respond(batch_id, job_ids, states)


@router.get("/{batch_id}/events", response_class=Response, openapi_extra=openapi.EVENTS)
async def follow_batch(request: Request, batch_id: str) -> Response:
    """Server-sent events: each job's state now and at each change, and last the batch's."""
    job_ids = await _find(request, batch_id)

    async def chunks() -> AsyncGenerator[bytes]:
        ended: dict[str, JobState] = {}
        async with aclosing(job_form.watch(request, job_ids)) as changes:
            async for states in changes:
                ended.update((state.id, state) for state in states if state.final)
                yield b"".join(events.event("job", job_form.summary(state)) for state in states)
        yield events.event("batch", _summary(batch_id, job_ids, ended.values()), last=True)

    return events.stream(request, chunks())


async def _at_fault(
    request: Request, entries: list[batch_form.Entry], error: IrforgeError
) -> int | None:
    """The first entry that names a toolchain or an upload which the farm said it lacks."""
    store = context.farm(request).store
    if "available" in error.members:
        for entry in entries:
            if entry.orders[0].toolchain not in (None, *error.members["available"]):
                return entry.index_in_jobs
    if error.code == "module_not_found":
        found = {entry.module.digest for entry in entries if entry.module.data is not None}
        for index, (digest, _), _ in entries:
            if digest in found or await store.has(context.tenant(request), digest):
                found.add(digest)
            else:
                return index
    return None


async def _find(request: Request, batch_id: str) -> list[str]:
    if job_form.is_id(batch_id):
        try:
            return await context.dispatcher(request).batch(context.tenant(request), batch_id)
        except IrforgeError as error:
            if error.code != "not_found":
                raise
    raise job_form.not_found("batch")


def _summary(batch_id: str, job_ids: list[str], states: Iterable[JobState]) -> dict[str, Any]:
    """`BatchSummary`"""
    found = Counter(state.status for state in states)
    if found.total() < len(job_ids):  # It expired while we looked.
        raise job_form.not_found("batch")
    counts = {status: found[status] for status in get_args(JobStatus)}
    if counts["queued"] == len(job_ids):
        status = "queued"
    elif counts["queued"] or counts["running"]:
        status = "running"
    else:
        status = next(s for s in ("failed", "cancelled", "succeeded") if counts[s])
    return {"id": batch_id, "status": status, "counts": counts}


def _respond(batch_id: str, job_ids: list[str], states: list[JobState]) -> Response:
    jobs = [job_form.summary(state) for state in states]
    return job_form.respond(_summary(batch_id, job_ids, states) | {"jobs": jobs})

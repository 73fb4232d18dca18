"""Hand a compile over, and come back for its answer."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Literal

from fastapi import APIRouter, Request, Response

from irforge.errors import IrforgeError, ServiceError, problem
from irforge.models import CompileResult, Emit, Job, JobSummary
from irforge_farm.jobs.states import JobState
from irforge_farm.jobs.waiting import Answer
from irforge_service.forms import job_form, json_form, raw_form
from irforge_service.http import bodies, context, events, observing, openapi
from irforge_service.http.waiting import noticing_shutdown

router = APIRouter(prefix="/v1/jobs", tags=["jobs"], lifespan=noticing_shutdown)


@router.post("", status_code=202, response_model=JobSummary, openapi_extra=openapi.JSON_COMPILE)
async def submit_job(request: Request) -> Response:
    """Queue a compile. Once accepted, it ends in a result or a stated failure."""
    module, order = await json_form.receive(request, "batch")
    work = [(json_form.obey_cache_control(request, order), {"module": module})]
    (state,) = (await context.dispatcher(request).submit(context.tenant(request), work)).jobs
    observing.note_jobs(request, [state])
    return job_form.respond(job_form.summary(state), location=f"{router.prefix}/{state.id}")


@router.get("/{job_id}", response_model=Job)
async def get_job(request: Request, job_id: str, wait: job_form.Wait = 0) -> Response:
    """The job's state, with its `result` or `error` once it has ended."""
    state = await _find(request, job_id)
    if wait and not state.final:
        await job_form.long_poll(request, [job_id], wait)
        state = await _find(request, job_id)
    document = job_form.summary(state)
    if state.status == "succeeded":
        try:
            answer = await context.dispatcher(request).result(context.tenant(request), job_id)
            content = await json_form.render(request, answer, within=document)
            return bodies.respond(content, headers=job_form.NO_STORE)
        except ServiceError:
            raise
        except IrforgeError as error:  # The job did succeed: it was purged, or JSON cannot hold it.
            document["error"] = error.to_problem()
    return job_form.respond(document)


@router.get("/{job_id}/result", response_model=CompileResult)
async def get_job_result(request: Request, job_id: str, wait: job_form.Wait = 0) -> Response:
    """What POST /v1/compile would have answered, be it a result or an error."""
    answer = await _answer(request, job_id, wait)
    return bodies.respond(await json_form.render(request, answer))


@router.get(
    "/{job_id}/artifacts/{kind}", response_class=Response, openapi_extra=openapi.BARE_OUTPUT
)
async def get_job_artifact(
    request: Request, job_id: str, kind: Literal[Emit, "recipe"], wait: job_form.Wait = 0
) -> Response:
    """One bare output, or a shrink's recipe."""
    answer = await _answer(request, job_id, wait)
    if kind not in (available := raw_form.kinds_in(answer)):
        detail = f"The job did not ask for `{kind}`. It has: {', '.join(available)}."
        raise problem("not_found", detail, available=available)
    return raw_form.render(answer, kind)


@router.delete("/{job_id}", response_model=JobSummary)
@router.post("/{job_id}/cancel", response_model=JobSummary)
async def cancel_job(request: Request, job_id: str) -> Response:
    """Cancel the job. One that has ended stays as it is."""
    states = await context.dispatcher(request).cancel(context.tenant(request), _ids(job_id))
    return job_form.respond(job_form.summary(_only(states)))


@router.get("/{job_id}/events", response_class=Response, openapi_extra=openapi.EVENTS)
async def follow_job(request: Request, job_id: str) -> Response:
    """Server-sent events: the job's state now, and at each change until it ends."""
    await _find(request, job_id)

    async def chunks() -> AsyncGenerator[bytes]:
        async with aclosing(job_form.watch(request, [job_id])) as changes:
            async for states in changes:
                yield b"".join(
                    events.event("job", job_form.summary(state), last=state.final)
                    for state in states
                )

    return events.stream(request, chunks())


def _ids(job_id: str) -> list[str]:
    if not job_form.is_id(job_id):
        raise job_form.not_found("job")
    return [job_id]


def _only(states: list[JobState]) -> JobState:
    if not states:
        raise job_form.not_found("job")
    return states[0]


async def _find(request: Request, job_id: str) -> JobState:
    return _only(await context.dispatcher(request).states(context.tenant(request), _ids(job_id)))


async def _answer(request: Request, job_id: str, wait_seconds: float) -> Answer:
    if not (await _find(request, job_id)).final and wait_seconds:
        await job_form.long_poll(request, [job_id], wait_seconds)
    return await context.dispatcher(request).result(context.tenant(request), job_id)

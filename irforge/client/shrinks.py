"""Searches for the smallest object. They take minutes, so each is a job."""

from collections.abc import Callable
from contextlib import suppress

from irforge.client import jobs
from irforge.client.modules import post, request_for
from irforge.client.session import Deadline, Session, Steps, path_of
from irforge.errors import IrforgeError
from irforge.models import (
    CompileOptions,
    CompileResult,
    Job,
    JobSummary,
    Priority,
    ShrinkProgress,
)

_LOOK_SECONDS = 0.5


def shrink(
    session: Session,
    module: bytes,
    options: CompileOptions | None = None,
    *,
    trials: int | None = None,
    on_progress: Callable[[ShrinkProgress], object] | None = None,
    cache: bool = True,
    priority: Priority | None = None,
) -> Steps[CompileResult]:
    """Search for the smallest object. The result's `shrink` has the savings and the recipe.

    The search is cancelled if the call is interrupted or cancelled, or if `on_progress` raises.
    """
    request = request_for(module, options, cache, priority) | {"shrink": True}
    if trials is not None:
        request["trials"] = trials
    try:
        job = yield from post(session, JobSummary, "/v1/jobs", module, request, once=True)
    except IrforgeError as error:
        if error.code != "read_only":
            raise
        # Such a key may have no jobs, but it may wait for an answer.
        return (yield from post(session, CompileResult, "/v1/shrink", module, request))
    try:
        ended = yield from _follow(session, job.id, on_progress)
    except GeneratorExit:
        raise
    except BaseException:
        with suppress(IrforgeError):
            yield from jobs.cancel(session, job.id)
        raise
    return ended.result or (yield from jobs.result(session, job.id))  # Which raises its error.


def _follow(
    session: Session, job_id: str, on_progress: Callable[[ShrinkProgress], object] | None
) -> Steps[Job]:
    if not on_progress:
        return (yield from jobs.wait(session, job_id))
    told = None
    while True:
        look = session.long_poll(Deadline(_LOOK_SECONDS))
        job = yield from session.fetch(Job, "GET", path_of("jobs", job_id), params=look)
        if job.status not in ("queued", "running"):
            return job
        if job.progress and job.progress != told:
            on_progress(told := job.progress)

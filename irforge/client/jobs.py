"""Jobs: hand a compile over, and come back for its answer."""

from typing import TypeVar

import httpx

from irforge.client.compiles import bare_output
from irforge.client.modules import post, request_for
from irforge.client.session import Deadline, Session, Steps, path_of
from irforge.errors import IrforgeError
from irforge.models import Batch, CompileOptions, CompileResult, Emit, Job, JobSummary, Priority

_State = TypeVar("_State", Job, Batch)


def submit(
    session: Session,
    module: bytes,
    options: CompileOptions | None = None,
    *,
    cache: bool = True,
    priority: Priority | None = None,
) -> Steps[JobSummary]:
    """Queue a compile. Raises `UnconfirmedError` rather than risk a second job."""
    request = request_for(module, options, cache, priority)
    return post(session, JobSummary, "/v1/jobs", module, request, once=True)


def job(session: Session, job_id: str) -> Steps[Job]:
    """The job's state now."""
    return session.fetch(Job, "GET", path_of("jobs", job_id))


def wait(session: Session, job_id: str, *, timeout: float | None = None) -> Steps[Job]:
    """The job's state once it has ended, in whatever way."""
    return until_ended(session, Job, path_of("jobs", job_id), Deadline(timeout))


def until_ended(
    session: Session, shape: type[_State], path: str, deadline: Deadline
) -> Steps[_State]:
    while True:
        state = yield from session.fetch(shape, "GET", path, params=session.long_poll(deadline))
        if state.status not in ("queued", "running"):
            return state
        deadline.check(shape.__name__.lower())


def result(session: Session, job_id: str, *, timeout: float | None = None) -> Steps[CompileResult]:
    """Wait for the job, and return or raise what `compile` would have."""
    response = yield from _when_ended(session, f"{path_of('jobs', job_id)}/result", timeout)
    return session.parse(CompileResult, response)


def artifact(
    session: Session, job_id: str, kind: Emit, *, timeout: float | None = None
) -> Steps[bytes]:
    """Wait for the job, and return one bare output."""
    path = f"{path_of('jobs', job_id)}/artifacts/{kind}"
    return bare_output(session, (yield from _when_ended(session, path, timeout)))


def cancel(session: Session, job_id: str) -> Steps[JobSummary]:
    """A job that has ended stays as it is."""
    return session.fetch(JobSummary, "DELETE", path_of("jobs", job_id))


def _when_ended(session: Session, path: str, timeout: float | None) -> Steps[httpx.Response]:
    deadline = Deadline(timeout)
    while True:
        try:
            return (yield from session.call("GET", path, params=session.long_poll(deadline)))
        except IrforgeError as error:
            if error.code != "not_finished":
                raise
        deadline.check("job")

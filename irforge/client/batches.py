"""Batches of any size, sent as so many of the service's batches as its limits call for."""

from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from irforge.client import jobs
from irforge.client.compiles import compile_json
from irforge.client.modules import request_for, supplying, upload
from irforge.client.session import Deadline, Session, Steps, path_of
from irforge.errors import IrforgeError, ServiceError
from irforge.models import AcceptedBatch, Batch, CompileOptions, CompileResult, JobSummary, Priority

_PART_JOBS = 2_000
_PART_INLINE_BYTES = 32 << 20
_NO_JOB = ("queue_full", "read_only")
"""The tenant may keep no more results, or the key none. A compile that waits keeps nothing."""
_NOT_THE_TASKS_FAULT = ("unauthorized", "rate_limited")


class Task(NamedTuple):
    module: bytes
    options: CompileOptions | None = None


class SubmittedBatch(NamedTuple):
    parts: list[str]
    """The ids of the service's batches."""
    jobs: list[str]
    """One id for each task, in order."""


def submit_batch(
    session: Session, tasks: Iterable[Task], *, cache: bool = True, priority: Priority | None = None
) -> Steps[SubmittedBatch]:
    """Queue a job for each task. If some are refused, those already accepted are cancelled."""
    return _submit(session, list(tasks), cache, priority, stop_at=())


def _submit(
    session: Session,
    tasks: list[Task],
    cache: bool,
    priority: Priority | None,
    stop_at: Container[str],
) -> Steps[SubmittedBatch]:
    """A refusal with a code in `stop_at` leaves the remaining tasks without jobs."""
    batch = SubmittedBatch([], [])
    size, awaited = _PART_JOBS, 0
    while (start := len(batch.jobs)) < len(tasks):
        part = tasks[start : start + size]
        if not cache:
            part = _within_one_body(part)
        try:
            accepted = yield from _submit_part(session, part, cache, priority)
        except IrforgeError as error:
            if error.code == "too_large" and len(part) > 1 and "index" not in error.members:
                size = len(part) // 2
            elif error.code == "queue_full" and awaited < len(batch.parts):
                # Our own jobs fill the queue.
                yield from _wait_for_part(session, batch.parts[awaited], Deadline(None))
                awaited += 1
            elif error.code in stop_at:
                break
            else:
                with suppress(IrforgeError):
                    yield from cancel_batch(session, batch)
                _renumber(error, start)
                raise
        else:
            batch.parts.append(accepted.id)
            batch.jobs.extend(accepted.jobs)
    return batch


def wait_batch(
    session: Session, batch: SubmittedBatch, *, timeout: float | None = None
) -> Steps[list[JobSummary]]:
    """The state of each job, once all have ended."""
    deadline = Deadline(timeout)
    states: list[JobSummary] = []
    for part in batch.parts:
        states += yield from _wait_for_part(session, part, deadline)
    return states


def cancel_batch(session: Session, batch: SubmittedBatch) -> Steps[list[JobSummary]]:
    """Cancel the jobs that have not ended, and return the state of each job."""
    states: list[JobSummary] = []
    for part in batch.parts:
        states += (yield from session.fetch(Batch, "DELETE", path_of("batches", part))).jobs
    return states


def compile_batch(
    session: Session, tasks: Iterable[Task], *, cache: bool = True, priority: Priority | None = None
) -> Steps[list[CompileResult | IrforgeError]]:
    """For each task, in order, its result or the error that it ended in."""
    tasks = list(tasks)
    batch = yield from _submit(session, tasks, cache, priority, stop_at=_NO_JOB)
    outcomes: list[CompileResult | IrforgeError] = []
    for part in batch.parts:  # One by one, or the first might expire before the last has ended.
        for state in (yield from _wait_for_part(session, part, Deadline(None))):
            if state.error and state.error.code in _NO_JOB:
                outcomes.append(
                    (yield from _compile(session, tasks[len(outcomes)], cache, priority))
                )
            else:
                outcomes.append((yield from _outcome(session, state)))
    for task in tasks[len(outcomes) :]:
        outcomes.append((yield from _compile(session, task, cache, priority)))
    return outcomes


def _compile(
    session: Session, task: Task, cache: bool, priority: Priority | None
) -> Steps[CompileResult | IrforgeError]:
    try:
        return (yield from compile_json(session, *task, cache=cache, priority=priority or "batch"))
    except IrforgeError as error:
        if isinstance(error, ServiceError) or error.code in _NOT_THE_TASKS_FAULT:
            raise
        return error


def _outcome(session: Session, state: JobSummary) -> Steps[CompileResult | IrforgeError]:
    if state.error:
        return IrforgeError.from_problem(state.error.model_dump())
    try:
        return (yield from jobs.result(session, state.id))
    except IrforgeError as error:
        if error.code not in ("cancelled", "output_not_utf8"):
            raise
        return error


def _within_one_body(tasks: list[Task]) -> list[Task]:
    total = 0
    for index, task in enumerate(tasks):
        total += len(task.module)
        if index and total > _PART_INLINE_BYTES:
            return tasks[:index]
    return tasks


def _submit_part(
    session: Session, tasks: Sequence[Task], cache: bool, priority: Priority | None
) -> Steps[AcceptedBatch]:
    request = {"jobs": [request_for(*task, cache, priority) for task in tasks]}
    return supplying(
        lambda: _upload_missing(session, tasks),
        lambda: session.fetch(AcceptedBatch, "POST", "/v1/batches", once=True, json=request),
    )


def _upload_missing(session: Session, tasks: Sequence[Task]) -> Steps[None]:
    seen = set()
    for index, (module, _) in enumerate(tasks):
        if module not in seen:
            seen.add(module)
            try:
                yield from upload(session, module)
            except IrforgeError as error:
                error.members["index"] = index
                raise


def _wait_for_part(session: Session, part: str, deadline: Deadline) -> Steps[list[JobSummary]]:
    return (yield from jobs.until_ended(session, Batch, path_of("batches", part), deadline)).jobs


def _renumber(error: IrforgeError, start: int) -> None:
    """The service counts entries within a part, and the caller counts tasks."""
    if (index := error.members.get("index")) is None:
        return
    theirs, ours = f"jobs.{index}", f"jobs.{start + index}"
    error.members["index"] = start + index
    if "field" in error.members:
        error.members["field"] = error.members["field"].replace(theirs, ours, 1)
    error.detail = error.detail.replace(theirs, ours, 1)
    error.args = (error.detail,)

"""Find the step at fault. Each round compiles up to some steps, and this work executes them."""

import asyncio
import time

from pydantic import BaseModel

from irforge.bisections import Bisection, BisectOrder
from irforge.errors import IrforgeError, problem
from irforge.models import CompileOptions
from irforge_engine.bisect.here import bisect_here
from irforge_engine.bisect.search import Reached, Search
from irforge_engine.bisect.stages import Failure, Stage, StageOrder, prepare
from irforge_engine.compiled import Compiled
from irforge_farm.jobs.orders import Order
from irforge_farm.jobs.work import Child, EndedRound
from irforge_farm.store.data import Blob
from irforge_workers.assignment import Assignment, Round


class _Notes(BaseModel):
    module: str
    """The digest of what every stage starts from."""
    options: CompileOptions
    search: Search


async def perform(task: Assignment) -> Compiled | Round:
    (wanted,) = map(BisectOrder.model_validate_json, await task.read("options"))
    if ended := await task.work.ended_round():
        return await asyncio.to_thread(_go_on, task, wanted, ended)
    (module,) = await task.read("module")
    start = _within_one_job if task.anonymous else _begin
    return await asyncio.to_thread(start, task, wanted, module)


def _begin(task: Assignment, wanted: BisectOrder, module: bytes) -> Compiled | Round:
    subject = prepare(task.compiler, lambda: task.executor, module, wanted, task.cancelled)
    blob = Blob.of(subject.module)
    notes = _Notes(module=blob.digest, options=subject.options, search=Search(order=subject.order))
    return _round(notes, blob)


def _go_on(task: Assignment, wanted: BisectOrder, ended: EndedRound) -> Compiled | Round:
    notes, reached = _Notes.model_validate_json(ended.notes), list(map(_reached, ended.children))
    found = notes.search.advance(reached, lambda: task.executor, wanted.stdin, task.cancelled)
    return _answer(found) if found else _round(notes, Blob(notes.module))


def _within_one_job(task: Assignment, wanted: BisectOrder, module: bytes) -> Compiled | Round:
    """In rounds, each run would get a whole job's allowance."""
    compiler, seconds = task.compiler, task.settings.job_timeout_seconds
    deadline = time.monotonic() + seconds

    def ended() -> bool:
        return task.cancelled() or time.monotonic() > deadline

    try:
        return _answer(bisect_here(compiler, lambda: task.executor, module, wanted, ended))
    except IrforgeError as error:
        if error.code == "cancelled" and not task.cancelled():
            detail = f"Without an API key, a whole search may take only {seconds:g} seconds."
            raise problem("timeout", detail) from None
        raise


def _round(notes: _Notes, module: Blob) -> Round:
    stages = (StageOrder(**dict(notes.options), stop=stop) for stop in notes.search.stops)
    children = [(Order("stage", each.model_dump_json()), {"module": module}) for each in stages]
    return Round(children, notes.model_dump_json().encode(), kept=[module])


def _reached(child: Child) -> Reached:
    if isinstance(child.outcome, IrforgeError):
        return Failure.of(child.outcome)
    return Stage.of(*(bytes(child.outcome.outputs[name]) for name in ("stage", "ir")))


def _answer(found: Bisection) -> Compiled:
    return Compiled({"bisect": found.model_dump_json().encode()}, b"{}", b"[]")

"""What every task does: claim its work, perform it under a lease, and report how it ended."""

import asyncio
import logging
import os
import signal
import time
from contextlib import suppress

from irforge.errors import IrforgeError, RequestError, ServiceError, problem
from irforge_engine.compiled import Compiled
from irforge_engine.compiler import StaleCodeError
from irforge_farm import logs
from irforge_farm.accounts import counters
from irforge_farm.farm import Farm
from irforge_farm.jobs.work import Work
from irforge_farm.store import results
from irforge_farm.store.data import PIECE_BYTES
from irforge_workers.assignment import Assignment, Round
from irforge_workers.kinds import KINDS, NEVER_CACHED
from irforge_workers.toolchains import Toolchains

log = logging.getLogger(__name__)

Outcome = Compiled | Round | IrforgeError


class Runner:
    def __init__(self, farm: Farm, toolchains: Toolchains, worker: str, main_process: int) -> None:
        self._farm = farm
        self._toolchains = toolchains
        self._worker = worker
        self._main_process = main_process
        self._stale = False

    async def run(self, work_id: str) -> None:
        try:
            builds = () if self._stale else self._toolchains.builds
            if work := await Work.claim(self._farm, work_id, self._worker, builds):
                lease = asyncio.create_task(work.keep_lease())
                try:
                    await self._carry_out(Assignment(work, self._farm, self._toolchains))
                finally:
                    lease.cancel()
        except ServiceError as error:  # The work comes back when its lease lapses.
            log.warning("Work %s was dropped: %s", work_id, error.detail)

    async def _carry_out(self, task: Assignment) -> None:
        work, start = task.work, time.perf_counter()
        outcome = await self._perform(task)
        seconds = time.perf_counter() - start
        if not isinstance(outcome, ServiceError):
            try:
                await self._deliver(task, outcome)
            except ServiceError as error:
                outcome = error
        if isinstance(outcome, StaleCodeError):
            log.warning("%s This worker stops; start it again.", outcome.detail)
            self._stale = True
            os.kill(self._main_process, signal.SIGTERM)
            await work.give_back()
        elif isinstance(outcome, ServiceError):
            await work.retry(results.pack_failure(work.id, outcome))
        await self._record(work, outcome, seconds)

    async def _perform(self, task: Assignment) -> Outcome:
        try:
            return await KINDS[task.work.kind](task)
        except IrforgeError as error:
            return error
        except Exception:
            log.exception("Work %s failed", task.work.id)
            return problem("internal_error", "The worker failed; its log has the cause.")

    async def _deliver(self, task: Assignment, outcome: Outcome) -> None:
        work = task.work
        if isinstance(outcome, Round):
            await work.start_round(self._toolchains.build(work.build), *outcome)
            return
        if isinstance(outcome, IrforgeError):
            packed = results.pack_failure(work.id, outcome)
        elif sum(map(len, [*outcome.outputs.values(), outcome.remarks])) > PIECE_BYTES:
            packed = await asyncio.to_thread(results.pack, work.id, *outcome)
        else:
            packed = results.pack(work.id, *outcome)
        cached = work.cache and work.kind not in NEVER_CACHED and _repeats(outcome)
        cache_key = await task.cache_key() if cached else None
        await work.finish(packed, failed=isinstance(outcome, IrforgeError), cache_key=cache_key)

    async def _record(self, work: Work, outcome: Outcome, seconds: float) -> None:
        """A round's time counts, but its work is counted only once, at the end."""
        count = self._farm.counters.add
        count(counters.COMPILE_MICROSECONDS, round(seconds * 1e6))
        job, ms = {"job_id": work.id, "tenant": work.tenant}, round(seconds * 1000, 1)
        if isinstance(outcome, Round):
            logs.event(log, logging.INFO, "plan", **job, parts=len(outcome.children), ms=ms)
        else:
            name = outcome.code if isinstance(outcome, IrforgeError) else "succeeded"
            count(counters.COMPILES_PREFIX + name)
            level = logging.ERROR if isinstance(outcome, ServiceError) else logging.INFO
            logs.event(log, level, "compile", **job, outcome=name, ms=ms)
        with suppress(ServiceError):
            await self._farm.counters.flush()
            await self._farm.store.note_uses()


def _repeats(outcome: Outcome) -> bool:
    """Whether the same request would end the same way."""
    if isinstance(outcome, RequestError):
        return outcome.code != "module_not_found"
    return isinstance(outcome, Compiled)

"""The upkeep that every worker and API process takes a turn at, so no request need wait for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable

from irforge.errors import ServiceError
from irforge_farm.database.names import key
from irforge_farm.farm import Farm
from irforge_farm.jobs import migration
from irforge_farm.jobs.broker import LANES
from irforge_farm.jobs.roster import toolchain_of

log = logging.getLogger(__name__)

_TURN_SECONDS = 0.5
_ON_ITS_WAY_MS = 1500
"""A task that was sent more lately than this is not yet missed."""
_AUDIT_SECONDS = 3600


async def run(farm: Farm) -> None:
    """Run until cancelled. The store has its own turns, since it may be slow."""
    await asyncio.gather(
        every(_TURN_SECONDS, lambda: tend_jobs(farm)),
        every(_TURN_SECONDS, lambda: _tend_store(farm)),
        every(_TURN_SECONDS, lambda: migration.migrate(farm)),
        every(60, lambda: _audit(farm)),
    )


async def every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    """A fault is logged when it begins or changes, and the chore goes on."""
    fault = None
    while True:
        try:
            await chore()
            fault = None
        except ServiceError as error:
            if error.detail != fault:
                log.warning("%s", fault := error.detail)
        except Exception:
            log.exception("The upkeep failed")
        await asyncio.sleep(seconds)


async def tend_jobs(farm: Farm) -> None:
    """Retry work whose lease has lapsed, drop old jobs, and see that waiting work can run."""
    await farm.refresh()
    await farm.counters.flush()
    if turn := await farm.steps.take("sweep", caps=farm.store.caps()):
        await farm.roster.forget_the_absent()
        await _rehome(farm, turn["lines"], turn["now"], turn["resumed"])
        await _resend(farm, {line.split()[0] for line in turn["lines"]}, turn["now"])


async def _rehome(farm: Farm, lines: Iterable[str], now: int, resumed: int) -> None:
    """Time when the whole farm was down, before `resumed`, does not count towards the grace."""
    for line in lines:
        build_id = line.split()[0]
        build = farm.roster.builds.get(build_id)
        if build and build.workers:
            continue
        heir = farm.roster.serving.get(toolchain_of(build_id))
        missed_for = now - max(resumed, build.last_seen if build else 0)
        if heir or missed_for > farm.settings.worker_grace_seconds * 1000:
            await farm.steps.take("rehome", line=line, heir=heir and heir.id)


async def _resend(farm: Farm, builds: Iterable[str], now: int) -> None:
    before = now - _ON_ITS_WAY_MS
    for queue in (f"{build}.{lane}" for build in builds for lane in LANES):
        overdue = await farm.database.send("ZCOUNT", key("in-celery", queue), 0, before)
        if overdue and (length := await farm.broker.length(queue)) is not None:
            await farm.steps.take("resend", queue=queue, length=length, before=before)


async def _tend_store(farm: Farm) -> None:
    await farm.store.note_uses()
    await farm.store.collect_garbage()
    await farm.store.spare_the_disk()


async def _audit(farm: Farm) -> None:
    if await farm.database.force("SET", key("audited"), "", "NX", "EX", _AUDIT_SECONDS):
        await farm.store.audit()

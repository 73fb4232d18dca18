"""Carries the jobs and uploads of version 1 over. Its cached results are dropped.

Version 1 kept everything in Redis, under `irforge:KIND:…`. Its processes stamp `irforge:swept`
twice a second, so their data is left alone for as long as one of them runs. Any process may take
these steps, and again after a crash: making a job that exists changes nothing.
"""

import asyncio
import logging
from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256
from typing import Any

import orjson

from irforge.errors import problem
from irforge_farm.database import names
from irforge_farm.database.connection import Database
from irforge_farm.farm import Farm
from irforge_farm.jobs.admission import NewJob
from irforge_farm.jobs.orders import Order
from irforge_farm.store.blobs import new_holder
from irforge_farm.store.data import Blob

log = logging.getLogger(__name__)

_STAMP = "irforge:swept"
_QUIET_SECONDS = 2.5
_NOT_YET = "belongs to the earlier release until all its processes have stopped. Try again."
_KINDS = """
    work held kept maker outcome holders leases retained retained-bytes
    queued-bytes queue turns idle busy worker workers mailbox builds history catalog sequence
"""
_KEPT_FIELDS = ("toolchain", "priority", "cached", "attempts", "created", "started", "finished")


async def migrate(farm: Farm) -> None:
    database = farm.database
    if not (stamp := await database.send("GET", _STAMP)):
        return
    # An old stamp proves nothing: Redis may have been away, with those processes still alive.
    await asyncio.sleep(_QUIET_SECONDS)
    if await database.send("GET", _STAMP) != stamp:
        return
    await farm.refresh()
    await _drop(database, ["result"])  # Makes room for the copies.
    await _carry_uploads(farm)  # Before the jobs, whose copies may make Redis evict.
    for _, job_names, batch in sorted(await _submissions(database)):
        await _carry(farm, job_names, batch)
    if await database.send("GET", _STAMP) == stamp:
        await _drop(database, ["job", "batch"])  # First, so none is found without what it holds.
        await _drop(database, _KINDS.split())
        await database.send("DEL", _STAMP)
        log.info("The jobs of an earlier release have been carried over")


async def require_carried(database: Database, kind: str, tenant: str, ids: Iterable[str]) -> None:
    """For jobs or batches that were not found. Their callers must not take them for lost."""
    if await database.send("EXISTS", *(f"irforge:{kind}:{tenant}:{each}" for each in ids)):
        raise problem("unavailable", f"The {kind} {_NOT_YET}")


async def require_done(database: Database) -> None:
    if await database.send("EXISTS", _STAMP):
        raise problem("unavailable", f"Some data {_NOT_YET}")


async def _drop(database: Database, kinds: Collection[str]) -> None:
    async for found in database.scan("irforge:*"):
        if old := [name for name in found if name.split(":")[1] in kinds]:
            await database.send("UNLINK", *old)


async def _carry_uploads(farm: Farm) -> None:
    async for found in farm.database.scan("irforge:module:*"):
        for name in found:
            if (content := await farm.database.send("GET", name)) is not None:
                await farm.store.upload(name.split(":")[2], [Blob.of(content)], new_work=False)
                await farm.database.send("UNLINK", name)


async def _submissions(database: Database) -> list[tuple[int, list[str], str]]:
    """When each lone job or batch was accepted, its jobs, and its id if it is a batch."""
    submissions: dict[str, tuple[int, list[str], str]] = {}
    async for found in database.scan("irforge:job:*"):
        fields = await database.send_all([("HMGET", name, "created", "batch") for name in found])
        for name, (created, batch) in zip(found, fields, strict=True):
            if created and not batch:
                submissions[name] = (int(created), [name], "")
            elif created and (batch := batch.decode()) not in submissions:
                members = (await database.send("HGET", batch, "jobs") or b"").decode().split()
                submissions[batch] = (int(created), members, names.id_in(batch))
    return [each for each in submissions.values() if each[1]]


async def _carry(farm: Farm, old_names: Sequence[str], batch: str) -> None:
    tenant, holder = old_names[0].split(":")[2], new_holder()
    held: dict[bytes, Blob] = {}

    async def hold(content: bytes) -> Blob:
        blob = Blob.of(content)
        await farm.store.hold(tenant, holder, [blob], durably=True, new_work=False)
        return Blob(blob.digest)

    async def hold_value(name: bytes) -> Blob:
        if name not in held:
            held[name] = await hold(await farm.database.send("GET", name) or b"")
        return held[name]

    jobs = []
    for name in old_names:
        job = await _read(farm, name)
        work = await _read(farm, job["work"]) if "work" in job else {}
        if not (work or "status" in job):  # Another process has finished the migration.
            await farm.store.release(holder)
            return
        record: dict[str, Any] = {f: job[f].decode() for f in _KEPT_FIELDS if f in job}
        record["retention"] = int(job["retention"]) * 1000
        described: dict[str, Any] = {"name": names.job(tenant, names.id_in(name)), "record": record}
        if work:
            kind = "split" if orjson.loads(work["options"]).get("split") else "compile"
            order = Order(kind, "", None, work["cache"] == b"1", record["priority"])
            # No worker has this build, so the upkeep moves the work to one that has its toolchain.
            build = f"{record['toolchain']}.old"
            shared_as = names.key("result", tenant, sha256(work["result"]).hexdigest())
            inputs = {
                "module": await hold_value(work["module"]),
                "options": await hold(work["options"]),
            }
            new = NewJob(names.id_in(name), build, order, inputs, shared_as)
            described["work"] = new.work(tenant, inputs)
        else:
            described["ending"] = {"status": job["status"].decode()}
            if "error" in job:
                described["ending"]["outcome"] = (await hold(job["error"])).digest
            elif "outcome" in job:
                described["ending"]["outcome"] = (await hold_value(job["outcome"])).digest
        jobs.append(described)
    batch_name = names.batch(tenant, batch) if batch else None
    await farm.steps.take("admit", tenant=tenant, holder=holder, jobs=jobs, batch=batch_name)
    await farm.store.release(holder)


async def _read(farm: Farm, name: str | bytes) -> dict[str, bytes]:
    record = await farm.database.send("HGETALL", name)
    return {field.decode(): value for field, value in record.items()}

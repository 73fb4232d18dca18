"""Carries the jobs and uploads of version 1 over. Its cached results are dropped.

Version 1 kept everything in Redis, under `irforge:KIND:…`. Its processes stamp `irforge:swept`
twice a second, so their data is left alone for as long as one of them runs. Any process may take
these steps, and again after a crash: making a job that exists changes nothing.
"""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

import orjson

from irforge_farm.database import names
from irforge_farm.farm import Farm
from irforge_farm.jobs.admission import NewJob
from irforge_farm.jobs.orders import Order
from irforge_farm.store.blobs import new_holder
from irforge_farm.store.data import Blob

log = logging.getLogger(__name__)

_STAMP = "irforge:swept"
_QUIET_MS = 2500
_KINDS = """
    job batch work held kept maker module result outcome holders leases retained retained-bytes
    queued-bytes queue turns idle busy worker workers mailbox builds history catalog sequence
"""
_KEPT_FIELDS = ("toolchain", "priority", "cached", "attempts", "created", "started", "finished")


async def migrate(farm: Farm, *, wait: bool = False) -> None:
    """With `wait`, processes that have only just stopped are given time to prove it."""
    database = farm.database
    if not (stamp := await database.send("GET", _STAMP)):
        return
    seconds, microseconds = await database.send("TIME")
    if (unsure_ms := int(stamp) + _QUIET_MS - seconds * 1000 - microseconds // 1000) > 0:
        if not wait:
            return
        await asyncio.sleep(min(unsure_ms, _QUIET_MS) / 1000)
    if await database.send("GET", _STAMP) != stamp:
        return
    await farm.refresh()
    async for found in database.scan("irforge:batch:*"):
        for name in found:
            if members := await database.send("HGET", name, "jobs"):
                await _carry(farm, members.decode().split(), names.id_in(name))
    async for found in database.scan("irforge:job:*"):
        for name in found:
            if not await database.send("HEXISTS", name, "batch"):
                await _carry(farm, [name], None)
    async for found in database.scan("irforge:module:*"):
        for name in found:
            if content := await database.send("GETDEL", name):
                await farm.store.upload(name.split(":")[2], [Blob.of(content)], new_work=False)
    if await database.send("GET", _STAMP) == stamp:
        async for found in database.scan("irforge:*"):
            if old := [name for name in found if name.split(":")[1] in _KINDS.split()]:
                await database.send("UNLINK", *old)
        await database.send("DEL", _STAMP)
        log.info("The jobs of an earlier release have been carried over")


async def _carry(farm: Farm, old_names: Sequence[str], batch: str | None) -> None:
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
            build, shared_as = f"{record['toolchain']}.old", work["result"].decode()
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
    batch = batch and names.batch(tenant, batch)
    await farm.steps.take("admit", tenant=tenant, holder=holder, jobs=jobs, batch=batch)
    await farm.store.release(holder)


async def _read(farm: Farm, name: str | bytes) -> dict[str, bytes]:
    record = await farm.database.send("HGETALL", name)
    return {field.decode(): value for field, value in record.items()}

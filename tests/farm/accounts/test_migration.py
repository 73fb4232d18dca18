"""Data of version 1 opens whole.

`version_1.json.xz` is the Redis of a real farm of that version, caught with jobs in every state,
and what its API answered for them. Never change it.
"""

import asyncio
import hashlib
import itertools
import json
import lzma
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
import redis

from irforge.errors import ServiceError
from irforge_cli.admin.farms import with_farm
from irforge_farm.jobs import migration
from irforge_farm.jobs.states import read_states
from irforge_farm.settings import Settings
from tests.service.samples import problem
from tests.service.test_tenants import ONE_TOOLCHAIN, administer, bearer
from tests.support import farm
from tests.support.cluster import outcome

SAVED = json.loads(lzma.decompress(Path(__file__).with_name("version_1.json.xz").read_bytes()))
EXPECTED = SAVED["expected"]
JOBS = EXPECTED["jobs"]
KEYS = {tenant: bearer(key) for tenant, key in EXPECTED["keys"].items()}


@contextmanager
def old_redis(data_dir=None):
    with (
        farm.redis_server(data_dir) as server,
        redis.Redis.from_url(server.url, encoding="latin1") as database,
    ):
        write = {
            "string": database.set,
            "hash": lambda name, value: database.hset(name, mapping=value),
            "set": lambda name, value: database.sadd(name, *value),
            "list": lambda name, value: database.rpush(name, *value),
            "zset": database.zadd,
        }
        for name, entry in SAVED["redis"].items():
            write[entry["type"]](name, entry["value"])
            if entry["expires"]:
                database.expire(name, 3600)
        yield server.url, database


def check_everything(http):
    problem(http.get("/v1/toolchains", headers=bearer(EXPECTED["revoked"])), 401, "unauthorized")
    problem(http.get("/v1/toolchains"), 401, "unauthorized")
    for link in EXPECTED["links"]:
        assert http.get(f"/v1/shares/{link['id']}", headers=KEYS["bob"]).json() == link["state"]
    for name, job in JOBS.items():
        check_job(http, name, job)
    for batch in EXPECTED["batches"]:
        found = http.get(f"/v1/batches/{batch['id']}", headers=KEYS[batch["tenant"]]).json()
        assert [job["id"] for job in found["jobs"]] == batch["jobs"]
    for upload in EXPECTED["uploads"]:
        path = f"/v1/compile/ir?module={upload['digest']}"
        assert (
            f"ret i32 {upload['returns']}" in http.post(path, headers=KEYS[upload["tenant"]]).text
        )


def check_job(http, name, job):
    who, then = KEYS[job["tenant"]], job["state"]
    now = outcome(http, job["id"], who)
    if then["status"] in ("queued", "running"):
        changed = {field for field in then if now[field] != then[field]}
        assert changed <= {"status", "attempts", "started", "finished"}, name
        assert now["status"] == "succeeded", now
    else:
        assert {field: now[field] for field in then} == then, name
    ir = http.get(f"/v1/jobs/{job['id']}/artifacts/ir", headers=who)
    if "ir_sha256" in job:
        assert hashlib.sha256(ir.content).hexdigest() == job["ir_sha256"], name
    if "returns" in job:
        assert f"ret i32 {job['returns']}\n" in ir.text, name
    if name == "split":
        assert http.get(f"/v1/jobs/{job['id']}/result", headers=who).json()["split"]["parts"] > 1


def leftovers(database):
    kinds = {name.split(b":")[1].decode() for name in database.keys("irforge:*")}
    return kinds - {"v2", "api-keys", "shares", "counts", "rate"}


def test_serve_opens_an_old_folder(tmp_path):
    with old_redis(tmp_path):
        pass
    with farm.serve(ONE_TOOLCHAIN, tmp_path, ["--concurrency=1"]) as server:
        check_everything(server.http)
        of_ann, of_bob = (link["id"] for link in EXPECTED["links"])
        administer("shares", "remove", "--data-dir", tmp_path, "--", of_ann)
        listed = administer("shares", "list", "--data-dir", tmp_path).stdout
        assert [row.split()[:2] for row in listed.splitlines()[1:]] == [[of_bob, "bob"]]


def test_a_full_redis_and_crashes_on_the_way_lose_nothing(monkeypatch):
    monkeypatch.setattr(migration, "_QUIET_SECONDS", 0)

    class Crash(BaseException):
        pass

    async def crash_ever_later(farm):
        send = farm.database._exchange
        for allowed in itertools.chain(range(1, 30), itertools.count(30, 13)):
            sent = itertools.count()

            def send_or_crash(*command, sent=sent, allowed=allowed):
                if next(sent) >= allowed:
                    raise Crash
                return send(*command)

            monkeypatch.setattr(farm.database, "_exchange", send_or_crash)
            with suppress(Crash):
                await migration.migrate(farm)
                break
        return allowed

    with old_redis() as (url, database):
        database.config_set("maxmemory-policy", "noeviction")
        database.set("ballast", bytes(12 << 20))
        database.config_set("maxmemory", 8 << 20)
        with pytest.raises(redis.OutOfMemoryError):
            database.set("more", "")
        assert with_farm(Settings(redis_url=url), crash_ever_later) > 50
        assert leftovers(database) == set()
        database.config_set("maxmemory-policy", "volatile-lru", "maxmemory", 1 << 30)
        with farm.worker(url, ONE_TOOLCHAIN), farm.api(url) as api:
            api.wait_for("/readyz")
            check_everything(api.http)
        assert leftovers(database) == set()


def test_nothing_moves_or_seems_lost_while_an_old_process_lives(monkeypatch):
    job = JOBS["succeeded"]

    async def beside_an_old_process(farm):
        async def stamp_meanwhile(_):
            await farm.database.send("INCR", "irforge:swept")

        with monkeypatch.context() as patch:
            patch.setattr(asyncio, "sleep", stamp_meanwhile)
            await migration.migrate(farm)
        with pytest.raises(ServiceError, match="earlier release"):
            await read_states(farm, job["tenant"], [job["id"]])
        assert await read_states(farm, "bob", [job["id"]]) == []

    with old_redis() as (url, database):
        with_farm(Settings(redis_url=url), beside_an_old_process)
        assert {name.decode() for name in database.keys("*")} == set(SAVED["redis"])

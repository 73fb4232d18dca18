"""The store by itself, on each back end."""

import asyncio
import os
import random
import signal
import subprocess
import sys

import pytest

from irforge.errors import IrforgeError
from irforge_farm.database.connection import Database
from irforge_farm.database.names import key
from irforge_farm.settings import MIB, Settings
from irforge_farm.store.blobs import Store, new_holder
from irforge_farm.store.data import Blob

TENANT = "t"
FIFTH = 200_000
"""Five of these fit in a store of 1 MiB."""


class Blocking:
    """A store whose calls wait for their answers."""

    def __init__(self, run, store):
        self.run, self.store = run, store

    def __getattr__(self, name):
        return lambda *given, **named: self.run(getattr(self.store, name)(*given, **named))

    def content(self, blob):
        data = self.read(TENANT, blob.digest)
        return None if data is None else bytes(data)

    def add(self, *blobs):
        for blob in blobs:
            self.run(asyncio.sleep(0.002))  # Uses are told apart by the millisecond.
            self.upload(TENANT, [blob])


@pytest.fixture
def open_store(place):
    place.redis.flushall()
    for name in place.in_bucket():
        place.lose(name)
    with asyncio.Runner() as loop:
        database = Database(place.redis_url)

        def opened(size=100 * MIB, url=place.url):
            return Blocking(loop.run, Store(database, Settings(store_url=url, cache_size=size)))

        yield opened
        loop.run(database.close())


@pytest.fixture
def bucket(place):
    return place.bucket or pytest.skip("Redis alone has no bucket")


def noise(size, seed=0):
    return Blob.of(random.Random(seed).randbytes(size))


def names(*blobs):
    return {f"{TENANT}/{blob.digest}" for blob in blobs}


@pytest.mark.parametrize("size", [0, 4096, 4097, MIB, 5 * MIB, 11 * MIB + 1])
def test_a_blob_comes_back_to_its_tenant_alone(open_store, place, size):
    store, blob = open_store(), noise(size)
    store.add(blob)
    assert store.content(blob) == bytes(blob.data)
    assert place.in_bucket() == (names(blob) if place.bucket and size > 4096 else set())
    assert store.has(TENANT, blob.digest)
    assert not store.has("other", blob.digest)
    assert not store.read("other", blob.digest)


def test_the_least_recently_used_is_evicted(open_store, place):
    store, blobs = open_store(MIB), [noise(FIFTH, seed) for seed in range(7)]
    store.add(*blobs[:5])
    store.content(blobs[0])
    store.note_uses()
    store.add(*blobs[5:])
    assert place.names() == names(blobs[0], *blobs[3:])
    assert int(place.redis.hget(key("totals"), "stored:bytes")) == 5 * FIFTH


def test_what_is_held_is_never_evicted(open_store, place):
    store, holder = open_store(MIB), new_holder()
    held, others = noise(FIFTH // 2), [noise(FIFTH, seed) for seed in range(8)]
    store.add(held)
    assert store.hold(TENANT, holder, [Blob(held.digest)]) == set()
    store.add(*others)
    assert place.names() == names(held, *others[-4:])
    assert store.content(held) == bytes(held.data)
    store.release(holder)
    store.collect_garbage()
    assert place.names() == names(*others[-4:])


def test_an_upload_past_the_cap_is_refused_and_evicts_nothing(open_store, place):
    store, kept = open_store(MIB), noise(FIFTH)
    store.add(kept)
    with pytest.raises(IrforgeError, match="more than you may have"):
        store.add(noise(2 * MIB))
    assert place.names() == names(kept)


@pytest.mark.parametrize("size", [100, 2 * MIB])
@pytest.mark.parametrize("harm", ["lose", "flip", "cut"])
def test_a_harmed_blob_is_a_miss_until_it_is_written_again(open_store, place, harm, size):
    store, blob = open_store(), noise(size)
    store.add(blob)
    getattr(place, harm)(*names(blob))
    assert store.content(blob) is None
    assert not store.has(TENANT, blob.digest)
    store.add(blob)
    store.collect_garbage()
    assert store.content(blob) == bytes(blob.data)


CRASH = """
import asyncio, os, random, sys
from irforge_farm.farm import Farm
from irforge_farm.settings import Settings
from irforge_farm.store.data import Blob, Data

class Fatal(Data):
    def pieces(self):
        for number, piece in enumerate(super().pieces()):
            if number == 17:
                os.kill(os.getpid(), 9)
            yield piece

content = random.Random(0).randbytes(18 << 20)
blob = Blob(Blob.of(content).digest, Fatal(content, 0, len(content)))
settings = Settings(redis_url=sys.argv[1], store_url=sys.argv[2] or None)
asyncio.run(Farm(settings).store.upload("t", [blob]))
"""


def test_a_crash_in_mid_write_is_a_miss_and_leaves_nothing(open_store, place):
    store, blob = open_store(), noise(18 * MIB)
    crashed = subprocess.run([sys.executable, "-c", CRASH, place.redis_url, place.url or ""])
    assert crashed.returncode == -signal.SIGKILL
    assert not store.has(TENANT, blob.digest)
    assert store.content(blob) is None

    halves = list(place.folder.glob("store/*/*/*#*"))
    assert bool(halves) == (place.kind == "folder")
    for half in halves:
        os.utime(half, (0, 0))
    (holder,) = place.redis.zrange(key("leases"), 0, -1)
    store.release(holder.decode())  # As the upkeep does when the lease lapses.
    store.audit()
    assert not place.names()
    assert not any(half.exists() for half in halves)
    assert not place.redis.exists(key("totals"), key("blobs"))


def test_strays_go_after_redis_has_lost_its_data(open_store, place, bucket):
    store = open_store()
    stray, again, held = (noise(5000, seed) for seed in range(3))
    store.add(stray, again)
    bucket.put("t/notes.txt", b"not a blob")
    place.redis.flushall()
    store.add(again)
    store.hold(TENANT, new_holder(), [held])
    store.audit()
    assert place.names() == names(again, held) | {"t/notes.txt"}


def test_a_cancelled_write_cannot_land_after_its_blob_was_deleted(open_store, place, bucket):
    store, blob, holder = open_store(), noise(4 * MIB), new_holder()

    async def cancel_in_mid_write():
        writing = asyncio.create_task(store.store.hold(TENANT, holder, [blob]))
        while not (place.redis.exists(key("blobs")) or writing.done()):
            await asyncio.sleep(0)
        for _ in range(50):
            await asyncio.sleep(0)
        writing.cancel()
        await asyncio.wait([writing])

    store.run(cancel_in_mid_write())
    assert place.names() == names(blob)
    store.release(holder)
    store.collect_garbage()
    assert not place.names()


def test_a_farm_that_gives_up_its_bucket_can_store_the_same_blobs_again(open_store, bucket):
    blob, alone = noise(5000), open_store(url=None)
    open_store().add(blob)
    assert alone.content(blob) is None
    alone.add(blob)
    assert alone.content(blob) == bytes(blob.data)


def test_a_bucket_that_cannot_be_written_names_the_cause(open_store, place, bucket):
    (place.folder / "file").touch()
    url, cause = {
        "folder": ((place.folder / "file").as_uri(), "Not a directory"),
        "s3": ("s3://absent", "404 Not Found|NoSuchBucket"),
    }[place.kind]
    with pytest.raises(IrforgeError, match=f"The store cannot be written: ({cause})"):
        open_store(url=url).check_writable()

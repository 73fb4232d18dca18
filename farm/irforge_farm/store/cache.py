"""The cache of results. A small one is a value in Redis, and a larger one points to a blob."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import compress
from typing import NamedTuple

from irforge.errors import ServiceError
from irforge_farm.database.connection import Argument, Database
from irforge_farm.store import results
from irforge_farm.store.blobs import SMALL_BYTES, Store
from irforge_farm.store.data import Blob, Data

_SUCCESS, _FAILURE = b"+", b"-"
"""Before a digest. No packed result starts with either."""


class Outcome(NamedTuple):
    blob: Blob
    failed: bool


class Cache:
    def __init__(self, database: Database, store: Store, ttl_seconds: int) -> None:
        self._database = database
        self._store = store
        self._ttl = ttl_seconds

    async def get(self, tenant: str, name: str) -> Data | None:
        """The packed result."""
        entry = await self._database.send("GET", name)
        if entry is None or not (digest := blob_of(entry)):
            return entry and Data.of(entry)
        if (packed := await self._store.read(tenant, digest)) is None:
            await self._database.send("DEL", name)
        return packed

    async def blob(self, tenant: str, name: str) -> str | None:
        """The name of the blob that holds the result, if one does. It counts as used."""
        digest = blob_of(await self._database.send("GET", name) or b"")
        return f"{tenant}/{digest}" if digest and await self._store.has(tenant, digest) else None

    async def find(self, tenant: str, names: Sequence[str]) -> dict[str, Outcome]:
        """Those that are cached, without reading large ones into memory."""
        entries = await self._database.send("MGET", *names) if names else []
        found, large = {}, {}
        for name, entry in zip(names, entries, strict=True):
            if entry and (digest := blob_of(entry)):
                large[name] = Outcome(Blob(digest), entry.startswith(_FAILURE))
            elif entry:
                found[name] = Outcome(Blob.of(entry), results.is_failure(entry))
        intact = await self._store.are_intact(tenant, [hit.blob.digest for hit in large.values()])
        found |= compress(large.items(), intact)
        if damaged := large.keys() - found.keys():
            await self._database.send("DEL", *damaged)
        return found

    async def put(self, tenant: str, name: str, packed: bytes) -> None:
        """For an entry that changes. The blob that it pointed to goes at once."""
        if len(packed) > SMALL_BYTES:
            await self._store.upload(tenant, [blob := Blob.of(packed)], new_work=False)
            packed = _SUCCESS + blob.digest.encode()
        before, _ = await self._database.send_all(
            [("GET", name), ("SET", name, packed, "EX", self._ttl)]
        )
        if before and before != packed and (digest := blob_of(before)):
            await self._store.uncache([f"{tenant}/{digest}"])

    async def put_small(self, name: str, packed: bytes, *then: Sequence[Argument]) -> None:
        """`then` are commands for the same round trip. They run even if Redis is full."""
        with suppress(ServiceError):  # A full Redis caches nothing.
            await self._database.send_all([("SET", name, packed, "EX", self._ttl), *then])

    async def put_held(
        self, tenant: str, name: str, outcome: Outcome, *then: Sequence[Argument]
    ) -> None:
        await self._store.keep(tenant, [outcome.blob.digest])
        mark = _FAILURE if outcome.failed else _SUCCESS
        await self.put_small(name, mark + outcome.blob.digest.encode(), *then)


def blob_of(entry: bytes) -> str | None:
    """The digest that an entry points to, if it is no result itself."""
    return entry[1:].decode() if entry.startswith((_SUCCESS, _FAILURE)) else None

"""Putting blobs into the store and reading them back. `lua/blobs.lua` keeps their index.

A blob lies in the bucket, or in Redis: if it is small, or there is no bucket. It is held from
before it is written, so a crash leaves nothing that the index does not know of.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

from irforge.errors import ServiceError
from irforge_farm.database.connection import Argument, Database, is_full
from irforge_farm.database.names import key
from irforge_farm.database.scripts import Program
from irforge_farm.settings import Settings
from irforge_farm.store.bucket import Bucket
from irforge_farm.store.calls import AT_ONCE, each
from irforge_farm.store.caps import Caps, caps_for, refusal
from irforge_farm.store.data import PIECE_BYTES, Blob, BlobSpool, Data

T = TypeVar("T")

SMALL_BYTES = 4096
"""Up to here, a file would cost more than it saves."""

_INDEX = Program("records", "blobs")
_HOLD_MS = 10 * 60 * 1000
"""How long a request that has died keeps its blobs."""


def new_holder() -> str:
    return key("holder", secrets.token_hex(12))


class Store:
    def __init__(self, database: Database, settings: Settings, *, forks: bool = False) -> None:
        self._database = database
        self._settings = settings
        self._bucket = Bucket(settings.store_url, forks=forks) if settings.store_url else None
        self._used: set[str] = set()
        self._max_memory = 0

    async def refresh(self) -> None:
        """The caps follow Redis's `maxmemory`."""
        self._max_memory = (await self._database.ask("INFO", "memory")).get("maxmemory", 0)

    def caps(self, settings: Settings | None = None) -> Caps:
        return caps_for(settings or self._settings, self._max_memory)

    async def hold(
        self,
        tenant: str,
        holder: str,
        blobs: Iterable[Blob],
        *,
        caps: Caps | None = None,
        private: Collection[str] = (),
        durably: bool = False,
        new_work: bool = True,
    ) -> set[str]:
        """Write those that have data, and answer the digests of the others that are not cached.

        The `private` digests stay out of Redis, whose append-only file would keep them.
        """
        wanted = {f"{tenant}/{blob.digest}": blob for blob in blobs}
        described = [
            {"name": name}
            if data is None
            else {
                "name": name,
                "size": len(data),
                "in_redis": self._suits_redis(data, digest in private),
            }
            for name, (digest, data) in wanted.items()
        ]
        while True:
            answer = await self._database.run(
                _INDEX,
                "reserve",
                new_work=new_work,
                tenant=tenant,
                holder=holder,
                blobs=described,
                caps=caps or self.caps(),
                capped=bool(caps),
                milliseconds=_HOLD_MS,
            )
            if "being_deleted" not in answer:
                break
            await asyncio.sleep(0.02)
        if "refusal" in answer:
            raise refusal(answer["refusal"], caps or self.caps())

        written = {name: data for name, (_, data) in wanted.items() if data is not None}
        in_bucket = [name for name in written if not answer["in_redis"][name]]
        await self._write_to_redis([(n, d) for n, d in written.items() if answer["in_redis"][n]])
        if (bucket := self._bucket) and in_bucket:
            if answer["garbage"]:  # Make room first.
                await self.collect_garbage()
            await each(lambda name: bucket.write(name, written[name], durably=durably), in_bucket)
        return {name.partition("/")[2] for name in answer["missing"]}

    async def check_room(self, tenant: str, size: int, caps: Caps) -> None:
        """Raise what `hold` would for a new blob of this size."""
        blob = {"size": size, "in_redis": not self._bucket}
        answer = await self._database.run(_INDEX, "room", tenant=tenant, blob=blob, caps=caps)
        if answer["refusal"]:
            raise refusal(answer["refusal"], caps)

    async def release(self, holder: str) -> None:
        await self._database.run(_INDEX, "release", holder=holder)

    async def keep(self, tenant: str, digests: Iterable[str]) -> None:
        """Let blobs that are held and written stay, until they are evicted."""
        names = [f"{tenant}/{digest}" for digest in digests]
        await self._database.run(_INDEX, "cache", names=names, written=True)

    async def upload(self, tenant: str, blobs: Sequence[Blob], *, new_work: bool = True) -> None:
        """Within the tenant's cap, or one upload could push everything else out."""
        holder, caps = new_holder(), self.caps() if new_work else None
        try:
            await self.hold(tenant, holder, blobs, caps=caps, new_work=new_work)
            await self.keep(tenant, [blob.digest for blob in blobs])
        finally:
            await self.release(holder)

    async def has(self, tenant: str, digest: str) -> bool:
        """Whether it is cached. If so, it counts as used."""
        name = f"{tenant}/{digest}"
        used, place = await self._database.send_all(
            [("ZSCORE", key("cached"), name), ("HGET", key("blobs"), name)]
        )
        if used is None:
            return False
        self._used.add(name)
        size, _, where = place.partition(b" ")
        return where == b"redis" or bool(
            self._bucket and await self._bucket.size(name) == int(size)
        )

    async def lacking(self, tenant: str, digests: Sequence[str]) -> list[str]:
        """By the index alone. One that is lost turns up here once a job has tried to read it."""
        names = [f"{tenant}/{digest}" for digest in digests]
        used = await self._database.send("ZMSCORE", key("cached"), *names) if names else []
        return [digest for digest, when in zip(digests, used, strict=True) if when is None]

    async def read(self, tenant: str, digest: str) -> Data | None:
        """None if it is lost or damaged."""
        return (await self.read_all(tenant, [digest]))[0]

    async def read_all(self, tenant: str, digests: Sequence[str]) -> list[Data | None]:
        async def read_one(found: tuple[str, bytes | None]) -> Data | None:
            spool = BlobSpool()
            await self._feed(spool.write, *found)
            blob = spool.blob()
            return blob.data if await self._vouch(found[0], blob.digest) else None

        return await self._each_blob(read_one, tenant, digests)

    async def are_intact(self, tenant: str, digests: Sequence[str]) -> list[bool]:
        async def check_one(found: tuple[str, bytes | None]) -> bool:
            content = sha256()
            await self._feed(content.update, *found)
            return await self._vouch(found[0], content.hexdigest())

        return await self._each_blob(check_one, tenant, digests)

    async def uncache(self, names: Sequence[str]) -> int:
        count: int = await self._database.run(_INDEX, "uncache", names=names)
        return count

    async def note_uses(self) -> None:
        """Reads are told to the index in bulk, so that they need not wait for it."""
        if self._used:
            used, self._used = self._used, set()
            await self._database.run(_INDEX, "cache", names=list(used))

    async def spare_the_disk(self) -> None:
        """Where the disk is smaller than the cap, the cache gives way before it is full."""
        if self._bucket and (shortfall := self._bucket.shortfall()):
            stored = await self._database.send("HGET", key("totals"), "stored:bytes")
            caps = self.caps()
            caps["store"]["bytes"] = int(stored or 0) - shortfall
            await self._database.run(_INDEX, "evict", caps=caps)
            await self.collect_garbage()

    async def collect_garbage(self, strays: Sequence[str] = ()) -> None:
        """`strays` are names in the bucket, of which those that the index lacks are garbage too."""
        while self._bucket and (
            names := await self._database.run(_INDEX, "take_garbage", strays=strays)
        ):
            await self._bucket.delete(names)
            if await self._database.send("ZREM", key("garbage"), *names) < 500:
                return
            strays = ()

    async def audit(self) -> None:
        """Remove what the index does not know, as after Redis has lost its data."""
        if self._bucket:
            async for names in self._bucket.names():
                await self.collect_garbage(names)

    async def check_writable(self) -> None:
        """Raise why new work could not be stored."""
        _, (held, held_memory) = await self._database.send_all(
            [("SET", key("probe"), ""), ("HMGET", key("totals"), "held:bytes", "held:memory")]
        )
        caps, room = self.caps(), 4 * SMALL_BYTES
        most = caps["store"]
        if int(held or 0) + room > most["bytes"] or int(held_memory or 0) + room > most["memory"]:
            raise refusal("store", caps)
        if self._bucket:
            await self._bucket.write("probe", Data.of(bytes(SMALL_BYTES)))

    def _suits_redis(self, data: Data, private: bool) -> bool:
        return not self._bucket or (len(data) <= SMALL_BYTES and not private)

    async def _write_to_redis(self, blobs: Sequence[tuple[str, Data]]) -> None:
        """No command or round trip carries more than a piece or two, so Redis is never held up."""
        commands: list[tuple[Argument, ...]] = []
        size = 0
        for name, data in blobs:
            for number, piece in enumerate(data.pieces()):
                commands.append(("HSET", key("blob", name), number, memoryview(piece)))
                if (size := size + len(piece)) >= PIECE_BYTES:
                    await self._write_pieces(commands)
                    commands, size = [], 0
        if commands:
            await self._write_pieces(commands)

    async def _write_pieces(self, commands: Sequence[Sequence[Argument]]) -> None:
        try:
            await self._database.send_all(commands)
        except ServiceError as error:
            if not is_full(error):
                raise
            for command in commands:  # Their room was granted, and accepted work needs them.
                await self._database.force(*command)

    async def _each_blob(
        self,
        work: Callable[[tuple[str, bytes | None]], Awaitable[T]],
        tenant: str,
        digests: Sequence[str],
    ) -> list[T]:
        """`work` gets a blob's name, and its first piece if that is in Redis."""
        done: list[T] = []
        for start in range(0, len(digests), AT_ONCE):
            names = [f"{tenant}/{digest}" for digest in digests[start : start + AT_ONCE]]
            firsts = await self._database.send_all([("HGET", key("blob", n), 0) for n in names])
            found = list(zip(names, firsts, strict=True))
            if all(first is not None and len(first) < PIECE_BYTES for first in firsts):
                done += [await work(one) for one in found]  # There is nothing to wait for.
            else:
                done += await each(work, found)
        return done

    async def _feed(self, take: Callable[[bytes], None], name: str, first: bytes | None) -> None:
        async for piece in self._pieces(name, first):
            if len(piece) < PIECE_BYTES:
                take(piece)
            else:
                await asyncio.to_thread(take, piece)

    async def _pieces(self, name: str, piece: bytes | None) -> AsyncIterator[bytes]:
        """`piece` is the first one in Redis, if it is there."""
        if piece is None and self._bucket:
            async for part in self._bucket.read(name):
                yield part
        number = 0
        while piece is not None:
            yield piece
            if len(piece) < PIECE_BYTES:
                return
            piece = await self._database.send("HGET", key("blob", name), number := number + 1)

    async def _vouch(self, name: str, digest: str) -> bool:
        if name.endswith(digest):
            self._used.add(name)
            return True
        await self.uncache([name])
        return False

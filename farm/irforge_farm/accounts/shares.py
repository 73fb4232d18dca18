"""Share links as Redis holds them: with no TTL, so that none is evicted, and under quotas.

A record is a line of JSON, then the state as it was sent. Every later release must read it.
"""

import secrets
import time
from collections.abc import AsyncIterator, Iterable
from hashlib import sha256
from typing import NamedTuple, cast

import orjson
from redis.asyncio.client import Pipeline

from irforge.errors import IrforgeError, problem
from irforge_farm.accounts.tenants import ANONYMOUS, OPERATOR
from irforge_farm.database import durability
from irforge_farm.database.connection import Database

VERSION = 1

_RECORDS = "irforge:shares"
_IDS = "irforge:shares:ids"
"""By the digest of a tenant and a state."""
_USED = "irforge:shares:bytes"
"""What `all` links cost, and what each tenant's do."""
_ID_BYTES = 12
_ENTRY_BYTES = 768
"""A record's first line, its id and digest, and Redis's own structures."""


class Link(NamedTuple):
    id: str
    version: int
    tenant: str
    created: int
    digest: str
    cost: int


async def save(database: Database, tenant: str, state: bytes, canonical: str, quota: int) -> str:
    """The link's id, once it is on disk. `canonical` is the same for all spellings of a state."""
    await durability.require_syncing(database, "a share link")
    digest = sha256(f"{tenant}\0{canonical}".encode()).hexdigest()
    cost = _ENTRY_BYTES + len(state) * 5 // 4  # Redis's allocator rounds up by as much.
    link = Link(_new_id(), VERSION, tenant, int(time.time()), digest, cost)
    head = {name: value for name, value in link._asdict().items() if name != "id"}
    if max_memory := (await database.ask("INFO", "memory")).get("maxmemory"):
        quota = min(quota, max_memory // 4)
    if not await database.send("HEXISTS", _USED, _pool(tenant)):  # Version 1 kept no such count.
        own = sum([each.cost async for each in links(database) if each.tenant == tenant])
        await database.send("HSETNX", _USED, _pool(tenant), own)

    async def store(step: Pipeline) -> str:
        if known := await step.hget(_IDS, digest):
            return cast("bytes", known).decode()
        in_all, own = (int(used or 0) for used in await step.hmget(_USED, ["all", _pool(tenant)]))
        if in_all + cost > quota or own + cost > quota // (2 if tenant == ANONYMOUS else 4):
            raise _no_room(tenant, in_all + cost > quota)
        step.multi()  # type: ignore[no-untyped-call]
        step.hset(_RECORDS, link.id, orjson.dumps(head) + b"\n" + state)
        step.hset(_IDS, digest, link.id)
        for pool in ("all", _pool(tenant)):
            step.hincrby(_USED, pool, cost)
        return link.id

    share_id: str = await database.transaction(store, _USED)
    await durability.synced(database)
    if not await database.send("HEXISTS", _RECORDS, share_id):
        raise problem("unavailable", "Redis restarted and lost the link. Send it again.")
    return share_id


async def read(database: Database, share_id: str) -> bytes:
    link, state = await _fetch(database, share_id)
    if link.version != VERSION:
        raise problem("unavailable", "A later release of irforge made this link.")
    return state


async def links(database: Database) -> AsyncIterator[Link]:
    cursor = None
    while cursor != 0:
        cursor, found = await database.send("HSCAN", _RECORDS, cursor or 0)
        for share_id, record in found.items():
            yield _parse(share_id.decode(), record)[0]


async def remove_one(database: Database, tenant: str, share_id: str) -> None:
    if tenant == ANONYMOUS:  # Or any visitor could remove another's.
        raise problem("unauthorized", "Removing a link needs an API key.")
    link, _ = await _fetch(database, share_id)
    if tenant not in (link.tenant, OPERATOR):
        detail = f"Only the tenant that made a link can remove it, or the tenant `{OPERATOR}`."
        raise problem("forbidden", detail)
    await remove(database, [link])


async def remove(database: Database, unwanted: Iterable[Link]) -> int:
    removed = 0
    for link in unwanted:
        await database.send("HDEL", _IDS, link.digest)
        if await database.send("HDEL", _RECORDS, link.id):
            removed += 1
            for pool in ("all", _pool(link.tenant)):
                # Below zero, version 1 made the link and kept no count. `save` then counts anew.
                if await database.force("HINCRBY", _USED, pool, -link.cost) <= 0:
                    await database.send("HDEL", _USED, pool)
    if removed:
        await durability.synced(database)
    return removed


def _new_id() -> str:
    """One that starts with `-` would pass for an option of `irforge shares remove`."""
    while (share_id := secrets.token_urlsafe(_ID_BYTES)).startswith("-"):
        pass
    return share_id


async def _fetch(database: Database, share_id: str) -> tuple[Link, bytes]:
    if (record := await database.send("HGET", _RECORDS, share_id)) is None:
        raise problem("not_found", "There is no such share link, or it has been removed.")
    return _parse(share_id, record)


def _parse(share_id: str, record: bytes) -> tuple[Link, bytes]:
    line, _, state = record.partition(b"\n")
    head = orjson.loads(line)
    return Link(share_id, *(head.get(name) for name in Link._fields[1:])), state


def _pool(tenant: str) -> str:
    return "keyless" if tenant == ANONYMOUS else f"tenant:{tenant}"


def _no_room(tenant: str, for_anyone: bool) -> IrforgeError:
    whose = " from callers without a key" if tenant == ANONYMOUS else " of yours"
    return problem(
        "shares_full",
        f"There is no room for more share links{'' if for_anyone else whose}. Existing links still "
        "work. The operator can remove some with `irforge shares`, or raise "
        "IRFORGE_MAX_SHARED_BYTES and Redis's memory.",
    )

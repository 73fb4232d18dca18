"""Share links as Redis holds them: with no TTL, so that none is evicted, and under a quota.

A record is a line of JSON, then the state as it was sent. Every later release must read it.
"""

import secrets
import time
from hashlib import sha256

import orjson

from irforge.errors import IrforgeError, problem
from irforge_workers.farm import durability
from irforge_workers.farm.commands import Script
from irforge_workers.farm.link import Link
from irforge_workers.farm.tenants import ANONYMOUS, OPERATOR

VERSION = 1

_RECORDS = "irforge:shares"
_IDS = "irforge:shares:ids"
"""By the digest of a tenant and a state."""
_USED = "irforge:shares:bytes"
"""What `all` links cost, and what the `keyless` ones do."""
_KEYS = [_RECORDS, _IDS, _USED]
_ID_BYTES = 12
_ENTRY_BYTES = 768
"""A record's first line, its id and digest, and Redis's own structures."""

_SAVE = Script("""
local records, ids, used = unpack(KEYS)
local id, digest, record, cost, quota, keyless = unpack(ARGV)
local known = redis.call('HGET', ids, digest)
if known then return known end

local memory = redis.pcall('INFO', 'memory')
local most = type(memory) == 'string' and tonumber(memory:match('maxmemory:(%d+)')) or 0
quota = most > 0 and math.min(quota, most / 4) or tonumber(quota)
local function fits(pool, limit) return (redis.call('HGET', used, pool) or 0) + cost <= limit end
if not fits('all', quota) or keyless == '1' and not fits('keyless', quota / 2) then return false end

redis.call('HSET', records, id, record)
redis.call('HSET', ids, digest, id)
redis.call('HINCRBY', used, 'all', cost)
if keyless == '1' then redis.call('HINCRBY', used, 'keyless', cost) end
return id
""")

_REMOVE = Script(
    f"""
local records, ids, used = unpack(KEYS)
local id, tenant = unpack(ARGV)
local record = redis.call('HGET', records, id)
if not record then return 'missing' end
local head = cjson.decode(record:match('[^\\n]*'))
if tenant ~= head.tenant and tenant ~= '{OPERATOR}' then return 'foreign' end
redis.call('HDEL', records, id)
redis.call('HDEL', ids, head.digest)
redis.call('HINCRBY', used, 'all', -head.cost)
if head.tenant == '{ANONYMOUS}' then redis.call('HINCRBY', used, 'keyless', -head.cost) end
return 'removed'
""",
    even_when_full=True,
)


async def save(link: Link, tenant: str, state: bytes, canonical: str, quota: int) -> str:
    """The link's id, once it is on disk. `canonical` is the same for all spellings of a state."""
    digest = sha256(f"{tenant}\0{canonical}".encode()).hexdigest()
    cost = _ENTRY_BYTES + len(state) * 5 // 4  # Redis's allocator rounds up by as much.
    head = {
        "version": VERSION,
        "tenant": tenant,
        "created": int(time.time()),
        "digest": digest,
        "cost": cost,
    }
    record = orjson.dumps(head) + b"\n" + state
    keyless = tenant == ANONYMOUS
    await durability.require_syncing(link, "a share link")
    fresh = secrets.token_urlsafe(_ID_BYTES)
    kept: bytes | None = await link.send(
        _SAVE(_KEYS, fresh, digest, record, cost, int(quota), int(keyless))
    )
    if kept is None:
        whose = " from callers without a key" if keyless else ""
        raise problem(
            "shares_full",
            f"There is no room for more share links{whose}. Existing links still work. The "
            "operator can remove some, or raise IRFORGE_MAX_SHARED_BYTES and Redis's memory.",
        )
    await durability.synced(link)
    if not await link.send(("HEXISTS", _RECORDS, kept)):
        raise problem("unavailable", "Redis restarted and lost the link. Send it again.")
    return kept.decode()


async def read(link: Link, share_id: str) -> bytes:
    record: bytes | None = await link.send(("HGET", _RECORDS, share_id))
    if record is None:
        raise _unknown()
    head, _, state = record.partition(b"\n")
    if orjson.loads(head)["version"] != VERSION:
        raise problem("unavailable", "A later release of irforge made this link.")
    return state


async def remove(link: Link, tenant: str, share_id: str) -> None:
    if tenant == ANONYMOUS:  # Or any visitor could remove another's.
        raise problem("unauthorized", "Removing a link needs an API key.")
    outcome = await link.send(_REMOVE(_KEYS, share_id, tenant))
    if outcome == b"missing":
        raise _unknown()
    if outcome == b"foreign":
        detail = f"Only the tenant that made a link can remove it, or the tenant `{OPERATOR}`."
        raise problem("forbidden", detail)
    await durability.synced(link)


async def remove_all(link: Link, tenant: str) -> int:
    """Answers how many links the tenant had."""
    cursor, removed = None, 0
    while cursor != b"0":
        cursor, found = await link.send(("HSCAN", _RECORDS, cursor or 0))
        for share_id, record in zip(found[::2], found[1::2], strict=True):
            if orjson.loads(record.partition(b"\n")[0])["tenant"] == tenant:
                removed += await link.send(_REMOVE(_KEYS, share_id, tenant)) == b"removed"
    return removed


def _unknown() -> IrforgeError:
    return problem("not_found", "There is no such share link, or it has been removed.")

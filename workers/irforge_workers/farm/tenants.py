"""Tenants' names, and the removal of what one has cached."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from irforge_workers.farm import keys, records
from irforge_workers.farm.commands import Command, Script

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")
"""Nothing in it separates the parts of a Redis key, or is special in a pattern."""

ANONYMOUS = "_anonymous"
"""All callers of a public playground who have no key. No key can be made for this name."""

OPERATOR = "operator"
"""The one tenant that may see figures which cover the others."""

# A step at a time, so that Redis serves others in between.
_PURGE_STEP = Script("""
local cursor, found = unpack(redis.call('SCAN', ARGV[1], 'MATCH', ARGV[2], 'COUNT', 1000))
local removed = 0
for _, key in ipairs(found) do removed = removed + redis.call('UNLINK', key) end
return {cursor, removed}
""")

# A batch that is still open keeps the records of its finished jobs, but not their results.
_PURGE_JOBS = records.script(
    f"""
local cursor, found = unpack(call('SCAN', ARGV[1], 'MATCH', ARGV[2], 'COUNT', 1000))
for _, record in ipairs(found) do
  local tenant, finished, batch, outcome, open =
    unpack(call('HMGET', record, 'tenant', 'finished', 'batch', 'outcome', 'open'))
  if outcome then
    charge_retained(tenant, -release(outcome))
    call('HDEL', record, 'outcome')
  end
  if open == '0' or finished and (not batch or call('HGET', batch, 'open') == '0') then
    if finished then charge_retained(tenant, -finished_size(record)) end
    call('DEL', record)
    call('ZREM', '{keys.RETAINED}', record)
  end
end
return cursor
""",
    even_when_full=True,
)


async def purge(send: Callable[[Command], Awaitable[Any]], tenant: str) -> dict[str, int]:
    """Delete finished jobs, cached results and uploads. Unfinished jobs hold their own copies."""
    for pattern in (keys.job(tenant, "*"), keys.batch(tenant, "*")):
        cursor = None
        while cursor != b"0":
            cursor = await send(_PURGE_JOBS([], cursor or 0, pattern))
    patterns = {"results": f"{keys.RESULT_PREFIX}{tenant}:*", "modules": keys.module(tenant, "*")}
    counts = dict.fromkeys(patterns, 0)
    for kind, pattern in patterns.items():
        cursor = None
        while cursor != b"0":
            cursor, removed = await send(_PURGE_STEP([], cursor or 0, pattern))
            counts[kind] += removed
    return counts

"""Tenants' names, and the removal of what one has cached."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from irforge_workers.farm import keys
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


async def purge(send: Callable[[Command], Awaitable[Any]], tenant: str) -> dict[str, int]:
    """Delete cached results and uploaded modules, and count them. Jobs hold their own copies."""
    patterns = {"results": f"{keys.RESULT_PREFIX}{tenant}:*", "modules": keys.module(tenant, "*")}
    counts = dict.fromkeys(patterns, 0)
    for kind, pattern in patterns.items():
        cursor = None
        while cursor != b"0":
            cursor, removed = await send(_PURGE_STEP([], cursor or 0, pattern))
            counts[kind] += removed
    return counts

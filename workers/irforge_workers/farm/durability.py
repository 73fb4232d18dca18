"""Waiting until Redis has written what it acknowledged.

With `appendfsync everysec`, Redis holds writes back for up to two seconds while the disk is busy,
and answers all the same. Killed then, it would lose them.
"""

import asyncio

from irforge.errors import problem
from irforge_workers.farm.commands import Script
from irforge_workers.farm.link import Link

_POLL_SECONDS = 0.005
_POLLS = 2000

# Hosted services may hide these figures. They see to durability themselves.
_PROGRESS = Script("""
local info = redis.pcall('INFO', 'persistence')
if type(info) ~= 'string' then info = '' end
return {info:match('aof_current_size:(%d+)') or '0', info:match('aof_buffer_length:(%d+)') or '0'}
""")([])


async def written(link: Link) -> None:
    """Return when the append-only file has all commands that were answered before the call."""
    first = None
    for _ in range(_POLLS):
        size, unwritten = await link.send(_PROGRESS)
        first = first or size
        if unwritten == b"0" or size != first:  # Each write takes the whole buffer.
            return
        await asyncio.sleep(_POLL_SECONDS)
    raise problem("unavailable", "Redis cannot write to its disk.")

"""Whether Redis keeps what it is given, and waiting until it has.

Redis answers before its append-only file has a write, and well before the disk has it.
Hosted services may hide the figures that are read here. They see to durability themselves.
"""

import asyncio
from collections.abc import Callable

import redis

from irforge.errors import ServiceError, problem
from irforge_workers.farm.commands import Script
from irforge_workers.farm.link import Link

_POLL_SECONDS = 0.005
_POLLS = 2000
_SYNC_SECONDS = 1.01
"""With `appendfsync everysec`, the longest that Redis lets pass between two syncs."""

_INFO = Script("""
local info = redis.pcall('INFO', 'persistence', 'memory')
return type(info) == 'string' and info or ''
""")([])


async def require_lasting(link: Link, what: str) -> None:
    """Refuse a Redis that would lose `what` in a crash, or evict it."""
    info = await _info(link)
    if info.get("aof_enabled") == "0":
        raise _refusal(f"would lose {what} in a crash", "appendonly yes")
    if info.get("maxmemory_policy", "").startswith("allkeys") and info["maxmemory"] != "0":
        raise _refusal(f"could evict {what}", "maxmemory-policy volatile-lru")


async def require_syncing(link: Link, what: str) -> None:
    """Also refuse one that would lose it in a power cut."""
    await require_lasting(link, what)
    if await _setting(link, "appendfsync") == "no":
        raise _refusal(f"would lose {what} in a power cut", "appendfsync everysec")


async def written(link: Link) -> None:
    """Return when the append-only file has all commands that were answered before the call."""
    first = await _info(link)

    def has_them(info: dict[str, str]) -> bool:  # Each write takes the whole buffer.
        grew = info.get("aof_current_size") != first.get("aof_current_size")
        return grew or info.get("aof_buffer_length", "0") == "0"

    if not has_them(first):
        await _until(link, has_them)


async def synced(link: Link) -> None:
    """Return when the disk has them too. Redis 7.0 lacks WAITAOF, so this watches its syncs."""
    await written(link)
    if await _setting(link, "appendfsync") == "always":
        return
    paused_by_forks = await _setting(link, "no-appendfsync-on-rewrite") == "yes"

    def idle(info: dict[str, str]) -> bool:
        forked = "1" in (info.get("aof_rewrite_in_progress"), info.get("rdb_bgsave_in_progress"))
        return info.get("aof_pending_bio_fsync", "0") == "0" and not (forked and paused_by_forks)

    await _until(link, idle)  # A sync that was under way may have missed them.
    await asyncio.sleep(_SYNC_SECONDS)
    await _info(link)  # Having answered this, Redis starts the sync that is due.
    await _until(link, idle)


async def _until(link: Link, condition: Callable[[dict[str, str]], bool]) -> None:
    for _ in range(_POLLS):
        if condition(await _info(link)):
            return
        await asyncio.sleep(_POLL_SECONDS)
    raise problem("unavailable", "Redis cannot write to its disk.")


async def _info(link: Link) -> dict[str, str]:
    lines = (await link.send(_INFO)).decode().splitlines()
    return dict(line.split(":", 1) for line in lines if ":" in line)


async def _setting(link: Link, name: str) -> str | None:
    """None if this user may not ask."""
    try:
        answer = await link.send(("CONFIG", "GET", name))
    except ServiceError as error:
        if isinstance(error.__cause__, redis.ResponseError):
            return None
        raise
    return answer[1].decode() if answer else None


def _refusal(risk: str, setting: str) -> Exception:
    return problem("unavailable", f"Redis {risk}. Set `{setting}` in its configuration.")

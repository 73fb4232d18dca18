"""Whether Redis keeps what it is given, and waiting until it has.

Redis answers before its append-only file has a write, and well before the disk has it.
Hosted services may hide the figures that are read here. They see to durability themselves.
"""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from irforge.errors import IrforgeError, problem
from irforge_farm.database.connection import Database

Info = dict[str, Any]

_POLL_SECONDS = 0.005
_POLLS = 2000
_SYNC_SECONDS = 1.01
"""With `appendfsync everysec`, the longest that Redis lets pass between two syncs."""


async def require_lasting(database: Database, what: str) -> None:
    """Refuse a Redis that would lose `what` in a crash, or evict it."""
    info = await database.ask("INFO", "persistence", "memory")
    if info.get("aof_enabled") == 0:
        raise _refusal(f"would lose {what} in a crash", "appendonly yes")
    if info.get("maxmemory_policy", "").startswith("allkeys") and info["maxmemory"]:
        raise _refusal(f"could evict {what}", "maxmemory-policy volatile-lru")


async def require_syncing(database: Database, what: str) -> None:
    """Also refuse one that would lose it in a power cut."""
    await require_lasting(database, what)
    if await _setting(database, "appendfsync") == "no":
        raise _refusal(f"would lose {what} in a power cut", "appendfsync everysec")


async def written(database: Database) -> None:
    """Return when the append-only file has all commands that were answered before the call."""
    first = await _info(database)

    def has_them(info: Info) -> bool:  # Each write takes the whole buffer.
        grew = info.get("aof_current_size") != first.get("aof_current_size")
        return grew or not info.get("aof_buffer_length")

    if not has_them(first):
        await _until(database, has_them)


async def synced(database: Database) -> None:
    """Return when the disk has them too. Redis 7.0 lacks WAITAOF, so this watches its syncs."""
    await written(database)
    if await _setting(database, "appendfsync") == "always":
        return
    paused_by_forks = await _setting(database, "no-appendfsync-on-rewrite") == "yes"

    def idle(info: Info) -> bool:
        forked = info.get("aof_rewrite_in_progress") or info.get("rdb_bgsave_in_progress")
        return not (info.get("aof_pending_bio_fsync") or (forked and paused_by_forks))

    await _until(database, idle)  # A sync that was under way may have missed them.
    await asyncio.sleep(_SYNC_SECONDS)
    await _info(database)  # Having answered this, Redis starts the sync that is due.
    await _until(database, idle)


def sync_file(file: Path) -> None:
    """For what is kept beside Redis."""
    for path in (file, file.parent):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


async def _until(database: Database, condition: Callable[[Info], bool]) -> None:
    for _ in range(_POLLS):
        info = await _info(database)
        if info.get("aof_last_write_status") == "err":
            break
        if condition(info):
            return
        await asyncio.sleep(_POLL_SECONDS)
    raise problem("unavailable", "Redis cannot write to its disk, which may be full.")


async def _info(database: Database) -> Info:
    return await database.ask("INFO", "persistence")


async def _setting(database: Database, name: str) -> str | None:
    return (await database.ask("CONFIG GET", name)).get(name)


def _refusal(risk: str, setting: str) -> IrforgeError:
    return problem("unavailable", f"Redis {risk}. Set `{setting}` in its configuration.")

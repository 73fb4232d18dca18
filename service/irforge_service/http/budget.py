"""What large requests may take of one API process. A tenant gets at most half."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from irforge.errors import problem
from irforge_farm.settings import MIB, Settings

T = TypeVar("T")

_MEMORY_BYTES = 1024 * MIB
MAX_THREADS = 16
_LEAST = _MEMORY_BYTES // MAX_THREADS
_SHARE = _MEMORY_BYTES // 2


class Memory:
    """Work that is too long for the event loop waits here for its memory, and runs in a thread."""

    def __init__(self) -> None:
        self._taken: Counter[str] = Counter()
        self._freed = asyncio.Event()

    async def run(self, tenant: str, needed: int, work: Callable[[], T]) -> T:
        # Large claims leave room for a small one, which thus never waits for long.
        spare = _LEAST if needed > _LEAST else 0
        claim = min(max(needed, _LEAST), _SHARE - spare)
        while (
            self._taken[tenant] + claim + spare > _SHARE
            or self._taken.total() + claim + spare > _MEMORY_BYTES
        ):
            await self._freed.wait()
        self._taken[tenant] += claim
        try:
            return await asyncio.to_thread(work)
        finally:
            self._taken -= Counter({tenant: claim})
            self._freed.set()
            self._freed.clear()


class BodySpace:
    """The bodies of requests under way. Most of their bytes lie in temporary files."""

    def __init__(self, settings: Settings) -> None:
        self._taken: Counter[str] = Counter()
        self._most = 2 * _share_of_space(settings)

    def take(self, tenant: str, settings: Settings, size: int) -> None:
        if self._taken[tenant] + size > (share := _share_of_space(settings)):
            detail = f"Your requests under way may have {share:,} bytes of bodies. Try later."
            raise problem("queue_full", detail)
        if self._taken.total() + size > self._most:
            raise problem("unavailable", "The API has too many large requests under way.")
        self._taken[tenant] += size

    def give_back(self, tenant: str, size: int) -> None:
        self._taken -= Counter({tenant: size})


def _share_of_space(settings: Settings) -> int:
    return 4 * max(settings.max_queued_bytes, settings.max_module_bytes, MIB)

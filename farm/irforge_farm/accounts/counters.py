"""Farm-wide counts. Each process counts in memory, and adds to Redis in the background."""

from collections import Counter

from irforge_farm.database.connection import Database

HITS = "hits"
MISSES = "misses"
COMPILE_MICROSECONDS = "compile_microseconds"
COMPILES_PREFIX = "compiles:"
"""Before `succeeded` or a problem's code."""

_TOTALS = "irforge:counts"


class Counters:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsent: Counter[str] = Counter()

    def add(self, name: str, amount: int = 1) -> None:
        self._unsent[name] += amount

    async def flush(self) -> None:
        """What Redis did not take is kept for the next time."""
        while self._unsent:
            name, amount = self._unsent.popitem()
            try:
                await self._database.force("HINCRBY", _TOTALS, name, amount)
            except Exception:
                self.add(name, amount)
                raise

    async def totals(self) -> Counter[str]:
        await self.flush()
        found = await self._database.send("HGETALL", _TOTALS)
        return Counter({name.decode(): int(count) for name, count in found.items()})

"""Farm-wide counts. Each process counts in memory, and adds to Redis in the background."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from irforge_workers.farm import keys
from irforge_workers.farm.commands import Argument, Command, Script
from irforge_workers.farm.link import Link

FLUSH_SECONDS = 1.0

HITS = "hits"
MISSES = "misses"
COMPILE_MICROSECONDS = "compile_microseconds"
COMPILES_PREFIX = "compiles:"
"""Before `succeeded` or a problem's code."""

_ADD = Script(
    "for i = 1, #ARGV, 2 do redis.call('HINCRBY', KEYS[1], ARGV[i], ARGV[i + 1]) end",
    even_when_full=True,
)


class Tally:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._lock = threading.Lock()

    def add(self, name: str, amount: int = 1) -> None:
        with self._lock:
            self._counts[name] += amount

    @contextmanager
    def flushing(self) -> Iterator[Command | None]:
        """The command to send, if there is any. Should that fail, the counts are kept."""
        with self._lock:
            counts, self._counts = self._counts, Counter()
        pairs: list[Argument] = []
        for pair in counts.items():
            pairs += pair
        try:
            yield _ADD([keys.COUNTS], *pairs) if counts else None
        except Exception:
            with self._lock:
                self._counts.update(counts)
            raise


async def totals(link: Link) -> Counter[str]:
    flat = await link.send(("HGETALL", keys.COUNTS))
    return Counter({name.decode(): int(n) for name, n in zip(flat[::2], flat[1::2], strict=True)})

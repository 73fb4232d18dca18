"""Rate limits: token buckets that each API process spends from alone, and settles in Redis.

Between two settlements the processes may together overspend. The bucket then owes the difference,
so the limit holds over any longer time.
"""

import math
import time
from dataclasses import dataclass

from irforge.errors import problem
from irforge_farm.database.connection import Database
from irforge_farm.database.scripts import Program

_BURST_SECONDS = 2
_IDLE_SECONDS = 10
_PREFIX = "irforge:rate:"

_PROGRAM = Program("records", "rates")


@dataclass(slots=True)
class _Bucket:
    rate: float
    size: float
    tokens: float
    filled_at: float
    unsettled: int = 0


class RateLimits:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._buckets: dict[str, _Bucket] = {}
        self._used: dict[str, _Bucket] = {}

    def spend(self, name: str, rate: float) -> None:
        """Count one request against `name`, or refuse it."""
        now = time.monotonic()
        if (bucket := self._buckets.get(name)) is None:
            size = max(1, rate * _BURST_SECONDS)
            bucket = self._buckets[name] = _Bucket(rate, size, size, now)
        self._used[name] = bucket
        bucket.tokens = min(bucket.size, bucket.tokens + (now - bucket.filled_at) * rate)
        bucket.filled_at = now
        if bucket.tokens < 1:
            raise problem(
                "rate_limited",
                f"The limit is {rate:g} requests a second.",
                retry_after=math.ceil((1 - bucket.tokens) / rate),
            )
        bucket.tokens -= 1
        bucket.unsettled += 1

    async def settle(self) -> None:
        now = time.monotonic()
        self._buckets = {
            name: bucket
            for name, bucket in self._buckets.items()
            if now < bucket.filled_at + (bucket.size - bucket.tokens) / bucket.rate + _IDLE_SECONDS
        }
        used, self._used = self._used, {}
        if not used:
            return
        buckets = []
        for name, bucket in used.items():
            spent, bucket.unsettled = bucket.unsettled, 0
            buckets.append(
                {"key": _PREFIX + name, "rate": bucket.rate, "size": bucket.size, "spent": spent}
            )
        levels = await self._database.run(_PROGRAM, "settle", buckets=buckets)
        now = time.monotonic()
        for bucket, level in zip(used.values(), levels, strict=True):
            bucket.tokens, bucket.filled_at = float(level) - bucket.unsettled, now

"""Rate limits: token buckets that each API process spends from alone, and settles in Redis.

Between two settlements the processes may together overspend. The bucket then owes the difference,
so the limit holds over any longer time.
"""

import math
import time
from dataclasses import dataclass

from irforge.errors import problem
from irforge_workers.farm.commands import Argument, Script
from irforge_workers.farm.link import Link

_BURST_SECONDS = 2
_IDLE_SECONDS = 10
_PREFIX = "irforge:rate:"

_SETTLE = Script(
    """
local levels = {}
for i, key in ipairs(KEYS) do
  local rate, size, spent = tonumber(ARGV[3*i - 2]), tonumber(ARGV[3*i - 1]), tonumber(ARGV[3*i])
  -- All that a bucket needs is the time at which it will be full again.
  local full_at = math.max(tonumber(redis.call('GET', key)) or 0, now) + 1000 * spent / rate
  redis.call('SET', key, string.format('%.3f', full_at), 'PX', math.ceil(full_at - now) + 1)
  levels[i] = tostring(size - (full_at - now) * rate / 1000)
end
return levels
""",
    even_when_full=True,
)


@dataclass(slots=True)
class _Bucket:
    rate: float
    size: float
    tokens: float
    filled_at: float
    unsettled: int = 0


class RateLimits:
    def __init__(self, link: Link) -> None:
        self._link = link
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
        arguments: list[Argument] = []
        for bucket in used.values():
            arguments += str(bucket.rate), str(bucket.size), bucket.unsettled
            bucket.unsettled = 0
        levels = await self._link.send(_SETTLE([_PREFIX + name for name in used], *arguments), 5)
        now = time.monotonic()
        for bucket, level in zip(used.values(), levels, strict=True):
            bucket.tokens, bucket.filled_at = float(level) - bucket.unsettled, now

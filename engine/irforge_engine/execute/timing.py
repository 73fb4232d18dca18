"""From measured times to which side is faster."""

import statistics
from typing import Literal

from irforge.runs import RunSide

_FEW = 3
_LONE_NOISE = 0.2
_COLD_NS = 20_000
"""A first call also pays for page faults and empty caches, by about this much more or less."""
_PROCESS_NOISE = 0.05
"""Code and data lie elsewhere in each process, which no repeating within one reveals."""
_CYCLE_NS = 0.3


def summarize(times: list[float], *, cold: bool) -> dict[str, float]:
    """A side's `nanoseconds` and `noise`."""
    median = statistics.median(times)
    if len(times) < _FEW:
        spread = median * _LONE_NOISE + max(times) - min(times)
    else:
        low, _, high = statistics.quantiles(times, method="inclusive")
        spread = high - low
    noise = max(spread, median * _PROCESS_NOISE, _COLD_NS if cold else _CYCLE_NS)
    return {"nanoseconds": round(median, 2), "noise": round(noise, 2)}


def faster(before: RunSide, after: RunSide) -> Literal["before", "after"] | None:
    if abs(before.nanoseconds - after.nanoseconds) <= before.noise + after.noise:
        return None
    return "after" if after.nanoseconds < before.nanoseconds else "before"

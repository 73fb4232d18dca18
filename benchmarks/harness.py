"""What benchmarks share: their surroundings, a side-by-side timer and the rows of the table."""

import heapq
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.support.programs import Clang


@dataclass(frozen=True)
class Bench:
    url: str
    """A running `irforge serve`, with default settings."""
    clang: Clang
    scratch: Path


class Row(NamedTuple):
    work: str
    ours: str
    theirs: str
    figure: str
    target: str
    met: bool | None

    @classmethod
    def of_times(cls, work: str, ours: float, theirs: float, target: float | None) -> "Row":
        speed = theirs / ours
        aim, met = (f"{target:g}x", speed >= target) if target else ("", None)
        return cls(work, duration(ours), duration(theirs), f"{speed:.2f}x as fast", aim, met)

    def markdown(self) -> str:
        *cells, _ = self
        met = {True: "yes", False: "**no**", None: ""}[self.met]
        return "| " + " | ".join([*map(str, cells), met]) + " |"


def seconds_taken(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def race(
    work: str,
    ours: Callable[[], object],
    theirs: Callable[[], object],
    rounds: int,
    target: float | None,
    streak: int = 1,
) -> Row:
    """The two take turns, so that a change in the machine's load falls on both. Medians count.

    A turn is `streak` runs. With one, each run finds the processor's caches as the other left them.
    """
    times: tuple[list[float], list[float]] = ([], [])
    for _ in range(rounds):
        for side, taken in zip((ours, theirs), times, strict=True):
            taken.extend(seconds_taken(side) for _ in range(streak))
    return Row.of_times(work, median(times[0]), median(times[1]), target)


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def makespan(times: Sequence[float], cores: int) -> float:
    ends = [0.0] * cores
    for seconds in times:
        heapq.heapreplace(ends, ends[0] + seconds)
    return max(ends)

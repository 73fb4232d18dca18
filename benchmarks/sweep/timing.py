"""What the sweep's tables share."""

import itertools
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from statistics import median

from ..connection import Connection
from ..harness import Bench, duration, seconds_taken

_serial = itertools.count(1 << 28)
_SECONDS_A_CELL = 0.6
_MOST_ROUNDS = 9


def unseen(module: Path) -> bytes:
    """LLVM ignores a word after the end of bitcode, and the cache key does not."""
    return module.read_bytes() + next(_serial).to_bytes(4)


def post(bench: Bench, route: str, body: bytes) -> bytes:
    with closing(Connection(bench.url)) as connection:
        return connection.post(route, body)


def in_turns(sides: Sequence[Callable[[], object]]) -> list[float]:
    """Each side's median. Quick work gets more rounds."""
    rounds: list[list[float]] = []
    while len(rounds) < _MOST_ROUNDS and sum(map(min, rounds)) < _SECONDS_A_CELL:
        rounds.append([seconds_taken(side) for side in sides])
    return [median(times) for times in zip(*rounds, strict=True)]


def against(peer: float, *ours: float) -> list[str]:
    return [duration(peer), *(f"{peer / seconds:.2f}x" for seconds in ours)]


def line(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def head(*cells: str) -> str:
    return f"{line(*cells)}\n{'|---' * len(cells)}|"

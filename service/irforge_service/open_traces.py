"""The traces that are being read, kept unpacked so that a step costs only its own texts."""

import asyncio
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from irforge_farm.settings import MIB
from irforge_farm.store.data import Data

_KEPT_SECONDS = 120
_MOST_TRACES = 16
_MOST_MEMORY = 32 * MIB
_STEP_MEMORY = 120
"""Without its names, which steps share."""
_MOST_BYTES = 512 * MIB
"""Of unpacked results, which lie in temporary files."""


class Step(NamedTuple):
    pass_name: str
    long_name: str | None
    function: str | None


class OpenTrace:
    def __init__(self, job_id: str, snapshots: Data, steps: Iterable[Mapping[str, Any]]) -> None:
        self.job_id = job_id
        self._snapshots = snapshots
        self.steps: list[Step] = []
        self._by_function: dict[str | None, list[int]] = defaultdict(list)
        shared: dict[Any, Any] = {}
        for number, step in enumerate(steps):
            names = (step["pass"], step["long_name"], step["function"])
            self.steps.append(Step(*(shared.setdefault(name, name) for name in names)))
            self._by_function[step["function"]].append(number)
        self.memory = _STEP_MEMORY * len(self.steps) + sum(map(sys.getsizeof, shared))

    def __len__(self) -> int:
        return len(self._snapshots)

    def __getitem__(self, span: slice) -> bytes:
        """Some bytes of its snapshots."""
        start, end, _ = span.indices(len(self))
        return bytes(self._snapshots.part(start, end - start))

    def numbers(self, function: str | None) -> Sequence[int]:
        """Of a function's steps, or of all."""
        return range(len(self.steps)) if function is None else self._by_function.get(function, ())


class _Kept(NamedTuple):
    trace: OpenTrace
    result_bytes: int


class OpenTraces:
    """By the name of the result's blob, which never changes. The oldest goes first."""

    def __init__(self) -> None:
        self._kept: dict[str, _Kept] = {}

    def get(self, blob: str) -> OpenTrace | None:
        return self._kept[blob].trace if blob in self._kept else None

    def keep(self, blob: str, trace: OpenTrace, result_bytes: int) -> None:
        self._kept[blob] = _Kept(trace, result_bytes)
        asyncio.get_running_loop().call_later(_KEPT_SECONDS, self._kept.pop, blob, None)
        while self._is_full():
            del self._kept[next(iter(self._kept))]

    def _is_full(self) -> bool:
        kept = self._kept.values()
        return (
            len(kept) > _MOST_TRACES
            or sum(each.trace.memory for each in kept) > _MOST_MEMORY
            or sum(each.result_bytes for each in kept) > _MOST_BYTES
        )

"""Improves a recipe function by function: which moves to try next, and which to keep."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pydantic import BaseModel

from irforge.models import Recipe

from . import gains, moves
from .moves import Move
from .trials import Measurement

_BENEFIT_OF_THE_DOUBT = 30
"""The bytes of promise after which a kind of move is judged as much by its record."""
_SECOND_CHANCE = 0.15


class _Try(NamedTuple):
    size: int
    """Of the functions that the move reached."""
    saved: int


class Record(NamedTuple):
    """Of one kind of move."""

    promised: float = 0
    found: float = 0
    kept: float = 0
    uses: int = 0


class Climb(BaseModel):
    tries: dict[str, dict[str, _Try]] = {}
    """The last try of each move, by its function and its key."""
    records: dict[str, Record] = {}

    def plan(self, base: Measurement, trials: int) -> list[list[Move]]:
        """Each trial's moves reach different functions. Fewer trials if few moves are left."""
        ranked = []
        for move in moves.possible(base):
            if reach := move.reach(base):
                ranked.append((self._hope(move, _size(reach, base)) / len(reach), move, reach))
        planned: list[list[Move]] = [[] for _ in range(trials)]
        busy: list[set[str]] = [set() for _ in range(trials)]
        for hope, move, reach in sorted(ranked, key=lambda each: -each[0]):
            if not hope:
                break
            for trial, taken in zip(planned, busy, strict=True):
                if taken.isdisjoint(reach):
                    trial.append(move)
                    taken |= reach
                    break
        return list(filter(None, planned))

    def _hope(self, move: Move, size: int) -> float:
        record = self.records.get(move.kind, Record())
        trust = (record.found + _BENEFIT_OF_THE_DOUBT) / (record.promised + _BENEFIT_OF_THE_DOUBT)
        last = self.tries.get(move.function, {}).get(move.key)
        if last is None:
            return move.promise * trust
        if last.saved > 0:  # It lost only to a better move.
            return last.saved
        if last.saved == 0 or last.size == size:
            return 0
        return move.promise * trust * _SECOND_CHANCE * min(1, size / 100 / -last.saved)

    def judge(
        self,
        recipe: Recipe,
        base: Measurement,
        trials: Sequence[tuple[Sequence[Move], Measurement | None]],
        imports: Collection[str],
    ) -> tuple[Recipe, int]:
        """The recipe with the best moves that do not meet, and what they save."""
        found: list[gains.Gain] = []
        for made, trial in trials:
            if trial:
                found += gains.share_out(base, trial, made, imports)
            else:
                found.append(gains.Gain(0, list(made), set()))
        taken: set[str] = set()
        kept: list[gains.Gain] = []
        for gain in sorted(found, key=lambda gain: -gain.saved):
            if keeps := gain.saved > 0 and taken.isdisjoint(gain.functions):
                taken |= gain.functions
                kept.append(gain)
            for move in gain.moves:
                self._note(move, base, gain.saved / len(gain.moves), keeps)
        made = [move for gain in kept for move in gain.moves]
        return moves.apply(recipe, made), sum(gain.saved for gain in kept)

    def _note(self, move: Move, base: Measurement, saved: float, kept: bool) -> None:
        tries = self.tries.setdefault(move.function, {})
        promised, found, total, uses = self.records.get(move.kind, Record())
        if move.key not in tries:
            promised, found = promised + move.promise, found + max(saved, 0)
        size = _size(move.reach(base), base)
        if kept:  # Made again, it would undo itself.
            total, uses, size, saved = total + saved, uses + 1, size - round(saved), -saved
        self.records[move.kind] = Record(promised, found, total, uses)
        tries[move.key] = _Try(size, round(saved))


def _size(functions: Collection[str], base: Measurement) -> int:
    return sum(base.functions.get(name, 0) for name in functions)

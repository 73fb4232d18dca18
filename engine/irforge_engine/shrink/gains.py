"""Shares out what a trial saved among the many moves that it made."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from .moves import Move
from .trials import Measurement


class Gain(NamedTuple):
    saved: int
    moves: list[Move]
    """Several if their effects cannot be told apart."""
    functions: set[str]


def share_out(
    base: Measurement, trial: Measurement, moves: Sequence[Move], imports: Collection[str]
) -> Iterator[Gain]:
    """Moves that make the object need any symbol beyond `imports` save nothing."""
    reaches = [move.reach(base) | move.reach(trial) for move in moves]
    groups = _connect([*reaches, *_swayed(base, trial, moves)])
    by_group: dict[int, Gain] = {}
    barred = {name for each in trial.imports.keys() - imports for name in trial.imports[each]}
    for move, reach in zip(moves, reaches, strict=True):
        group = groups[min(reach)] if reach else set()
        if (gain := by_group.get(id(group))) is None:
            saved = sum(base.functions.get(f, 0) - trial.functions.get(f, 0) for f in group)
            gain = by_group[id(group)] = Gain(saved * barred.isdisjoint(group), [], group)
        gain.moves.append(move)
    return iter(by_group.values())


def _swayed(base: Measurement, trial: Measurement, moves: Sequence[Move]) -> Iterator[set[str]]:
    """For each decision of the inliner that changed, the functions that it ties together."""
    asked_for = {(caller, move.function) for move in moves for caller, _ in move.calls}
    for caller in base.inlining.keys() | trial.inlining.keys():
        before, after = base.inlining.get(caller, {}), trial.inlining.get(caller, {})
        if before == after:
            continue
        for callee in before.keys() | after.keys():
            if before.get(callee, "").count("y") != after.get(callee, "").count("y"):
                tied = {caller, *base.homes(caller), *trial.homes(caller)}
                comes_or_goes = (callee in base.functions) != (callee in trial.functions)
                if comes_or_goes or (caller, callee) not in asked_for:
                    tied.add(callee)
                yield tied


def _connect(ties: Iterable[Iterable[str]]) -> dict[str, set[str]]:
    """Each name's group, which is one object for all its members."""
    groups: dict[str, set[str]] = {}
    for tied in ties:
        found = [groups.setdefault(name, {name}) for name in tied]
        largest = max(found, key=len, default=set())
        for other in found:
            if other is not largest:
                largest |= other
                groups.update(dict.fromkeys(other, largest))
    return groups

"""Decide which thing in one build is which in another, without their sources."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from irforge.names import without_parameters

from .sites import Group, Site

T = TypeVar("T")

# How far an alignment may stray beyond what the difference in length forces.
_SLACK = 32


def pair_up(
    old: Iterable[T], new: Iterable[T], keys: Iterable[Callable[[T], Hashable]]
) -> Iterator[tuple[T, T]]:
    """Tries ever looser keys on what is left, and pairs items that alone have a key's value."""
    for key in keys:
        sides: dict[Hashable, tuple[list[T], list[T]]] = defaultdict(lambda: ([], []))
        for side, items in enumerate((old, new)):
            for item in items:
                sides[key(item)][side].append(item)
        old, new = [], []
        for olds, news in sides.values():
            if len(olds) == len(news) == 1:
                yield olds[0], news[0]
            else:
                old += olds
                new += news
        if not old or not new:
            return


def pair_groups(
    old: Iterable[Group],
    new: dict[Group, list[Site]],
    inlined_loops: dict[Group, list[Site]],
    readable: Callable[[str], str],
) -> dict[Group, tuple[Group, list[Site]]]:
    """For each old group that lives on: the new one, and its sites."""

    def despite_new_signatures(group: Group) -> Hashable:
        return group.file, *(name and without_parameters(readable(name)) for name in group[1:])

    keys: list[Callable[[Group], Hashable]] = [tuple, despite_new_signatures]
    # A function that is now inlined everywhere lives on in its callers.
    pairs = {group: group for group in old if group in inlined_loops}
    pairs.update(pair_up(old, new, keys))
    sites = inlined_loops | new
    return {before: (after, sites[after]) for before, after in pairs.items()}


def align(old: list[Site], new: list[Site]) -> Iterator[tuple[Site, Site]]:
    """The pairing that keeps both orders and has the most likeness (Needleman and Wunsch)."""
    below, above = max(len(old) - len(new), 0) + _SLACK, max(len(new) - len(old), 0) + _SLACK
    best: dict[tuple[int, int], int] = {}
    for i, before in enumerate(old):
        for j in range(max(i - below, 0), min(i + above + 1, len(new))):
            paired = best.get((i - 1, j - 1), 0) + _likeness(before, new[j])
            best[i, j] = max(paired, best.get((i - 1, j), 0), best.get((i, j - 1), 0))
    i, j = len(old) - 1, len(new) - 1
    while i >= 0 and j >= 0:
        if best[i, j] == best.get((i - 1, j)):
            i -= 1
        elif best[i, j] == best.get((i, j - 1)):
            j -= 1
        else:
            yield old[i], new[j]
            i, j = i - 1, j - 1


def _likeness(old: Site, new: Site) -> int:
    """Two changed outcomes outweigh one kept, so a gain beside a loss is not taken for a move.

    Lines only break ties, because they move.
    """
    if old.passed and new.passed:
        outcome = 60
    elif old.passed or new.passed:
        outcome = 40
    elif _obstacles(old) == _obstacles(new):
        outcome = 70
    else:
        outcome = 50 if {r.name for r in old.reasons} == {r.name for r in new.reasons} else 5
    return outcome + 10 * (old.place.column == new.place.column) + (old.place[1:] == new.place[1:])


def _obstacles(site: Site) -> set[tuple[str, int]]:
    return {(reason.name, reason.place.column - site.place.column) for reason in site.reasons}

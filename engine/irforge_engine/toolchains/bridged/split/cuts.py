"""Where the parts begin and end.

Definitions that must or should share a part form a cluster. Clusters stand in order of their names,
or of their source lines where those are known, so neighbours tend to import the same helpers. A
range that is too heavy is cut before the name with the lowest hash, and so on in both halves. A
function that grows, appears or goes then moves only cuts near it. No cut is made close to a range's
end if that can be helped, since a small part is mostly imports.
"""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import NamedTuple

from .graph import Linkage, Symbol
from .names import digest
from .roles import Roles
from .ties import Ties

PART_LOAD = 6000
"""About a quarter of a second at `-O2`. Smaller parts would spend too much on their imports."""
_SMALLEST_SHARE = 1 / 3
_MOST_PARTS = 1000


class Homes(NamedTuple):
    anchor: list[Symbol]
    others: list[list[Symbol]]


def choose(ties: Ties, roles: Roles) -> Homes:
    anchor, clusters = _clusters(ties, roles)
    ranks = [digest(leader.name) for leader in clusters]
    members = list(clusters.values())
    loads = [0, *accumulate(sum(roles.load[each] for each in cluster) for cluster in members)]
    limit = PART_LOAD
    while len(ranges := _ranges(ranks, loads, limit)) > _MOST_PARTS:
        limit *= 2
    others = [[each for cluster in members[start:end] for each in cluster] for start, end in ranges]
    return Homes(anchor, [sorted(part, key=_place) for part in others if part])


def _place(symbol: Symbol) -> tuple[tuple[str, int], str]:
    """Shifting lines keeps this order. Where parts hold real lines, it spares those above."""
    return symbol.value.source_line or ("", 0), symbol.name


def _clusters(ties: Ties, roles: Roles) -> tuple[list[Symbol], dict[Symbol, list[Symbol]]]:
    """The anchor, and in order each other cluster by its leader."""
    housed = [
        each
        for each in ties.live
        if each.defined
        and each not in roles.copied
        and each.linkage != Linkage.AVAILABLE_EXTERNALLY
    ]
    cluster_of = {each: [each] for each in housed}
    for group in [list(ties.anchored), *ties.groups, *roles.followers.items()]:
        distinct = {id(found): found for each in group if (found := cluster_of.get(each))}
        if len(distinct) > 1:
            largest, *rest = sorted(distinct.values(), key=len, reverse=True)
            for cluster in rest:
                largest += cluster
                cluster_of.update(dict.fromkeys(cluster, largest))
    anchor = next((cluster_of[each] for each in ties.anchored if each in cluster_of), [])
    clusters: dict[int, Symbol] = {}
    for symbol in sorted((each for each in housed if each not in roles.followers), key=_place):
        if cluster_of[symbol] is not anchor:
            clusters.setdefault(id(cluster_of[symbol]), symbol)
    return (
        [each for each in housed if cluster_of[each] is anchor],
        {leader: cluster_of[leader] for leader in clusters.values()},
    )


def _ranges(ranks: list[str], loads: list[int], limit: int) -> list[tuple[int, int]]:
    """`loads` are running totals."""
    done, pending = [], [(0, len(ranks))]
    while pending:
        start, end = pending.pop()
        if end - start < 2 or loads[end] - loads[start] <= limit:
            done.append((start, end))
        else:
            margin = limit * _SMALLEST_SHARE
            first = bisect_left(loads, loads[start] + margin, start + 1, end)
            last = bisect_right(loads, loads[end] - margin, start + 1, end)
            cut = min(range(first, last) or range(start + 1, end), key=ranks.__getitem__)
            pending += [(cut, end), (start, cut)]
    return done

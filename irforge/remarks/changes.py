"""The remarks that one compile of a source has, and another compile of it lacks."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import cache

from irforge.names import of_symbol

from .matching import align, pair_groups, pair_up
from .records import VECTORIZER, Place, Remark
from .sites import Site, find_sites, inlined_loops, is_on_a_call
from .verdicts import with_reasons


def only_in(these: list[Remark], others: list[Remark]) -> list[Remark]:
    """A remark tells what became of a loop, a call or other code, whatever the costs and lines."""
    ours, theirs = find_sites(these), find_sites(others)
    # Inlining in another order decides on the same call in another function.
    anywhere = {
        (group.callee, site.place, _outcome(site))
        for group, sites in theirs.items()
        for site in sites
        if site.place.line
    }
    theirs_by_group = pair_groups(ours, theirs, inlined_loops(others, theirs), cache(of_symbol))
    changed: list[Remark] = []
    for group, sites in ours.items():
        _, counterparts = theirs_by_group.get(group, (group, []))
        for site, other in _counterparts(sites, counterparts):
            if other:
                same = _outcome(site) == _outcome(other)
            else:
                same = (group.callee, site.place, _outcome(site)) in anywhere
            if not same:
                changed += with_reasons(site.story)
    our_rest, their_rest = _other_sites(these), _other_sites(others)
    for key, sites in our_rest.items():
        for site, other in _counterparts(sites, their_rest.get(key, [])):
            changed += [] if other else site.story
    return changed


def _other_sites(remarks: list[Remark]) -> dict[Hashable, list[Site]]:
    """Where each function got each sort of remark, but for the verdicts on loops and calls."""
    sorts: dict[Hashable, dict[Place, Site]] = defaultdict(dict)
    for each in remarks:
        if not (each.pass_name == VECTORIZER or is_on_a_call(each) or each.is_statistic):
            sites = sorts[each.function, each.pass_name, each.kind, each.name]
            sites.setdefault(each.place, Site(each.place)).story.append(each)
    return {sort: [sites[at] for at in sorted(sites)] for sort, sites in sorts.items()}


def _outcome(site: Site) -> bool:
    return bool(site.passed)


def _counterparts(ours: list[Site], theirs: list[Site]) -> Iterator[tuple[Site, Site | None]]:
    """The source is the same, so equal places pair first."""
    pairs = dict(pair_up(ours, theirs, [lambda site: site.place]))
    taken = set(pairs.values())
    pairs.update(align([s for s in ours if s not in pairs], [s for s in theirs if s not in taken]))
    return ((site, pairs.get(site)) for site in ours)

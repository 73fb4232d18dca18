"""What became of each loop and each call of one compile."""

from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from .records import INLINER, NOWHERE, Place, Remark
from .verdicts import loop_stories


class Group(NamedTuple):
    """A function's loops from one file, or its calls there to one callee."""

    file: str
    function: str
    callee: str | None


@dataclass(slots=True, eq=False)
class Site:
    """A loop or call in the source. Inlining can leave several copies of it in one function."""

    place: Place
    passed: int = 0
    missed: int = 0
    hot: bool = False
    reasons: list[Remark] = field(default_factory=list)
    story: list[Remark] = field(default_factory=list)
    """The remarks on its success, or else those on its last refusal."""


def is_on_a_call(remark: Remark) -> bool:
    is_verdict = remark.pass_name == INLINER and remark.kind in ("passed", "missed")
    return is_verdict and remark.callee is not None


def find_sites(remarks: list[Remark]) -> dict[Group, list[Site]]:
    """Each group's sites are in the order of the source."""
    groups: dict[Group, dict[tuple[Place, int], Site]] = defaultdict(dict)

    def site_of(remark: Remark, callee: str | None = None) -> Site:
        sites = groups[Group(remark.place.file, remark.function, callee)]
        # Without locations, only their order tells sites apart.
        key = remark.place, len(sites) if remark.place == NOWHERE else 0
        return sites.setdefault(key, Site(remark.place))

    for remark in filter(is_on_a_call, remarks):
        _note_call(site_of(remark, remark.callee), remark)
    for story in loop_stories(remarks):
        _note_loop(site_of(story[-1]), story)
    ordered = {group: [sites[key] for key in sorted(sites)] for group, sites in groups.items()}
    _spread_heat(ordered)
    return ordered


def _spread_heat(groups: dict[Group, list[Site]]) -> None:
    """A call is hot too if inlining copied it to a hot place."""
    calls = [(group, site) for group, sites in groups.items() if group.callee for site in sites]
    hot_copies = {(group.callee, site.place) for group, site in calls if site.hot}
    inlined: dict[str | None, list[str | None]] = defaultdict(list)
    for group, site in calls:
        if site.passed:
            inlined[group.function].append(group.callee)
    pending = [group.callee for group, site in calls if site.passed and site.hot]
    hot_functions = set(pending)
    while pending:
        callees = inlined.pop(pending.pop(), [])
        hot_functions.update(callees)
        pending += callees
    for group, site in calls:
        # The inliner is silent on copies of a call that has no definition.
        if site.place.line and all(reason.name != "NoDefinition" for reason in site.reasons):
            site.hot = (group.callee, site.place) in hot_copies
        else:
            site.hot |= group.function in hot_functions


def inlined_loops(
    remarks: list[Remark], groups: dict[Group, list[Site]]
) -> dict[Group, list[Site]]:
    """Loops that inlining copied into callers, under the function that they were written in."""
    functions = {
        arg.place: arg.value
        for remark in remarks
        for arg in remark.args
        if arg.key in ("Callee", "Caller") and arg.place.line
    }
    starts = sorted(functions)
    copies: dict[Group, dict[Place, Site]] = defaultdict(dict)
    for group, sites in groups.items():
        for site in sites if group.callee is None else ():
            after = bisect(starts, site.place)
            start = starts[after - 1] if after else NOWHERE
            if start.line and start.file == group.file and functions[start] != group.function:
                origin = copies[group._replace(function=functions[start])]
                if site.passed or site.place not in origin:
                    origin[site.place] = site
    return {group: [sites[at] for at in sorted(sites)] for group, sites in copies.items()}


def _note_call(site: Site, remark: Remark) -> None:
    site.hot |= remark.hot is not False  # Remarks that do not say must not pass the gate.
    if remark.kind == "passed" or not site.passed:
        site.story = [remark]
    if remark.kind == "passed":
        # The inliner returns to calls that it has refused.
        site.passed, site.missed, site.reasons = site.passed + 1, 0, []
    else:
        site.missed += 1
        site.reasons = [remark]


def _note_loop(site: Site, remarks: list[Remark]) -> None:
    site.hot = True
    if remarks[-1].name == "Vectorized" or not site.passed:
        site.story = remarks
    if remarks[-1].name == "Vectorized":
        site.passed += 1
    else:
        site.missed += 1
        site.reasons = [each for each in remarks if each.name != "MissedDetails"] or remarks

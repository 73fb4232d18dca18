"""Find the loops that stopped vectorizing and the calls that stopped inlining.

A regression needs a site that succeeded in the old build and was refused in the new one. Deleted
code leaves no refusal, so it never counts. Compiles, then files, then functions are paired by
name, and the sites within a function by their order.
"""

from collections.abc import Hashable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from irforge.names import demangle
from irforge.remarks.matching import align, pair_groups, pair_up
from irforge.remarks.records import INLINER, NOWHERE, VECTORIZER, Argument, Remark
from irforge.remarks.sites import Group, Site, find_sites, inlined_loops
from irforge_cli.failure import CommandError

from .saved import Unit, read_units
from .unseen import find_unseen

# Builds lie in different folders, so paths are compared by their last parts.
_DEPTHS = range(12, 0, -1)


class Compile(NamedTuple):
    unit: Unit
    groups: dict[Group, list[Site]]
    inlined_loops: dict[Group, list[Site]]


class Unseen(NamedTuple):
    """A source that the new build has no remarks for, and the old files that held its sites."""

    source: str
    files: set[str]


class Comparison(NamedTuple):
    regressions: list[Unit]
    unseen: list[Unseen]
    compared: int
    unmatched: int


def compare(old_path: Path, new_path: Path) -> Comparison:
    """Regressions are remarks of the new build. The counts are of the old build's successes."""
    old, new = _read(old_path), _read(new_path)
    if len(old) == len(new) == 1:
        pairs = [(old[0], new[0])]
    else:
        keys = [partial(_compile_key, s, o) for s in _DEPTHS for o in (*_DEPTHS, 0)]
        pairs = list(pair_up(old, new, keys))
    if not pairs:
        raise CommandError(f"{old_path} and {new_path} have no source file in common")
    readable = demangle(
        name for each in old + new for group in each.groups for name in group[1:] if name
    )
    regressions, compared = [], 0
    for before, after in pairs:
        found = []
        for group, was, now in _paired_sites(before, after, readable):
            compared += bool(was.passed)
            if now.passed < was.passed and now.missed > was.missed:
                found.append(_regression(group, now))
        regressions.append(after.unit._replace(remarks=found))
    total = sum(bool(s.passed) for each in old for sites in each.groups.values() for s in sites)
    # Two files that the user named are the whole of both builds.
    unseen = _unseen(old, new, pairs) if old_path.is_dir() or new_path.is_dir() else []
    return Comparison(regressions, unseen, compared, total - compared)


def _unseen(
    old: list[Compile], new: list[Compile], pairs: list[tuple[Compile, Compile]]
) -> list[Unseen]:
    files = {each.unit.output: {group.file for group in each.groups} for each in old}
    found = find_unseen(
        [each.unit for each in old],
        [each.unit for each in new],
        [(before.unit, after.unit) for before, after in pairs],
    )
    return [Unseen(source, files[unit.output]) for unit, source in found]


def _read(path: Path) -> list[Compile]:
    compiles = []
    for unit in read_units([path], (VECTORIZER, INLINER)):
        groups = find_sites(unit.remarks)
        copies = inlined_loops(unit.remarks, groups)
        compiles.append(Compile(unit._replace(remarks=[]), groups, copies))
    return compiles


def _tail(depth: int, path: str) -> tuple[str, ...]:
    return tuple(path.split("/")[-depth:]) if depth else ()


def _compile_key(source_depth: int, output_depth: int, each: Compile) -> Hashable:
    return _tail(source_depth, each.unit.source), _tail(output_depth, each.unit.output)


def _paired_sites(
    old: Compile, new: Compile, readable: dict[str, str]
) -> Iterator[tuple[Group, Site, Site]]:
    old_files, new_files = ({group.file for group in each.groups} for each in (old, new))
    moved = dict(pair_up(old_files, new_files, [partial(_tail, n) for n in (*_DEPTHS, 0)]))
    olds = {
        group._replace(file=moved[group.file]): sites
        for group, sites in old.groups.items()
        if group.file in moved
    }
    pairs = pair_groups(olds, new.groups, new.inlined_loops, readable.__getitem__)
    for before, (after, sites) in pairs.items():
        if any(site.passed for site in olds[before]):
            for was, now in align(olds[before], sites):
                yield after, was, now


def _regression(group: Group, site: Site) -> Remark:
    start = []
    if group.callee is None:
        pass_name, name, what = VECTORIZER, "StoppedVectorizing", "loop stopped vectorizing"
    else:
        pass_name, name, what = INLINER, "StoppedInlining", "' stopped inlining"
        start = [
            Argument("String", "call to '", NOWHERE),
            Argument("Callee", group.callee, NOWHERE),
        ]
    reasons = (reason.message.removeprefix("loop not vectorized: ") for reason in site.reasons)
    args = (*start, Argument("String", f"{what}: {'; '.join(dict.fromkeys(reasons))}", site.place))
    message = "".join(arg.value for arg in args)
    return Remark(site.place, group.function, pass_name, "missed", name, message, args, site.hot)

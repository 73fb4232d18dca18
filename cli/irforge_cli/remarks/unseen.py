"""Find the sources that only the old build has remarks for, although they were not deleted.

The new build compiled them locally or not at all, so nothing is known of their losses.
"""

from collections.abc import Sequence
from pathlib import Path

from .saved import Unit


def find_unseen(
    old: Sequence[Unit], new: Sequence[Unit], pairs: Sequence[tuple[Unit, Unit]]
) -> list[tuple[Unit, str]]:
    """Each such compile of the old build, with the path of its source in the new tree."""
    pairs = [(a, b) for a, b in pairs if a.source and b.source]
    moves = {_move(a, b) for a, b in pairs}
    # Where the old tree still stands beside the new one, its files prove nothing.
    left_behind = {
        _move(a, b)[0]
        for a, b in pairs
        if a.source != b.source and a.directory != b.directory and Path(a.source).is_file()
    }
    trees_here = {_move(a, b) for a, b in pairs if Path(b.source).is_file()}
    paired = {(before.source, before.output) for before, _ in pairs}
    compiled = {Path(unit.source) for unit in new}

    unseen = []
    for unit in (unit for unit in old if unit.source):
        source = Path(unit.source)
        stale = not left_behind.isdisjoint(source.parents)
        places = {
            (before, after): after / source.relative_to(before)
            for before, after in sorted(moves, reverse=True)
            if before in source.parents and not (stale and before == after)
        }
        found = [path for path in places.values() if path.is_file()]
        if (unit.source, unit.output) in paired:
            # It was paired with a namesake from another folder.
            found = [path for path in found if path not in compiled]
        elif trees_here.isdisjoint(places):
            # Only the new tree can show that a file was deleted.
            found = [*places.values(), source]
        if found:
            unseen.append((unit, str(found[0])))
    return unseen


def _move(before: Unit, after: Unit) -> tuple[Path, Path]:
    """The outermost folders that stand for each other, given that these two sources do."""
    old, new = Path(before.source).parent, Path(after.source).parent
    while old.name and old.name == new.name:
        old, new = old.parent, new.parent
    return old, new

"""Why a compile missed the cache, in words."""

from typing import Any

from ..cc1 import steps as cc1
from ..cc1.steps import Steps

MOST_DIFFERENCES = 20
_MOST_SHOWN = 5


def miss(lookup: dict[str, Any], latest: dict[str, Any] | None, logs: list[list[str]]) -> str:
    """`logs` has what is untrue of each candidate's log, the newest first."""
    if logs:
        return _listed(min(logs, key=len)) or "the farm no longer has the result"
    if not latest:
        return "the farm has no earlier compile of this source"
    ours, theirs = _options(lookup["steps"]), _options(latest["steps"])
    found = [
        f"the {part} changed" for part in ("compiler", "source") if latest[part] != lookup[part]
    ]
    found += [
        f"IRFORGE_{part.upper()} changed"
        for part in ("remarks", "split")
        if latest.get(part, False) != lookup[part]
    ]
    if any((latest.get(part) or None) != lookup.get(part) for part in ("shrink", "trials")):
        found.append("IRFORGE_SHRINK changed")
    if "the compiler changed" not in found:  # Another driver passes other options anyway.
        found += [f"{option} was added" for option in ours if option not in theirs]
        found += [f"{option} was removed" for option in theirs if option not in ours]
    if not found and ours != theirs:
        return "the options are in another order"
    return _listed(found) or "the farm did not keep the last result"


def _options(steps: Steps) -> list[str]:
    return [
        name + (value or "") if name.endswith("=") else f"{name} {value or ''}".strip()
        for step in steps
        for name, value in cc1.read(step)
        if name not in ("-o", "-dependency-file")
    ]


def _listed(differences: list[str]) -> str:
    return "; ".join(differences[:_MOST_SHOWN] + ["and more"] * (len(differences) > _MOST_SHOWN))

"""Find the steps of a trace that added, changed or removed some code."""

import re
from collections.abc import Sequence
from typing import Any

from irforge.formats import snapshots
from irforge.models import TraceMatch, TraceMatches, TraceQuery
from irforge_farm.settings import MIB

MOST_BYTES = 256 * MIB
"""Of text that one search reads."""
_MOST_MATCHES = 5000
_MACHINE_BLOCK = re.compile(rb"^bb\.\d", re.M)
_DEFINITION = re.compile(rb"^define ", re.M)


def search(packed: bytes, steps: Sequence[dict[str, Any]], query: TraceQuery) -> TraceMatches:
    reader = snapshots.Reader(packed)
    matches: list[TraceMatch] = []
    spent = 0
    for index, step in enumerate(steps):
        if query.function not in (None, step["function"]):
            continue
        if max(spent, reader.inflated) > MOST_BYTES or len(matches) >= _MOST_MATCHES:
            return TraceMatches(matches=matches, stopped_at=index)
        before, after = reader.texts(index)
        spent += len(after)
        old, new = _sought_lines(before, query), _sought_lines(after, query)
        if old != new:
            lowered = _is_machine_code(after) and not _is_machine_code(before)
            match = TraceMatch(step=index, before=len(old), after=len(new), lowered=lowered)
            matches.append(match)
    return TraceMatches(matches=matches, stopped_at=None)


def _sought_lines(text: bytes, query: TraceQuery) -> list[bytes]:
    """Sorted, so that code which only moved is not a match."""
    sought = snapshots.line_mark(query.line) + b"\n" if query.line else (query.text or "").encode()
    lines, end = [], 0
    while (found := text.find(sought, end)) >= 0:
        start, end = text.rfind(b"\n", 0, found) + 1, text.find(b"\n", found) + 1 or len(text)
        line = snapshots.unmarked(text[start:end])
        if query.line or sought in line:  # A mark's digits are not code.
            lines.append(line)
    return sorted(lines)


def _is_machine_code(text: bytes) -> bool:
    return not _DEFINITION.search(text) and bool(_MACHINE_BLOCK.search(text))

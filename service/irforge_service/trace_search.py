"""Find the steps of a trace that added, changed or removed some code."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from irforge import names
from irforge.formats import snapshots
from irforge.models import TraceMatch, TraceMatches, TraceQuery
from irforge_farm.settings import MIB

MOST_BYTES = 256 * MIB
"""Of text that one search reads."""
_MOST_MATCHES = 5000
_MOST_LINES = 2_000_000
"""That are looked at one by one, which takes far longer than passing over them."""
_MOST_SYMBOLS = 5000
_SAMPLE_BYTES = 1000
_ONLY_DEMANGLED = re.compile(r"::|\w[(<]|~|operator")
"""A plain identifier is found in a mangled name as it is."""
_MACHINE_BLOCK = re.compile(rb"^bb\.\d", re.M)
_DEFINITION = re.compile(rb"^define ", re.M)


class _LimitError(Exception):
    pass


class _Seeker:
    def __init__(self, query: TraceQuery) -> None:
        self._mark = snapshots.line_mark(query.line or 0)
        self._text = query.text or ""
        self._name_of = cache(names.of_symbol)
        self._lines_left = _MOST_LINES

    def lines_in(self, text: bytes) -> Counter[bytes]:
        """Without their order, so that code which only moved is not a match."""
        if self._mark:
            return Counter(self._lines_with(self._mark + b"\n", text))
        sought = self._text.encode()
        # A mark's digits are not code.
        found = Counter(line for line in self._lines_with(sought, text) if sought in line)
        if _ONLY_DEMANGLED.search(self._text):
            for start in (b"_Z", b"_R", b"?"):
                found |= Counter(filter(self._reads_as_sought, self._lines_with(start, text)))
        return found

    def _lines_with(self, part: bytes, text: bytes) -> Iterator[bytes]:
        end = 0
        while (at := text.find(part, end)) >= 0:
            self._lines_left -= 1
            if self._lines_left < 0:
                raise _LimitError
            start, end = text.rfind(b"\n", 0, at) + 1, text.find(b"\n", at) + 1 or len(text)
            yield snapshots.unmarked(text[start:end])

    def _reads_as_sought(self, line: bytes) -> bool:
        """Quotes do not count, since a demangled name needs them and a mangled one may not."""
        readable = names.SYMBOL.sub(self._demangle, line.decode(errors="replace"))
        return self._text.replace('"', "") in readable.replace('"', "")

    def _demangle(self, symbol: re.Match[str]) -> str:
        if self._name_of.cache_info().currsize > _MOST_SYMBOLS:
            raise _LimitError
        return self._name_of(symbol[0])


def search(packed: snapshots.Packed, steps: Iterable[int], query: TraceQuery) -> TraceMatches:
    reader, seeker = snapshots.Reader(packed), _Seeker(query)
    matches: list[TraceMatch] = []
    spent = 0
    for index in steps:
        if max(spent, reader.inflated) > MOST_BYTES or len(matches) >= _MOST_MATCHES:
            return TraceMatches(matches=matches, stopped_at=index)
        before, after = reader.texts(index)
        spent += max(len(before), len(after))
        try:
            old, new = seeker.lines_in(before), seeker.lines_in(after)
        except _LimitError:
            return TraceMatches(matches=matches, stopped_at=index)
        if sample := next(iter(old - new or new - old), None):
            match = TraceMatch(
                step=index,
                before=old.total(),
                after=new.total(),
                sample=sample.strip()[:_SAMPLE_BYTES].decode(errors="ignore"),
                lowered=_is_machine_code(after) and not _is_machine_code(before),
            )
            matches.append(match)
    return TraceMatches(matches=matches, stopped_at=None)


def _is_machine_code(text: bytes) -> bool:
    return not _DEFINITION.search(text) and bool(_MACHINE_BLOCK.search(text))

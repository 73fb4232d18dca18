"""Fold the new selectors that can only ever have one value, as Ark's `gprop-optimize` does."""

from collections.abc import Iterator

from ...ir import Instruction, Value
from .derivation import uses_of
from .shapes import choices


def fold(selectors: list[Instruction]) -> dict[Value, Value]:
    """Moves their uses to that value and returns it for each. The caller erases them."""
    live = set(selectors)
    folded: dict[Value, Value] = {}
    for selector, value in list(_single_sources(selectors)):
        selector.replace_uses_with(value)
        folded[selector] = value
        live.remove(selector)
    # What is left may still merely repeat another selector, as an inner loop's base does.
    pending = selectors[::-1]
    while pending:
        selector = pending.pop()
        if selector in live and len(values := set(choices(selector)) - {selector}) == 1:
            pending += [user for user, _ in uses_of(selector)]
            folded[selector] = values.pop()
            selector.replace_uses_with(folded[selector])
            live.remove(selector)
    for each, value in reversed(folded.items()):
        folded[each] = folded.get(value, value)
    return folded


def _single_sources(selectors: list[Instruction]) -> Iterator[tuple[Instruction, Value]]:
    """Those that one value alone reaches, through any cycles. Two are as many as we need count."""
    sources: dict[Value, list[Value]] = {each: [] for each in selectors}
    pending = [(each, one) for each in selectors for one in choices(each) if one not in sources]
    while pending:
        selector, source = pending.pop()
        known = sources[selector]
        if len(known) < 2 and source not in known:
            known.append(source)
            pending += [(user, source) for user, _ in uses_of(selector) if user in sources]
    return ((each, sources[each][0]) for each in selectors if len(sources[each]) == 1)

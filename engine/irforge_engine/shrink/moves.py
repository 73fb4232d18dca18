"""The changes to a recipe that are worth a try, and what each is expected to save."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from irforge.models import Recipe

from ..toolchains.choices import FOR_FUNCTIONS
from .trials import Measurement

INLINE_ALL, INLINE_NONE = "inline-all-calls", "inline-no-calls"
INLINE_SOME, KEEP_SOME = "inline-call", "keep-call"
OF_INLINING = {
    INLINE_ALL: "Inline every call of a function, which then goes away.",
    INLINE_NONE: "Keep a function that -Oz inlines away.",
    INLINE_SOME: "Inline a call that -Oz keeps.",
    KEEP_SOME: "Keep a call that -Oz inlines.",
}
_CALL_BYTES, _FUNCTION_BYTES = 12, 30
"""Roughly what a call with its arguments takes, and a function's entry, exit and unwind table."""
_MOST_SINGLE_CALLS = 16
"""With more calls of one function in another, they are only changed together."""


class Move(NamedTuple):
    kind: str
    """A choice, which the move takes or gives up, or a key of `OF_INLINING`."""
    function: str
    """The one with that choice, or the callee."""
    calls: tuple[tuple[str, str], ...]
    """Callers, each with its new letters."""
    promise: float
    """The bytes that such a move saves on average."""

    @property
    def key(self) -> str:
        """It tells the moves of one function apart."""
        one_caller = self.kind in (INLINE_SOME, KEEP_SOME)
        return " ".join([self.kind, *self.calls[0]]) if one_caller else self.kind

    def reach(self, base: Measurement) -> frozenset[str]:
        """The functions whose sizes it changes, unless it sways the inliner elsewhere."""
        if self.kind in (INLINE_ALL, INLINE_NONE):
            return frozenset([self.function]).union(*(base.homes(name) for name, _ in self.calls))
        if self.calls:
            return base.homes(self.calls[0][0])
        if FOR_FUNCTIONS[self.kind].before_inlining:
            return base.homes(self.function)
        return frozenset([self.function])


def possible(base: Measurement) -> Iterator[Move]:
    for function, size in base.functions.items():
        for name in base.choices:
            if name in FOR_FUNCTIONS:
                yield Move(name, function, (), size * FOR_FUNCTIONS[name].per_mille / 1000)
    fixed = set(base.fixed)
    for callee, callers in base.callers.items():
        live = {name: calls for name, calls in callers.items() if base.homes(name)}
        live.pop(callee, None)
        yield from _of_callee(callee, live, base.functions.get(callee), callee in fixed)


def _of_callee(
    callee: str, callers: Mapping[str, str], size: int | None, fixed: bool
) -> Iterator[Move]:
    """`size` is None if the object has no such function."""
    letters = "".join(callers.values())
    kept, inlined = letters.count("n"), letters.count("y")
    if size is None:
        if inlined:
            yield Move(INLINE_NONE, callee, _all(callers, "n"), 0.5 * inlined)
        return
    if kept and not fixed:
        room = (kept * _CALL_BYTES + _FUNCTION_BYTES) / max(kept * size - size, 1)
        if room > 0.1:
            promise = min(room, 1) ** 2 * (kept + 2) * 4
            yield Move(INLINE_ALL, callee, _all(callers, "y"), promise)
    room = (_CALL_BYTES + _FUNCTION_BYTES) / max(size, 1)
    for caller, calls in callers.items():
        for changed, count in _changes(calls, "y", "n"):
            yield Move(KEEP_SOME, callee, ((caller, changed),), 2.0 * count)
        if room > 0.15 and (fixed or kept > 1):
            for changed, count in _changes(calls, "n", "y"):
                yield Move(INLINE_SOME, callee, ((caller, changed),), min(room, 1) ** 2 * count / 2)


def _all(callers: Iterable[str], letter: str) -> tuple[tuple[str, str], ...]:
    return tuple((caller, letter) for caller in callers)


def _changes(calls: str, old: str, new: str) -> Iterator[tuple[str, float]]:
    """All such calls at once, and then each alone, with how many calls' promise it has."""
    if old in calls:
        yield new, calls.count(old)
    if calls.count(old) > 1 and len(calls) <= _MOST_SINGLE_CALLS:
        for place, letter in enumerate(calls):
            if letter == old:
                yield calls[:place] + new + calls[place + 1 :], 0.3


def apply(recipe: Recipe, moves: Iterable[Move]) -> Recipe:
    functions, inlining = dict(recipe.functions), dict(recipe.inlining)
    for move in moves:
        for caller, letters in move.calls:
            inlining[caller] = inlining.get(caller, {}) | {move.function: letters}
        if not move.calls:
            functions[move.function] = _toggle(functions.get(move.function, ()), move.kind)
    functions = {function: chosen for function, chosen in functions.items() if chosen}
    return recipe.model_copy(update={"functions": functions, "inlining": inlining})


def _toggle(chosen: tuple[str, ...], name: str) -> tuple[str, ...]:
    """A choice takes the place of one that gives the same option another value."""
    if name in chosen:
        return tuple(each for each in chosen if each != name)
    options = FOR_FUNCTIONS[name].options.keys()
    return (*(each for each in chosen if options.isdisjoint(FOR_FUNCTIONS[each].options)), name)

"""Which globals must share a part, or the program would change.

The *anchor* is the part for all whose order or spelling matters: constructor lists, `llvm.used`,
named sections, and assembly that reaches beyond its own instructions. It keeps the module's order.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from .graph import DISCARDABLE, Linkage, Symbol, postorder

_WORD = re.compile(r"[\w.]+")
_WORD_WITH_DOLLARS = re.compile(r"[\w.$]+")
_QUOTED = re.compile(r'"([^"\n]+)"')
_ORDERLESS_CODE = re.compile(r"(\.text(\..*)?)?")
# A directive, an assignment, or a label that is neither a number nor made unique by LLVM.
_DEFINES_A_NAME = re.compile(
    r"(?:^|[;:])\s*(?:\.(?!(?:byte|inst|insn|long|word|p2align|balign|align)\b)"
    r"|[^\s;:=]+\s*=|(?!\d+\s*:)[^\s;:{]+\s*:)",
    re.M,
)


@dataclass
class Ties:
    live: list[Symbol] = field(default_factory=list)
    """In the module's order."""
    anchored: set[Symbol] = field(default_factory=set)
    spelled: set[Symbol] = field(default_factory=set)
    """Assembly names these, so they keep their names."""
    groups: list[list[Symbol]] = field(default_factory=list)
    pinned: set[Symbol] = field(default_factory=set)
    """No other part may hold even a copy of these."""


def find(symbols: list[Symbol], module_assembly: str) -> Ties:
    """Also fills in `users`."""
    ties = Ties()
    texts = {text for symbol in symbols for text in symbol.assembly}
    words = _words([module_assembly, *texts])
    ties.spelled = {each for each in symbols if each.name.removeprefix("\1") in words}

    comdats: dict[str, list[Symbol]] = defaultdict(list)
    for symbol in symbols:
        if symbol.defined and (comdat := symbol.value.comdat):
            comdats[comdat[0]].append(symbol)
    ties.groups = [members for members in comdats.values() if len(members) > 1]
    ties.live = _live(symbols, ties)

    for symbol in ties.live:
        if symbol.defined:
            _tie(symbol, ties)
    if module_assembly.strip() or ties.spelled or any(map(_DEFINES_A_NAME.search, texts)):
        entangled = [each for each in ties.live if any(each.assembly)]
        for symbol in ties.spelled:
            entangled += [symbol, *symbol.users]
        ties.anchored.update(entangled)
        ties.pinned.update(entangled)
    return ties


def _words(texts: Iterable[str]) -> set[str]:
    patterns = (_WORD, _WORD_WITH_DOLLARS, _QUOTED)
    return {word for text in texts for pattern in patterns for word in pattern.findall(text)}


def _live(symbols: list[Symbol], ties: Ties) -> list[Symbol]:
    comdat_of = {member: members for members in ties.groups for member in members}
    roots = [
        each
        for each in symbols
        if each in ties.spelled
        or (each.defined and (each.linkage not in DISCARDABLE or _in_linker_set(each)))
    ]

    def successors(symbol: Symbol) -> list[Symbol]:
        references = symbol.references
        for target in references:
            target.users.append(symbol)
        return [*references, *comdat_of.get(symbol, ())]

    live = set(postorder(roots, successors))
    ties.groups = [members for members in ties.groups if members[0] in live]
    return [each for each in symbols if each in live]


def _in_linker_set(symbol: Symbol) -> bool:
    return symbol.is_variable and bool(symbol.value.section)


def _run_or_read(symbol: Symbol) -> list[Symbol]:
    return [to for to in symbol.references if to.defined and (to in symbol.calls or to.is_variable)]


def _tie(symbol: Symbol, ties: Ties) -> None:
    if symbol.linkage == Linkage.APPENDING:
        # A constructor that belongs to a comdat is emitted only where that comdat is.
        ties.anchored.update([symbol, *symbol.references])
    elif _in_linker_set(symbol) or not _ORDERLESS_CODE.fullmatch(symbol.value.section):
        ties.anchored.add(symbol)
    if symbol.value.is_ifunc:
        # The resolver runs before calls between exported functions work, so may rely on inlining.
        ties.groups.append(list(postorder(symbol.references, _run_or_read)))
    if symbol.labels:
        ties.groups.append([symbol, *symbol.labels])
        ties.pinned.update(ties.groups[-1])
    if not (symbol.is_function or symbol.is_variable):
        ties.groups.append([symbol, *symbol.references])
        if not symbol.value.value_type.is_function:
            # Seen from another part, it and its aliasee would be two variables that cannot overlap.
            ties.groups.append([symbol, *symbol.users])
            ties.pinned.update(symbol.users)

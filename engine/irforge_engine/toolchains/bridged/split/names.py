"""Names for local symbols that do not depend on what else the module holds.

Front ends number them in order (`.str.12`, `@3`), so one new string renames all later ones. Here
a literal is named after its content, and any other after the first symbol that refers to it.
"""

import re
from collections import Counter
from hashlib import sha256

from irforge_passes.bridge import llvm

from .graph import Symbol
from .ties import Ties

_NUMBER = re.compile(r"(?:\.\d+)+$")


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:12]


def stabilize(ties: Ties, literals: set[Symbol]) -> None:
    """Changes only `Symbol.name`."""
    local = [each for each in ties.live if each.is_local and each not in ties.spelled]
    stems = {each: _NUMBER.sub("", each.name) for each in local}
    numbered = {stem for each, stem in stems.items() if stem != each.name} | {"", ".str"}
    unnamed = {each: stem for each, stem in stems.items() if stem in numbered}
    named = sorted((each for each in ties.live if each not in unnamed), key=lambda each: each.name)
    taken = {each.name for each in named}

    def give(symbol: Symbol, *identity: object) -> None:
        stem = unnamed.pop(symbol)
        while (name := f"{stem}.{digest(*identity)}") in taken:
            identity = (name,)
        symbol.name = name
        taken.add(name)

    for symbol in [each for each in unnamed if each in literals]:
        variable = symbol.value
        assert isinstance(variable, llvm.GlobalVariable)
        give(symbol, variable.numbers, str(variable.value_type), variable.alignment)
    for referrer in named:  # Which grows.
        seen = Counter[str]()
        for symbol in referrer.references:
            if symbol in unnamed:
                seen[stem := unnamed[symbol]] += 1
                give(symbol, referrer.name, seen[stem])
                named.append(symbol)
    for symbol in list(unnamed):  # Only a section or a comdat keeps these alive.
        give(symbol, symbol.name)

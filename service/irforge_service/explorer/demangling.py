"""The filter `demangle`."""

import re

from irforge import names
from irforge_farm.settings import MIB

_MOST_SYMBOLS = 20_000
_MOST_SPELT_BYTES = 16 * MIB


class Speller:
    """Demangles the words of one answer, until that has cost all that an answer may."""

    def __init__(self, demangle: bool) -> None:
        self._known: dict[str, str] = {}
        self._bytes_left = _MOST_SPELT_BYTES if demangle else 0

    def spell(self, word: str) -> str:
        return names.SYMBOL.sub(self._name, word) if self._bytes_left > 0 else word

    def _name(self, found: re.Match[str]) -> str:
        symbol = found[0]
        if symbol not in self._known and len(self._known) < _MOST_SYMBOLS:
            self._known[symbol] = names.of_symbol(symbol)
        name = self._known.get(symbol, symbol) if self._bytes_left > 0 else symbol
        self._bytes_left -= len(name)
        return name

"""Turn the linker's names for C++ and Rust into the names of the source.

Symbols are untrusted, so the demangler is one in pure Python, with limits on its depth and output.
"""

import re
from collections.abc import Iterable

import demangle as demangler

LONGEST_NAME = 8192
SYMBOL = re.compile(
    r"(?:(?<!\w)|(?<=\.L))_?"
    r"(?:_ZN(?:(?!_ZN)[\w$.]){1,4096}?17h[0-9a-f]{16}E|_[ZR][\w$]+)"  # Old Rust names have dots.
    r"|(?<![\w?$])\?[\w?$]+@[\w?@$]+",
    re.ASCII,
)
"""Without a suffix such as `.cold`. The playground's `state/names.ts` finds the same."""

_SCHEMES = ("rust", "itanium", "msvc")
_LIMITS = demangler.Limits(
    max_depth=64, max_output=LONGEST_NAME, max_substitutions=1024, max_input=4096
)


def of_symbol(symbol: str) -> str:
    """The symbol itself if it is not mangled, or is beyond the limits."""
    try:
        return demangler.demangle_strict(symbol, language=_SCHEMES, limits=_LIMITS)
    except demangler.DemanglingError:
        return symbol


def demangle(texts: Iterable[str]) -> dict[str, str]:
    """Maps each text to its readable form."""
    distinct = set(texts)
    symbols = {symbol for text in distinct for symbol in SYMBOL.findall(text)}
    readable = {symbol: of_symbol(symbol) for symbol in symbols}
    return {text: SYMBOL.sub(lambda symbol: readable[symbol[0]], text) for text in distinct}


def without_parameters(name: str) -> str:
    """`ns::f(int) const` is `ns::f`."""
    depth = 0
    for position in range(name.rfind(")"), -1, -1):
        depth += {")": 1, "(": -1}.get(name[position], 0)
        if depth == 0:
            return name[:position]
    return name

"""How many bytes an object takes, and which function takes them."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from itertools import pairwise

from irforge_passes.bridge import llvm

from ..interface import Json
from .recipes import can_name
from .split.graph import DISCARDABLE

_OF_A_FUNCTION = re.compile(
    r"\.(?:rodata(?:\.\.Lswitch\.table)?|gcc_except_table|ARM\.ex(?:idx|tab)\.text)\.(.+?)(\.\d+)?"
)
"""Its jump, lookup and exception tables."""


def measure(content: bytes, unit: llvm.Module) -> Json:
    """`content` is the module's object. With a section for each function, its tables count too."""
    defined = [f for f in unit.functions if not f.is_declaration and can_name(f.name)]
    names = {function.name for function in defined}
    file = llvm.Object(content)
    sections = file.sections()
    sizes = Counter[str]()
    places: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for symbol, section, offset, size in sorted(file.functions(), key=lambda each: each[2]):
        if name := _own_name(symbol, names):
            sizes[name] = size
            places[section].append((offset, name))
    for _, section_name, size in sections:
        if (table := _OF_A_FUNCTION.fullmatch(section_name)) and table[1] in sizes:
            sizes[table[1]] += size

    unwinding = {index: size for index, name, size in sections if name == ".eh_frame"}
    entries: list[tuple[int, str]] = []
    users: dict[str, set[str]] = {symbol: set() for symbol in file.imports() if symbol}
    for section, offset, symbol, target in file.relocations():
        if section in unwinding:
            if len(places.get(target, ())) == 1:
                entries.append((offset, places[target][0][1]))
        elif symbol in users and (functions := places.get(section)):
            at = bisect_right(functions, offset, key=lambda each: each[0])
            users[symbol].add(functions[max(at - 1, 0)][1])
    # Each entry has the address of its function after two words.
    ends = [(size + 8, "") for size in unwinding.values()]
    for (start, name), (end, _) in pairwise([*sorted(entries), *ends]):
        sizes[name] += end - start
    return {
        "total": sum(size for _, _, size in sections),
        "functions": dict(sizes),
        "fixed": [f.name for f in defined if f.linkage not in DISCARDABLE or _is_pointed_to(f)],
        "imports": {symbol: sorted(functions) for symbol, functions in users.items()},
    }


def _own_name(symbol: str, names: set[str]) -> str | None:
    """Some formats put an underscore before each name."""
    return next((name for name in (symbol, symbol.removeprefix("_")) if name in names), None)


def _is_pointed_to(function: llvm.Function) -> bool:
    return not all(isinstance(u, llvm.Call) and u.target is function for u in function.users)

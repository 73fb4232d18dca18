"""Whether constructors keep their order.

LLVM runs at compile time those that it can, even ahead of an earlier one that it cannot. The anchor
lacks most bodies, so it may leave behind a constructor that the whole module would have run first.
"""

from irforge_passes.bridge import llvm

from .graph import LOCAL, Linkage, Symbol
from .refusals import WholeError


def check(live: list[Symbol], seen_by_anchor: list[Symbol]) -> None:
    table = next((each for each in live if each.name == "llvm.global_ctors"), None)
    functions = [each for each in table.addresses if each.is_function] if table else []
    exposed = [each for each in seen_by_anchor if _has_known_start(each)]
    if len(functions) < 2 or not exposed:
        return
    twice = _reached_twice(functions)
    for symbol in exposed:
        if symbol in twice:
            raise WholeError(f"'{symbol.name[:200]}' may depend on the order of constructors")


def _has_known_start(symbol: Symbol) -> bool:
    mutable = isinstance(symbol.value, llvm.GlobalVariable) and not symbol.value.is_constant
    return mutable and symbol.linkage in (*LOCAL, Linkage.EXTERNAL)


def _reached_twice(roots: list[Symbol]) -> set[Symbol]:
    first: dict[Symbol, Symbol] = {}
    twice: set[Symbol] = set()
    for root in roots:
        pending = [root]
        while pending:
            symbol = pending.pop()
            if symbol in twice or first.get(symbol) is root:
                continue
            if first.setdefault(symbol, root) is not root:
                twice.add(symbol)
            pending += symbol.references
    return twice

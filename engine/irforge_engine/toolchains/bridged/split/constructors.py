"""Whether constructors do the same as in the whole module.

LLVM runs at compile time those that it can, even ahead of an earlier one of the same priority that
it cannot. The anchor lacks most bodies and variables, so it makes other choices than the whole.
"""

from collections import defaultdict

from irforge_passes.bridge import llvm

from .graph import LOCAL, Linkage, Symbol, postorder
from .refusals import WholeError
from .routines import Routines


def check(live: list[Symbol], seen_by_anchor: list[Symbol], routines: Routines) -> None:
    table = next((each for each in live if each.name == "llvm.global_ctors"), None)
    if not table:
        return
    functions = [each for each in table.addresses if each.is_function]
    contested = _reached_twice(functions).intersection(seen_by_anchor)
    for peers in _by_priority(table):
        runnable = [each for each in peers if not _must_wait_for_start_up(each, routines)]
        reached = set(postorder(runnable, lambda each: each.references))
        contested |= _reached_twice(peers) & reached
        _check_aliases([each for each in live if each in reached])
        if runnable != peers:
            break  # LLVM leaves all later priorities alone.
    for symbol in live:
        if symbol in contested and _has_known_start(symbol):
            raise WholeError(f"'{symbol.name[:200]}' may depend on the order of constructors")


def _by_priority(table: Symbol) -> list[list[Symbol]]:
    symbols = {each.value: each for each in table.addresses}
    groups = defaultdict(list)
    for array in table.value.operands:
        for entry in array.operands:
            match entry.operands:
                case [llvm.ConstantInt() as priority, llvm.Global() as function, *_]:
                    groups[priority.unsigned].append(symbols[function])
    return [groups[priority] for priority in sorted(groups)]


def _must_wait_for_start_up(constructor: Symbol, routines: Routines) -> bool:
    """It is sure to call a function of which LLVM knows nothing."""
    function = constructor.value
    if not (isinstance(function, llvm.Function) and constructor.defined):
        return True
    callees = [each.callee for each in function.entry.instructions if isinstance(each, llvm.Call)]
    return any(
        callee.is_declaration
        and callee.value_type.parts[0].is_void
        and not (callee.name.startswith("llvm.") or callee.name in routines)
        and not callee.has_attribute("memory")
        for callee in filter(None, callees)
    )


def _check_aliases(reached: list[Symbol]) -> None:
    """At compile time, LLVM calls through an alias even if the linker may replace it."""
    for symbol in reached:
        if symbol.value.is_interposable and not (symbol.is_function or symbol.is_variable):
            raise WholeError(f"a constructor reaches the weak alias '{symbol.name[:200]}'")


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

"""A module's globals, and which refer to which."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from irforge_passes.bridge import llvm

Linkage = llvm.Linkage
LOCAL = (Linkage.INTERNAL, Linkage.PRIVATE)
DISCARDABLE = (*LOCAL, Linkage.LINKONCE, Linkage.LINKONCE_ODR, Linkage.AVAILABLE_EXTERNALLY)

# A function's size is about the number of instructions that LLVM's inliner will count in it.
_FREE = ("slot", "jump", "offset", "marker", "alloca", "phi", "ret", "unreachable", "extractvalue")
_CASTS = ("zext", "trunc", "bitcast", "ptrtoint", "inttoptr")
_WEIGHTS = dict.fromkeys(_FREE + _CASTS, 0) | {"call": 4, "invoke": 5, "other": 1}


@dataclass(eq=False, slots=True)
class Symbol:
    value: llvm.Global
    name: str
    linkage: Linkage
    defined: bool
    size: int = 1
    calls: "dict[Symbol, int]" = field(default_factory=dict)
    """With the number of call sites."""
    addresses: "list[Symbol]" = field(default_factory=list)
    labels: "list[Symbol]" = field(default_factory=list)
    """The functions whose block addresses it holds."""
    assembly: list[str] = field(default_factory=list)
    users: "list[Symbol]" = field(default_factory=list)
    """Only those that are live."""

    @property
    def is_local(self) -> bool:
        return self.linkage in LOCAL

    @property
    def is_function(self) -> bool:
        return isinstance(self.value, llvm.Function)

    @property
    def is_variable(self) -> bool:
        return isinstance(self.value, llvm.GlobalVariable)

    @property
    def references(self) -> "dict[Symbol, None]":
        return dict.fromkeys([*self.calls, *self.addresses, *self.labels])


def read(unit: llvm.Module) -> list[Symbol]:
    """In the module's order."""
    symbols = {g: Symbol(g, g.name, g.linkage, not g.is_declaration) for g in unit.globals}
    for function, size in zip(unit.functions, unit.weigh(_WEIGHTS), strict=True):
        symbols[function].size = size + 1
    for symbol in symbols.values():
        if symbol.defined:
            calls, addresses, labels = symbol.value.references()
            for callee, count in calls.items():
                if isinstance(callee, llvm.Global):
                    symbol.calls[symbols[callee]] = count
                elif isinstance(callee, llvm.InlineAsm):
                    symbol.assembly.append(callee.text)
            symbol.addresses = [symbols[each] for each in addresses]
            symbol.labels = [symbols[each] for each in labels]
    return list(symbols.values())


def postorder(
    roots: Iterable[Symbol], successors: Callable[[Symbol], Iterable[Symbol]]
) -> Iterator[Symbol]:
    """All that the roots reach, each after its successors unless they lead back to it."""
    seen: set[Symbol] = set()
    path: list[Symbol] = []
    pending = [iter(roots)]
    while pending:
        for symbol in pending[-1]:
            if symbol not in seen:
                seen.add(symbol)
                path.append(symbol)
                pending.append(iter(successors(symbol)))
                break
        else:
            pending.pop()
            if path:
                yield path.pop()

"""A module's globals, and which refer to which."""

from collections.abc import Callable, Iterable, Iterator

from irforge_passes.bridge import llvm

Linkage = llvm.Linkage
LOCAL = (Linkage.INTERNAL, Linkage.PRIVATE)
DISCARDABLE = (*LOCAL, Linkage.LINKONCE, Linkage.LINKONCE_ODR, Linkage.AVAILABLE_EXTERNALLY)

# A function's size is about the number of instructions that LLVM's inliner will count in it.
_FREE = ("slot", "jump", "offset", "marker", "alloca", "phi", "ret", "unreachable", "extractvalue")
_CASTS = ("zext", "trunc", "bitcast", "ptrtoint", "inttoptr")
_WEIGHTS = dict.fromkeys(_FREE + _CASTS, 0) | {"call": 4, "invoke": 5, "other": 1}


class Symbol:
    """What is asked of it often is read from LLVM once."""

    def __init__(self, value: llvm.Global) -> None:
        self.value = value
        self.name = value.name
        self.linkage = value.linkage
        self.defined = not value.is_declaration
        self.is_local = self.linkage in LOCAL
        self.is_function = isinstance(value, llvm.Function)
        self.is_variable = isinstance(value, llvm.GlobalVariable)
        self.size = 1
        self.calls: dict[Symbol, int] = {}
        """With the number of call sites."""
        self.addresses: list[Symbol] = []
        self.labels: list[Symbol] = []
        """The functions whose block addresses it holds."""
        self.references: list[Symbol] = []
        """Those three together, each symbol once."""
        self.assembly: list[str] = []
        self.users: list[Symbol] = []
        """Only those that are live."""


def read(unit: llvm.Module) -> list[Symbol]:
    """In the module's order."""
    symbols = {value: Symbol(value) for value in unit.globals}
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
            symbol.references = [*dict.fromkeys([*symbol.calls, *symbol.addresses, *symbol.labels])]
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

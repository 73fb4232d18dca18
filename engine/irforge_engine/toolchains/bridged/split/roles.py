"""How each definition reaches the parts that use it.

A *copied* one has no home: each part that needs it defines it, and drops it if it is inlined
everywhere. That is sound for a local function whose address nobody sees, and for a function or
literal whose copies the linker merges. All else has one home. Other parts declare it, or *borrow*
it: they get its body to inline or fold, and emit none of it.
"""

from dataclasses import dataclass, field

from irforge_passes.bridge import llvm

from .graph import DISCARDABLE, Linkage, Symbol, postorder
from .ties import Ties

_COPY_SIZE = 30
"""What `-O2` inlines at nearly any call."""
_BORROW_SIZE = 60
"""What it may inline, say with constant arguments."""
_INLINE_FUNCTION_SIZE = 130
"""`inline` raises its threshold, and layers of C++ accessors mostly fold away."""
_FOLLOW_SIZE = 500
"""Above this, a function with one caller gains too little from it to share its part."""
_LARGEST_LITERAL = 1024
_LARGEST_BORROWED_CONSTANT = 4096
_MOST_BORROWED_ADDRESSES = 16


@dataclass
class Roles:
    copied: set[Symbol] = field(default_factory=set)
    literals: set[Symbol] = field(default_factory=set)
    """The copied constants."""
    borrowable: set[Symbol] = field(default_factory=set)
    followers: dict[Symbol, Symbol] = field(default_factory=dict)
    """Each has its home with its only user."""
    fortified: bool = False
    """`_FORTIFY_SOURCE` checks an access to a variable only where it sees the definition."""
    load: dict[Symbol, int] = field(default_factory=dict)
    """Its size with all that will be inlined into it."""


def assign(ties: Ties, *, optimizing: bool, strip_optnone: bool) -> Roles:
    roles = Roles(fortified=any(each.name.startswith("llvm.objectsize.") for each in ties.live))
    bound = ties.anchored.union(*ties.groups)
    address_taken = {target for symbol in ties.live for target in symbol.addresses}
    inlined: dict[Symbol, int] = {}
    # By name, so that an edit elsewhere does not change where a cycle of calls is entered.
    functions = sorted((each for each in ties.live if each.defined), key=lambda each: each.name)
    for symbol in postorder(functions, lambda each: [to for to in each.calls if to.defined]):
        load = symbol.size + sum(inlined.get(to, 0) * n for to, n in symbol.calls.items())
        roles.load[symbol] = load
        value = symbol.value
        if symbol in ties.pinned or value.is_interposable:
            continue
        if isinstance(value, llvm.GlobalVariable):
            if symbol not in bound and _is_literal(symbol, value):
                roles.literals.add(symbol)
            elif optimizing and _is_worth_borrowing(symbol, value, roles.fortified):
                roles.borrowable.add(symbol)
        elif isinstance(value, llvm.Function) and _may_inline(value, strip_optnone):
            forced = value.has_attribute("alwaysinline")
            if not (forced or optimizing) or (symbol in symbol.calls and not forced):
                continue
            homeless = symbol not in bound and symbol not in address_taken and _may_copy(symbol)
            limit = _FOLLOW_SIZE if homeless and _has_one_call(symbol) else _COPY_SIZE
            if forced or load <= limit:
                inlined[symbol] = min(load, _FOLLOW_SIZE) - 1
                (roles.copied if homeless else roles.borrowable).add(symbol)
            elif load <= (_INLINE_FUNCTION_SIZE if _is_inline(symbol, value) else _BORROW_SIZE):
                roles.borrowable.add(symbol)
    roles.copied |= roles.literals
    _find_followers(ties, roles, bound)
    return roles


def _is_literal(symbol: Symbol, variable: llvm.GlobalVariable) -> bool:
    return (
        symbol.is_local
        and variable.is_constant
        and variable.has_unnamed_address
        and not (variable.is_thread_local or variable.comdat)
        and variable.size <= _LARGEST_LITERAL
        and variable.numbers is not None
    )


def _is_worth_borrowing(symbol: Symbol, variable: llvm.GlobalVariable, fortified: bool) -> bool:
    if variable.initializer is None or symbol.linkage == Linkage.APPENDING:
        return False
    return fortified or (
        variable.is_constant
        and variable.size <= _LARGEST_BORROWED_CONSTANT
        and len(symbol.addresses) <= _MOST_BORROWED_ADDRESSES
    )


def _may_inline(function: llvm.Function, strip_optnone: bool) -> bool:
    stripped = strip_optnone and function.has_attribute("optnone")
    return stripped or not function.has_attribute("noinline")


def _is_inline(symbol: Symbol, function: llvm.Function) -> bool:
    from_header = symbol.linkage in (Linkage.LINKONCE_ODR, Linkage.AVAILABLE_EXTERNALLY)
    return from_header or function.has_attribute("inlinehint")


def _may_copy(symbol: Symbol) -> bool:
    return not symbol.value.comdat if symbol.is_local else symbol.linkage == Linkage.LINKONCE_ODR


def _has_one_call(symbol: Symbol) -> bool:
    """LLVM inlines a local function at its last call almost whatever its size."""
    return symbol.is_local and len(symbol.users) == 1 and symbol.users[0].calls[symbol] == 1


def _find_followers(ties: Ties, roles: Roles, bound: set[Symbol]) -> None:
    """A helper or a variable with one user stays local beside it, where LLVM can do the most."""
    burden = dict(roles.load)
    roots = [each for each in ties.live if len(each.users) != 1 or each.linkage not in DISCARDABLE]
    sole = {each: each.users[0] for each in set(ties.live).difference(roots, bound) if each.defined}
    for symbol in postorder(roots, lambda each: [to for to in each.references if to in sole]):
        user = sole.get(symbol)
        if not user or (symbol.is_function and symbol not in user.calls):
            continue
        if symbol in roles.copied:
            burden[user] += burden[symbol] - roles.load[symbol]
        elif burden[symbol] <= _FOLLOW_SIZE and symbol.linkage != Linkage.AVAILABLE_EXTERNALLY:
            burden[user] += burden[symbol]
            leader: Symbol | None = user
            while leader in roles.copied:
                leader = sole.get(leader)
            if leader and leader.linkage != Linkage.AVAILABLE_EXTERNALLY:
                roles.followers[symbol] = leader

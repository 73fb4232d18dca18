"""Refuse what cannot run without the Julia process that made the module.

All that Julia's runtime provides reaches a module as an undefined symbol or as the address of an
object, so those are what is checked. An address is followed through arithmetic, calls and stack
slots, though not through the heap. One that is only compared or stored is a mere number.
"""

from collections.abc import Iterator

from ...framework import NoOptions, RefusedError, Report, module_pass
from ...ir import (
    Alloca,
    Call,
    Compare,
    ConstantExpr,
    Function,
    Global,
    GlobalVariable,
    Instruction,
    Load,
    Module,
    Store,
    Value,
)
from .dialect import TLS_GETTERS, calls_of
from .symbols import HANDLER_ENTRIES, STATE_GETTER, is_runtime, method_name, references

EXAMPLE = """
@"+Main.Point#1.jit" = private alias ptr, inttoptr (i64 139743427323872 to ptr)
define i1 @julia_ispoint_2(ptr %tag) {
  %same = icmp eq ptr %tag, @"+Main.Point#1.jit"
  ret i1 %same
}
declare ptr @ijl_apply_generic(ptr, ptr, i32)
"""

_DISPATCHERS = ("jl_apply_generic", "jl_invoke", "jl_f__apply_iterate", "jl_f_invokelatest")


def _objection(symbol: Global) -> tuple[int, str] | None:
    """Why it cannot be used, ranked so that a cause comes before what it drags in."""
    name = symbol.name
    if name in HANDLER_ENTRIES:
        return 0, "an exception handler (try) cannot run on a device"
    if name.removeprefix("i") in _DISPATCHERS:
        return 1, f"dynamic dispatch ({name}) cannot run on a device; make the types inferable"
    if isinstance(symbol, Function) and method_name(symbol):
        method = symbol.attribute("julia.fsig") or method_name(symbol)
        return 2, f"call to undefined function {name}; inline {method}, or link in its module"
    if is_runtime(symbol):
        use = "call into" if isinstance(symbol, Function) else "use of"
        return 3, f"{use} Julia's runtime ({name}), which a device does not have"
    if name in TLS_GETTERS:
        return 4, f"use of Julia's thread-local state ({name}), which a device does not have"
    if name == STATE_GETTER:
        return 5, f"{name} is used, but only a kernel has state; add the option 'kernel'"
    if name.startswith(("julia.", "llvm.julia.")):
        return 5, f"the Julia intrinsic {name} was not lowered"
    return None


def _located_use(symbol: Global) -> Instruction | None:
    """Julia gives its prologue no line, so then the nearest instruction that depends on it."""
    queue = [each for each in references(symbol) if isinstance(each, Instruction)][::-1]
    seen = set(queue)
    for each in queue:
        if each.locations and each.locations[-1][1]:
            return each
        users = [user for user in each.users if isinstance(user, Instruction) and user not in seen]
        seen.update(users)
        queue += users
    return queue[0] if queue else None


def _dereferences(user: Value, index: int) -> bool:
    if isinstance(user, Call):
        if user.callee_name.startswith("llvm."):
            return user.callee_name.startswith(("llvm.mem", "llvm.masked."))
        callee = user.callee
        return not callee or callee.is_declaration or index >= len(callee.arguments)
    if isinstance(user, Store):
        return index == 1
    accesses = ("load", "atomicrmw", "cmpxchg")
    return isinstance(user, Instruction) and user.opcode in accesses and index == 0


def _loads_of(pointer: Value) -> Iterator[Value]:
    for user in pointer.users:
        if isinstance(user, Load):
            yield user
        elif isinstance(user, Instruction | ConstantExpr) and user.opcode == "addrspacecast":
            yield from _loads_of(user)


def _carriers(user: Value, index: int) -> Iterator[Value]:
    """The values that may hold an address, given that this operand does."""
    if isinstance(user, GlobalVariable):
        yield from _loads_of(user)
    elif isinstance(user, Store):
        if isinstance(user.pointer.underlying_object, Alloca):
            yield from _loads_of(user.pointer)
    elif isinstance(user, Call) and user.callee and not user.callee.is_declaration:
        yield user.callee.arguments[index]
    elif isinstance(user, Instruction) and user.opcode == "ret":
        yield from calls_of(user.function)
    elif not isinstance(user, Compare):
        yield user


def _check_addresses(objects: list[Global]) -> None:
    origins: dict[Value, Global] = {each: each for each in objects}
    pending: list[Value] = [*objects]
    while pending:
        address = pending.pop()
        for user, index in address.uses:
            if isinstance(user, Instruction) and _dereferences(user, index):
                name = origins[address].name.removesuffix(".jit")
                reason = f"access to {name}, an object in the Julia process that made the module"
                raise RefusedError(f"{reason}; pass its contents as an argument", user)
            for carrier in _carriers(user, index):
                if carrier not in origins:
                    origins[carrier] = origins[address]
                    pending.append(carrier)


@module_pass("julia-validate", example=EXAMPLE, required=True)
def run(module: Module, options: NoOptions, report: Report) -> None:
    """Refuses what cannot run on a device, naming the function and the Julia source line.

    That is `try`, dynamic dispatch, undefined `j_*` functions, Julia's runtime and thread-local
    state, intrinsics that were not lowered, and access to an object in the Julia process. Such an
    object's address may still serve as a tag: it becomes a number, since PTX has no alias for it.
    """
    objections = [
        (objection, symbol)
        for symbol in (*module.functions, *module.variables)
        if symbol.is_declaration and (objection := _objection(symbol)) and any(references(symbol))
    ]
    if objections:
        (_, reason), symbol = min(objections, key=lambda each: each[0][0])
        raise RefusedError(reason, _located_use(symbol))
    objects = [each for each in module.aliases if each.name.partition(".jit")[1]]
    _check_addresses(objects)
    for each in objects:
        each.replace_uses_with(each.operands[0])
        each.erase()
        report.count("TagResolved")

"""Refuse what cannot run without the Julia process that made the module.

All that Julia's runtime provides reaches a module as an undefined symbol or as the address of an
object, so those are what is checked.
"""

from ...framework import NoOptions, RefusedError, Report, module_pass
from ...ir import Function, Global, Instruction, Module
from .dialect import TLS_GETTERS
from .host_addresses import check_addresses
from .symbols import DISPATCHERS, HANDLER_ENTRIES, STATE_GETTER, is_runtime, method_name, references

EXAMPLE = """
@"+Main.Point#1.jit" = private alias ptr, inttoptr (i64 139743427323872 to ptr)
define i1 @julia_ispoint_2(ptr %tag) {
  %same = icmp eq ptr %tag, @"+Main.Point#1.jit"
  ret i1 %same
}
declare ptr @ijl_apply_generic(ptr, ptr, i32)
"""


def _objection(symbol: Global) -> tuple[int, str] | None:
    """Why it cannot be used, ranked so that a cause comes before what it drags in."""
    name = symbol.name
    if name in HANDLER_ENTRIES:
        return 0, "an exception handler (try) cannot run on a device"
    if name.removeprefix("i") in DISPATCHERS:
        return 1, f"dynamic dispatch ({name}) cannot run on a device; make the types inferable"
    if isinstance(symbol, Function) and method_name(symbol):
        method = symbol.attribute("julia.fsig") or method_name(symbol)
        remedy = f"inline {method}, or link in its module and add the option 'bind-by-name'"
        return 2, f"call to undefined function {name}; {remedy}"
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


@module_pass("julia-validate", example=EXAMPLE, required=True)
def run(module: Module, options: NoOptions, report: Report) -> None:
    """Refuses what cannot run on a device, naming the function and the Julia source line.

    That is `try`, dynamic dispatch, undefined `j_*` functions, Julia's runtime and thread-local
    state, intrinsics that were not lowered, and access to an object or a fixed address in the Julia
    process. A type or a symbol may still serve as a tag: its address becomes a number, since PTX
    has no alias for it.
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
    check_addresses(module, objects)
    for each in objects:
        each.replace_uses_with(each.operands[0])
        each.erase()
        report.count("TagResolved")

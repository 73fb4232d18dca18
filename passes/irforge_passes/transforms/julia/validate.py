"""Refuse what cannot run without the Julia process that made the module.

All that Julia's runtime provides reaches a module as an undefined symbol or as the address of an
object, so those are what is checked.
"""

from collections.abc import Iterator

from ...framework import NoOptions, Report, module_pass
from ...ir import Function, Global, Instruction, Module
from .dialect import TLS_GETTERS
from .faults import Fault, Kind, refusal
from .host_addresses import address_faults, is_named_object
from .selection import selection_faults
from .sources import Sources
from .symbols import DISPATCHERS, HANDLER_ENTRIES, STATE_GETTER, is_runtime, method_name, references

EXAMPLE = """
@"+Main.Point#1.jit" = private alias ptr, inttoptr (i64 139743427323872 to ptr)
define i1 @julia_ispoint_2(ptr %tag) {
  %same = icmp eq ptr %tag, @"+Main.Point#1.jit"
  ret i1 %same
}
declare ptr @ijl_apply_generic(ptr, ptr, i32)
"""

_BASE_NEEDS_RUNTIME = (
    "this part of Base needs Julia's runtime ({}), as strings and printing do; "
    "a device does not have it"
)


def _objection(symbol: Global) -> tuple[Kind, str] | None:
    name = symbol.name
    if name in HANDLER_ENTRIES:
        return Kind.HANDLER, "an exception handler (try) cannot run on a device"
    if name.removeprefix("i") in DISPATCHERS:
        remedy = "make the types inferable"
        return Kind.DISPATCH, f"dynamic dispatch ({name}) cannot run on a device; {remedy}"
    if isinstance(symbol, Function) and method_name(symbol):
        method = symbol.attribute("julia.fsig") or method_name(symbol)
        remedy = f"inline {method}, or link in its module and add the option 'bind-by-name'"
        return Kind.UNDEFINED, f"call to undefined function {name}; {remedy}"
    if is_runtime(symbol):
        use = "call into" if isinstance(symbol, Function) else "use of"
        return Kind.RUNTIME, f"{use} Julia's runtime ({name}), which a device does not have"
    if name in TLS_GETTERS:
        state = f"Julia's thread-local state ({name})"
        return Kind.THREAD_STATE, f"use of {state}, which a device does not have"
    if name == STATE_GETTER:
        remedy = "add the option 'kernel'"
        return Kind.INTRINSIC, f"{name} is used, but only a kernel has state; {remedy}"
    if name.startswith(("julia.", "llvm.julia.")):
        return Kind.INTRINSIC, f"the Julia intrinsic {name} was not lowered"
    return None


def _located(use: Instruction) -> Instruction:
    """Julia gives its prologue no line, so then the nearest instruction that depends on it."""
    queue = [use]
    seen = set(queue)
    for each in queue:
        if each.locations and each.locations[-1][1]:
            return each
        users = [user for user in each.users if isinstance(user, Instruction) and user not in seen]
        seen.update(users)
        queue += users
    return use


def _symbol_faults(module: Module) -> Iterator[Fault]:
    objections = {
        symbol: objection
        for symbol in (*module.functions, *module.variables)
        if symbol.is_declaration and (objection := _objection(symbol))
    }
    sources = Sources(module)
    for symbol, (kind, reason) in objections.items():
        for use in reversed(list(references(symbol))):
            if not isinstance(use, Instruction):
                yield Fault(kind, reason, None)
            elif kind <= Kind.DISPATCH and sources.is_compiled_in_julias(use):
                yield Fault(Kind.RUNTIME, _BASE_NEEDS_RUNTIME.format(symbol.name), use)
            else:
                yield Fault(kind, reason, _located(use))


def _causes(faults: list[Fault]) -> list[Fault]:
    """A `try` keeps every throw from becoming a trap, and the runtime needs the task."""
    first = min(each.kind for each in faults)
    if first == Kind.HANDLER:
        return [each for each in faults if each.kind < Kind.RUNTIME]
    return [each for each in faults if each.kind == first or each.kind != Kind.THREAD_STATE]


@module_pass("julia-validate", example=EXAMPLE, required=True)
def run(module: Module, options: NoOptions, report: Report) -> None:
    """Refuses Julia code that cannot run without Julia, and gives the source line of each problem.

    This is the last step of `julia-gpu`. It refuses:

    - `try`, and dynamic dispatch;
    - calls of Julia functions that the module does not define, whose names start with `j_`;
    - any use of Julia's runtime or thread-local state;
    - Julia intrinsics that no earlier pass replaced;
    - operations that the GPU lacks;
    - access to an object or a fixed address in the Julia process, even if the pointer was stored
      and loaded again on the way.

    Code may still use a type or a `Symbol` just for its identity, as when it compares two types.
    Julia names such an address with an LLVM alias, which PTX cannot express, so the pass replaces
    the alias with the address as a number.
    """
    if faults := [*_symbol_faults(module), *selection_faults(module), *address_faults(module)]:
        raise refusal(module, _causes(faults))
    for each in filter(is_named_object, module.aliases):
        each.replace_uses_with(each.operands[0])
        each.erase()
        report.count("TagResolved")

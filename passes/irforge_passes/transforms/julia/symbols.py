"""How Julia names functions, and who refers to them."""

import re
from collections.abc import Iterator

from ...ir import Call, Function, Global, Instruction, Module, Value
from .dialect import KERNELS

_NUMBERED = re.compile(r"(?:julia|japi[13]|j[13]?|jlsys|jfptr)_(.+)_\d+(?:\.\d+)?", re.DOTALL)
_RUNTIME = ("ijl_", "jl_")
_OBJECTS = ("jl_global#", "jl_sym#", "+", "*", "-")
"""Of values, symbols, types, bindings and methods."""

DISPATCHERS = (
    *("jl_apply_generic", "jl_invoke", "jl_f_invoke", "jl_f__apply_iterate"),
    *("jl_f_invokelatest", "jl_f_invoke_in_world", "jl_f__call_latest"),
)
HANDLER_ENTRIES = ("julia.except_enter", "ijl_enter_handler", "jl_enter_handler")
STATE_GETTER = "julia.gpu.state_getter"


def method_name(function: Function) -> str | None:
    """`f!` for `julia_f!_12` or `j_f!_34`. None if the symbol is not of a Julia method."""
    match = _NUMBERED.fullmatch(function.name)
    return match[1] if match else None


def is_runtime(symbol: Global) -> bool:
    return symbol.is_declaration and symbol.name.startswith(_RUNTIME)


def is_host_object(value: Value) -> bool:
    """An object of the Julia process, or the variable that holds its address."""
    if not isinstance(value, Global) or isinstance(value, Function):
        return False
    return is_runtime(value) or value.name.startswith(_OBJECTS)


def object_name(slot: Value) -> str:
    """Such as `+Core.Float16#2`, also where `IRForge.compile` has left the slot undefined."""
    return slot.name.removeprefix("jl_object.")


def references(value: Value) -> Iterator[Instruction | Global]:
    """What uses it, directly or inside a constant."""
    for user in dict.fromkeys(value.users):
        if isinstance(user, Instruction | Global):
            yield user
        else:
            yield from references(user)


def address_taker(function: Function) -> Instruction | Global | None:
    """A use through which it may be called unseen, so that its parameters cannot change."""
    for user in references(function):
        if isinstance(user, Call) and user.callee is function:
            if user.operands.count(function) == 1:
                continue
        elif isinstance(user, Global) and user.name in ("llvm.used", "llvm.compiler.used"):
            continue
        return user
    return None


def listed_kernels(module: Module) -> list[Function]:
    items = (item for node in module.named_metadata(KERNELS) for item in node.items)
    return list(dict.fromkeys(item for item in items if isinstance(item, Function)))

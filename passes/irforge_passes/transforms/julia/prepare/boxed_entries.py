"""Give a method that Julia emitted only in its boxed form an ordinary signature.

For `add!(c::Vector, a::Vector, b::Vector)`, which takes only objects, Julia emits no `julia_*`
function, just `japi1_add!_N(self, array of arguments, count)` returning the runtime's `nothing`.
"""

import re

from ....framework import Report
from ....ir import (
    Alloca,
    Argument,
    Cast,
    ConstantInt,
    Function,
    Gep,
    Instruction,
    Load,
    Module,
    Store,
    Value,
)
from ..dialect import TRACKED
from ..symbols import references
from .launch import POINTER_FACTS, wrap

_WORD = 8
_MOST_ARGUMENTS = 256


def unbox_entries(module: Module, report: Report) -> None:
    for function in module.functions:
        if not function.name.startswith("japi1_") or function.is_declaration:
            continue
        if len(function.arguments) != 3 or any(references(function)):
            continue
        if (reads := _argument_reads(function)) is not None:
            report.passed(function, "Unboxed", "now takes its arguments one by one")
            function = _take_arguments(function, reads)
            function.name = function.name.replace("japi1_", "julia_", 1)
            if all(_is_nothing(each.operands[0]) for each in function.instructions("ret")):
                _return_void(function)


def _argument_reads(function: Function) -> dict[Instruction, int] | None:
    """Each load from the array, with its index. None if the array has another use."""
    itself, array, count = function.arguments
    if itself.is_used or count.is_used or function.value_type.parts[0].address_space != TRACKED:
        return None
    reads: dict[Instruction, int] = {}
    for user in array.users:
        if _is_kept_for_debugger(user):
            continue
        index = _index(user) if isinstance(user, Gep) else 0
        for load in user.users if isinstance(user, Gep) else [user]:
            if index is None or not isinstance(load, Load) or load.type.address_space != TRACKED:
                return None
            reads[load] = index
    return reads


def _is_kept_for_debugger(user: Value) -> bool:
    if not isinstance(user, Store):
        return False
    slot = user.pointer.underlying_object  # On AMDGPU, through a cast.
    return isinstance(slot, Alloca) and slot.has_one_use and user.pointer.has_one_use


def _index(gep: Gep) -> int | None:
    match gep.indices:
        case [ConstantInt() as steps]:
            index, rest = divmod(steps.signed * gep.source_type.alloc_size, _WORD)
            return index if not rest and 0 <= index < _MOST_ARGUMENTS else None
    return None


def _declared_count(function: Function) -> int:
    """From `f(A{B, C}, D)`, since the last arguments may never be read."""
    signature = (function.attribute("julia.fsig") or "").partition("(")[2].removesuffix(")")
    while (flatter := re.sub(r"\{[^{}]*\}|\([^()]*\)", "", signature)) != signature:
        signature = flatter
    return signature.count(",") + 1 if signature else 0


def _take_arguments(function: Function, reads: dict[Instruction, int]) -> Function:
    count = max([_declared_count(function), *(index + 1 for index in reads.values())])
    function = function.with_parameters([0, 1, 2, *[function.value_type.parts[0]] * count])
    _, array, _, *objects = function.arguments
    for load, index in reads.items():
        if load.block is function.entry:  # Where it is certain to run, its facts always hold.
            _keep_facts(load, objects[index])
        load.replace_and_erase(objects[index])
    for user in array.users:
        if isinstance(user, Instruction):
            user.erase()
    return function.with_parameters(range(3, 3 + count))


def _keep_facts(load: Instruction, parameter: Argument) -> None:
    """Without them, loads of an array's size could not leave a loop."""
    for name in POINTER_FACTS:
        if node := load.metadata(name):
            number = "".join(str(n.unsigned) for n in node.items if isinstance(n, ConstantInt))
            parameter.function.set_attribute(name, number, parameter.index)


def _is_nothing(value: Value) -> bool:
    while isinstance(value, Cast):
        value = value.source
    return isinstance(value, Load) and value.pointer.name == "jl_nothing"


def _return_void(body: Function) -> None:
    for each in body.instructions("ret"):
        (nothing,) = each.operands
        each.set_operand(0, nothing.type.poison)
        if isinstance(nothing, Instruction):
            nothing.erase_if_dead()
    body.remove_attribute("noinline")
    body.set_attribute("alwaysinline")
    wrap(body)

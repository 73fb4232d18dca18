"""Bind calls to the methods that were linked in.

Julia numbers a callee afresh in each module, so `j_f_1` here is `julia_f_2` there. The number
says nothing; the name, the LLVM type and, from Julia 1.12, the `julia.fsig` attribute are all
that identify the method. Where they leave a doubt the call stays undefined, and is refused later.
None of them tells `A.f` from `B.f`, so only the user can say that the right methods were linked.
"""

from collections import defaultdict

from ....framework import Report
from ....ir import Function, Module
from ..dialect import calls_of
from ..symbols import method_name

_DEFINED_AS = {"j": "julia", "j1": "japi1", "j3": "japi3"}


def _signature(function: Function) -> str | None:
    return function.attribute("julia.fsig")


def _may_be_same(one: Function, other: Function) -> bool:
    signatures = _signature(one), _signature(other)
    return one.value_type is other.value_type and (
        None in signatures or signatures[0] == signatures[1]
    )


def _callers(function: Function) -> set[Function]:
    return {call.function for call in calls_of(function)}


def _doubt(wanted: Function, found: list[Function], namesakes: list[Function]) -> str | None:
    if len(found) > 1:
        return f"it could be {' or '.join(each.name for each in found)}"
    callers = _callers(wanted)
    if found[0] in callers:
        return "a method that calls itself uses its own symbol, so this is another of that name"
    for rival in namesakes:
        if rival is not wanted and _may_be_same(rival, found[0]):
            signed = _signature(wanted) and _signature(rival) and _signature(found[0])
            if not signed or callers & _callers(rival):
                return f"{found[0].name} could as well be {rival.name}"
    return None


def bind_callees(module: Module, report: Report) -> None:
    defined, undefined = defaultdict(list), defaultdict(list)
    for function in module.functions:
        if name := method_name(function):
            prefix = function.name.partition("_")[0]
            if not function.is_declaration:
                defined[prefix, name].append(function)
            elif prefix in _DEFINED_AS and function.is_used:
                undefined[_DEFINED_AS[prefix], name].append(function)
    bindings = []
    for key, namesakes in undefined.items():
        for wanted in namesakes:
            found = [each for each in defined[key] if _may_be_same(wanted, each)]
            if not found or found[0].convention != wanted.convention:
                continue
            if doubt := _doubt(wanted, found, namesakes):
                report.missed(found[0], "AmbiguousCallee", f"{wanted.name} not bound: {doubt}")
            else:
                bindings.append((wanted, found[0]))
    for wanted, definition in bindings:
        report.passed(definition, "CalleeBound", f"is what {wanted.name} stood for")
        wanted.replace_uses_with(definition)
        wanted.erase()

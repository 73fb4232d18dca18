"""Which functions the module offers, and under which names."""

import re
from collections import defaultdict

from ....framework import RefusedError, Report
from ....ir import Function, Instruction, Module
from ..dialect import KERNELS
from ..symbols import listed_kernels, method_name, references
from .launch import kernel_convention


def drop_wrappers(module: Module, report: Report) -> None:
    for function in module.functions:
        if function.name.startswith("jfptr_") and not any(references(function)):
            function.erase()
            report.count("WrapperDropped")


def choose_entries(module: Module, name: str) -> list[Function]:
    defined = [each for each in module.functions if not each.is_declaration]
    visible = [each for each in defined if not each.is_internal]
    kernels = set(listed_kernels(module))
    entries = [each for each in visible if each.name.startswith("julia_") or each in kernels]
    entries = entries or visible  # Not named by Julia, so there is no telling which are meant.
    if not name:
        return entries
    matches = [each for each in defined if each.name == name]
    matches = matches or [each for each in entries if method_name(each) == name]
    if len(matches) == 1:
        return matches
    fault = "is ambiguous" if matches else "is not defined"
    candidates = ", ".join(each.name for each in matches or entries) or "none"
    raise RefusedError(f"entry '{name}' {fault}; the candidates are: {candidates}")


def export_only(module: Module, entries: list[Function]) -> None:
    """Methods that no entry reaches go at once, so that nothing in them is refused."""
    exported = set(entries)
    defined = [each for each in module.functions if not each.is_declaration]
    for function in defined:
        if function.is_internal == (function in exported):
            function.is_internal = function not in exported
    kernels = listed_kernels(module)
    if not exported.issuperset(kernels):
        kept = [module.metadata([each]) for each in kernels if each in exported]
        module.set_named_metadata(KERNELS, kept)
    drop_unreached(module)


def drop_unreached(module: Module) -> None:
    dead = _unreached([each for each in module.functions if each.is_internal and method_name(each)])
    for function in dead:
        function.replace_uses_with(function.type.poison)
    for function in dead:
        function.erase()


def _unreached(methods: list[Function]) -> list[Function]:
    unreached = dict.fromkeys(methods)
    callees = defaultdict(list)
    reached = []
    for method in methods:
        for user in references(method):
            if isinstance(user, Instruction) and user.function in unreached:
                callees[user.function].append(method)
            else:
                reached.append(method)
    while reached:
        method = reached.pop()
        unreached.pop(method, None)
        reached += callees.pop(method, [])
    return list(unreached)


def rename_for_device(module: Module, entries: list[Function], report: Report) -> None:
    """The back end mends only the names that are not exported."""
    if not kernel_convention(module):
        return
    for function in entries:
        old = function.name
        new = re.sub(r"[^A-Za-z0-9_$]", "_", old)
        if new != old:
            while module.function(new):
                new += "_"
            function.name = new
            report.passed(function, "Renamed", f"was '{old}', which a GPU symbol cannot spell")

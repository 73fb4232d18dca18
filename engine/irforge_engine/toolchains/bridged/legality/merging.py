"""Runs `mergefunc` only on functions for which its idea of equality is true.

Of two equal functions it keeps one body, and makes the other function call it. It does compare
attributes, so an attribute with a different value for each function keeps two apart.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from irforge_passes.bridge import llvm

from .frames import LOOKS_AT_ITS_FRAME, PLAIN_CONVENTIONS, users_of

_GROUP = "irforge-merge-group"
_CANNOT_FORWARD = (
    "naked",
    "optnone",
    "returns_twice",
    "interrupt",
    "signal",
    "cmse_nonsecure_entry",
)
"""These do not return as a callee must, or ask to be left as they are."""
_TYPE_CHECKS = ("kcfi_type", "type", "func_sanitize")
_ALIASING_HINTS = ("tbaa", "tbaa.struct", "alias.scope", "noalias", "invariant.group")


@contextmanager
def guarded(unit: llvm.Module) -> Iterator[None]:
    """`mergefunc` runs inside this."""
    introspective = users_of(unit, LOOKS_AT_ITS_FRAME)
    groups: dict[Hashable, int] = {}
    group_of: dict[llvm.Function, int] = {}
    for function in unit.functions:
        if not function.is_declaration:
            alone = function in introspective or _must_stay_itself(function)
            key = function if alone else _outline(function)
            group_of[function] = groups.setdefault(key, len(groups))
            function.set_attribute(_GROUP, str(group_of[function]))
    members = list(group_of.items())
    yield
    merged = {group for function, group in members if function.is_erased}
    for function, group in members:
        if group in merged and not function.is_erased:
            _drop_uncompared_promises(function)
    for function in unit.functions:
        function.remove_attribute(_GROUP)
        for user in function.users:  # A forwarding call gets its callee's attributes.
            if isinstance(user, llvm.Call):
                user.remove_attribute(_GROUP)


def _must_stay_itself(function: llvm.Function) -> bool:
    _, addresses, labels = function.references()
    return (
        function in addresses + labels  # LLVM takes two functions' own addresses for equal.
        or function.convention not in PLAIN_CONVENTIONS
        or any(map(function.has_attribute, _CANNOT_FORWARD))
        or any(map(function.has_metadata, _TYPE_CHECKS))
        or str(function.value_type).endswith("...)")
        or any(function.has_attribute("inalloca", each.index) for each in function.arguments)
        or _linker_may_take_it_away(function)
    )


def _linker_may_take_it_away(function: llvm.Function) -> bool:
    """Its twin would go with it. LLVM knows that only of weak functions."""
    if function.linkage == llvm.Linkage.EXTERNAL:
        return not function.is_dso_local and "-apple-" not in function.module.triple
    return function.is_internal and function.comdat is not None


def _outline(function: llvm.Function) -> Hashable:
    """Equal for functions that may merge. It adds to the opcodes what LLVM does not compare."""
    steps = (
        (
            each.opcode,
            isinstance(each, llvm.Gep) and each.is_inbounds,
            each.opcode == "store" and each.metadata("nontemporal") is not None,
        )
        for block in function.reverse_postorder()
        for each in block.instructions
    )
    return *function.operands, *steps  # Its operands are its personality, prefix and prologue.


def _drop_uncompared_promises(function: llvm.Function) -> None:
    """They were true of this body, and may be false of a function that now shares it."""
    for instruction in function.instructions():
        for kind in _ALIASING_HINTS:
            instruction.set_metadata(kind, None)
        if isinstance(instruction, llvm.Gep) and not (
            instruction.is_inbounds
            and all(isinstance(index, llvm.ConstantInt) for index in instruction.indices)
        ):
            instruction.drop_poison_flags()

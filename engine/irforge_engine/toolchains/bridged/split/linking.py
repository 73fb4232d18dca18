"""The linkage that lets one part refer to a symbol of another, and means what it did."""

import re
from collections.abc import Iterable

from irforge_passes.bridge import llvm

from .graph import Linkage, Symbol
from .names import digest

SUFFIX = ".__part"
"""Marks a local symbol that parts share. It also keeps a static `log` from passing for libm's."""
_PLAIN_NAME = re.compile(r"(?!\.L|llvm\.)[\w.$]+", re.A)
_KEPT = {Linkage.LINKONCE: Linkage.WEAK, Linkage.LINKONCE_ODR: Linkage.WEAK_ODR}


def apply(
    symbols: list[Symbol], live: list[Symbol], shared: set[Symbol], literals: set[Symbol]
) -> dict[str, str]:
    """Edits the module. Returns the name that each shared local symbol gets back in the end."""
    restored: dict[str, str] = {}
    for symbol in symbols:
        if symbol.is_local:
            symbol.value.name = ""  # Or a new name might meet an old one.
    for symbol in live:
        value = symbol.value
        if not symbol.is_local:
            if symbol in shared and symbol.linkage in _KEPT:
                value.linkage = _KEPT[symbol.linkage]  # Its home may have no use for it.
        elif symbol in shared or symbol in literals:
            plain = symbol.name if _PLAIN_NAME.fullmatch(symbol.name) else digest(symbol.name)
            value.name = plain + SUFFIX
            restored[value.name] = f".L{plain}" if symbol.linkage == Linkage.PRIVATE else plain
            # All copies of a literal get one address, as code that compares pointers expects.
            value.linkage = Linkage.LINKONCE_ODR if symbol in literals else Linkage.EXTERNAL
            value.hide()
            if symbol in literals:
                value.drop_metadata()  # Its debug info has the line of its first use.
        else:
            value.name = symbol.name
    return restored


def mark_guests(
    excerpt: llvm.Excerpter,
    borrowed: Iterable[Symbol],
    declared: Iterable[Symbol],
    *,
    preemptible: bool,
) -> None:
    """In a shared library, exported symbols are `preemptible` but for their own definitions."""
    for symbol in borrowed:
        copy = excerpt.copy_of(symbol.value)
        copy.linkage = Linkage.AVAILABLE_EXTERNALLY
        copy.leave_comdat()
        if symbol.is_variable:
            copy.drop_metadata()
        if preemptible:
            copy.is_dso_local = False
    for symbol in declared:
        if not symbol.defined:
            continue
        copy = excerpt.copy_of(symbol.value)
        if preemptible:
            copy.is_dso_local = False
        if symbol.value.is_interposable or not (symbol.is_function or symbol.is_variable):
            copy.has_unnamed_address = True  # It is an alias, or one may replace it.
        ours = not symbol.is_local and symbol.linkage != Linkage.AVAILABLE_EXTERNALLY
        if ours and isinstance(copy, llvm.Function):
            copy.set_attribute("nobuiltin")  # The module's own `malloc` promises less than libc's.

"""Why a module compiles whole."""

import re
from collections.abc import Iterable

from irforge_passes.bridge import llvm
from irforge_passes.framework import syntax
from irforge_passes.registry import registry
from irforge_passes.stock import stock_passes

from . import assembly, known
from .graph import DISCARDABLE, Linkage, Symbol
from .linking import SUFFIX
from .routines import Routines

_ARCHITECTURES = re.compile(r"(x86_64|amd64|aarch64|arm64|riscv64)-")
_RELAXES_AFTER_JOINING = 22
"""An older lld loses the alignment of RISC-V code in a relocatable link."""
_NESTINGS = ("default", "module", "function", "loop", "loop-mssa")
_LINKAGES = {
    *DISCARDABLE,
    *(Linkage.EXTERNAL, Linkage.EXTERN_WEAK, Linkage.WEAK, Linkage.WEAK_ODR, Linkage.COMMON),
}
# The assembler gives a meaning to `.L` and to `@`.
_EXPORTABLE_NAME = re.compile(r"(?!\x01?\.L)[^@]+")
_UNKNOWN = "is not known to be safe to split"
_EXECUTABLE_STACK = re.compile(r'\.note\.GNU-stack"?\s*,\s*"\w*x')


class WholeError(Exception):
    """The message is the reason, as the answer gives it."""


def check_pipeline(text: str) -> None:
    passes = stock_passes() | registry().passes
    for element in syntax.walk(syntax.parse(text)) if text else ():
        found = passes.get(element.name)
        if element.name not in _NESTINGS and not (found and found.scope in ("function", "loop")):
            raise WholeError(f"the pass '{element.name}' may need the whole module")


def check_target(triple: str) -> None:
    if not _ARCHITECTURES.match(triple) or llvm.Triple(triple).object_format != "elf":
        raise WholeError(f"only ELF for x86-64, AArch64 and RISC-V 64 is split, not {triple}")
    major = int(llvm.VERSION.partition(".")[0])
    if triple.startswith("riscv") and major < _RELAXES_AFTER_JOINING:
        raise WholeError(f"RISC-V is split only from LLVM {_RELAXES_AFTER_JOINING}")


def check_constructs(unit: llvm.Module, triple: str) -> Routines:
    named = []
    for kind, name, value, owner in unit.constructs():
        if kind == "garbage collector" and owner:
            raise WholeError(
                f"'{owner.name[:200]}' uses a garbage collector, which needs one table"
            )
        if not (kind in known.CONSTRUCTS and known.CONSTRUCTS[kind].fullmatch(name)):
            place = f" in '{owner.name[:200]}'" if owner else ""
            raise WholeError(f"the {kind} '{name[:200]}'{place} {_UNKNOWN}")
        if kind == "attribute" and known.ATTRIBUTES_THAT_NAME_A_ROUTINE.fullmatch(name):
            named.append(value)
    return Routines(triple, named)


def check_symbols(symbols: list[Symbol], routines: Routines, *, has_debug_info: bool) -> None:
    local_names = {each.name for each in symbols if each.is_local}
    names = {each.name for each in symbols}
    for symbol in symbols:
        fault = _fault(symbol, local_names, has_debug_info) or _name_fault(symbol, names, routines)
        if fault:
            raise WholeError(f"'{symbol.name[:200]}' {fault}")


def check_assembly(module_assembly: str, live: list[Symbol], routines: Routines) -> None:
    for text in dict.fromkeys([module_assembly, *(t for symbol in live for t in symbol.assembly)]):
        if _EXECUTABLE_STACK.search(text):
            raise WholeError("its assembly asks for an executable stack, which the join would drop")
        if statement := assembly.unknown_statement(text, routines):
            raise WholeError(f"the assembly '{statement[:200]}' {_UNKNOWN}")


def check_ifuncs(live: list[Symbol]) -> None:
    """The linker gives an ifunc one address for each way in which code refers to it."""
    for symbol in live:
        for target in symbol.addresses:
            if target.value.is_ifunc and symbol.linkage != Linkage.APPENDING:
                raise WholeError(f"'{target.name[:200]}' is an ifunc whose address is taken")


def check_exports(shared: Iterable[Symbol]) -> None:
    """In a shared library. From another part, the dynamic linker would choose the definition."""
    for symbol in shared:
        value = symbol.value
        if symbol.linkage == Linkage.EXTERNAL and value.is_dso_local:
            value.is_dso_local = False  # Which a hidden or protected symbol ignores.
            exported, value.is_dso_local = not value.is_dso_local, True
            if exported:
                raise WholeError(f"'{symbol.name[:200]}' is exported, but bound within the module")


def check_sizes(declared: Iterable[Symbol]) -> None:
    """A variable cannot be borrowed if it holds a label, or an address that assembly names."""
    for symbol in declared:
        if symbol.defined and symbol.is_variable and not symbol.value.is_interposable:
            raise WholeError(f"_FORTIFY_SOURCE would not see the size of '{symbol.name[:200]}'")


def _name_fault(symbol: Symbol, names: set[str], routines: Routines) -> str | None:
    name = symbol.name
    if SUFFIX in name or not (symbol.is_local or _EXPORTABLE_NAME.fullmatch(name)):
        return "is a name that parts cannot share"
    if name.startswith("\1") and name[1:] in names:
        return "is a second spelling of another global's name"
    return _routine_fault(symbol) if name in routines else None


def _routine_fault(symbol: Symbol) -> str | None:
    """A part that does not mention it takes it for a plain declaration."""
    if symbol.is_local:
        return "is local, and generated code may refer to it by name"
    if symbol.defined and symbol.linkage != Linkage.AVAILABLE_EXTERNALLY:
        kept = symbol.is_function and symbol.linkage not in DISCARDABLE
        if not (kept and known.REPLACEABLE_ROUTINE.fullmatch(symbol.name)):
            return "is defined here, and a part may take it for the C library's"
    elif symbol.linkage == Linkage.EXTERN_WEAK or not symbol.value.has_default_visibility:
        return "is weak or hidden, and generated code may refer to it by name"
    elif not symbol.is_function and symbol.name != "__stack_chk_guard":
        return "is a variable, and generated code may call it"
    return None


def _fault(symbol: Symbol, local_names: set[str], has_debug_info: bool) -> str | None:
    value = symbol.value
    if value.is_used_by_metadata and not has_debug_info:
        return "is tied to another global by metadata"
    if symbol.name == "llvm.init.trampoline":
        return "needs an executable stack, which the join would drop"
    if symbol.name.startswith("llvm."):
        if symbol.is_variable and symbol.users:
            return "is an appending array that code refers to"
        return None if known.LLVM_GLOBAL.fullmatch(symbol.name) else _UNKNOWN
    if symbol.linkage not in _LINKAGES:
        return f"has {symbol.linkage.name.lower()} linkage, which {_UNKNOWN}"
    if not symbol.defined:
        return None
    if (comdat := value.comdat) and (not comdat[1] or comdat[0] in local_names):
        return "is in a comdat that is local or not of kind `any`"
    if isinstance(value, llvm.Function) and value.has_attribute("nocallback"):
        return "promises not to call back into its module, which a part is not"
    return None

"""Why a module compiles whole."""

import re
from collections.abc import Iterable

from irforge_passes.bridge import llvm
from irforge_passes.framework import syntax
from irforge_passes.registry import registry
from irforge_passes.stock import stock_passes

from .graph import Linkage, Symbol
from .linking import SUFFIX

_ARCHITECTURES = re.compile(r"(x86_64|amd64|aarch64|arm64|riscv64)-")
_RELAXES_AFTER_JOINING = 22
"""An older lld loses the alignment of RISC-V code in a relocatable link."""
_NESTINGS = ("default", "module", "function", "loop", "loop-mssa")
_ONE_TABLE_A_MODULE = re.compile(
    r"llvm\.(experimental\.(stackmap|patchpoint|gc\.)|instrprof|localescape)"
)
# The back end calls these by name, from parts that could not see a local one.
_RUNTIME = re.compile(
    r"mem(cpy|move|set|cmp)|bcmp|fmod[fl]?|_?mcount|_Unwind_Resume|__tls_get_addr"
    r"|__(stack_chk|atomic|sync|aarch64|emutls|cyg_profile)_\w+"
    r"|__[a-z]+[sdtxhb][if][234]|__(fix|float)(uns?)?([sdtxhb][if]){2}"
)
# The optimizer writes calls to these, unless it sees that the name means something else.
_SUBSTITUTES = re.compile(
    r"f?puts|putchar|fputc|fwrite|st[pr]n?cpy|str(len|chr)|wcslen|mem(r?chr|cmp)|bcmp|calloc"
    r"|(exp2|exp10|ldexp|sqrt)[fl]?"
)
_EXECUTABLE_STACK = re.compile(r'\.note\.GNU-stack"?\s*,\s*"\w*x')


class WholeError(Exception):
    """The message is the reason, as the answer gives it."""


def check_pipeline(text: str) -> None:
    known = stock_passes() | registry().passes
    for element in syntax.walk(syntax.parse(text)) if text else ():
        found = known.get(element.name)
        if element.name not in _NESTINGS and not (found and found.scope in ("function", "loop")):
            raise WholeError(f"the pass '{element.name}' may need the whole module")


def check_target(triple: str) -> None:
    if not _ARCHITECTURES.match(triple) or llvm.Triple(triple).object_format != "elf":
        raise WholeError(f"only ELF for x86-64, AArch64 and RISC-V 64 is split, not {triple}")
    major = int(llvm.VERSION.partition(".")[0])
    if triple.startswith("riscv") and major < _RELAXES_AFTER_JOINING:
        raise WholeError(f"RISC-V is split only from LLVM {_RELAXES_AFTER_JOINING}")


def check_symbols(symbols: list[Symbol], *, has_debug_info: bool) -> None:
    local_names = {each.name for each in symbols if each.is_local}
    names = {each.name for each in symbols}
    for symbol in symbols:
        if fault := _fault(symbol, local_names, has_debug_info) or _name_fault(symbol, names):
            raise WholeError(f"'{symbol.name[:200]}' {fault}")


def check_assembly(module_assembly: str, live: list[Symbol]) -> None:
    texts = {module_assembly, *(text for symbol in live for text in symbol.assembly)}
    if any(map(_EXECUTABLE_STACK.search, texts)):
        raise WholeError("its assembly asks for an executable stack, which the join would drop")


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


def _name_fault(symbol: Symbol, names: set[str]) -> str | None:
    name = symbol.name
    emitted = symbol.defined and symbol.linkage != Linkage.AVAILABLE_EXTERNALLY
    if name.startswith("\1") and name[1:] in names:
        return "is a second spelling of another global's name"
    if symbol.is_local:
        stands_in = f"llvm.{name}.f64" in names or f"llvm.{name[:-1]}.f32" in names
        if stands_in or _RUNTIME.fullmatch(name):
            return "is local, and generated code may refer to it by name"
    elif emitted and _SUBSTITUTES.fullmatch(name):
        return "is defined here, and a part may take it for the C library's"
    return None


def _fault(symbol: Symbol, local_names: set[str], has_debug_info: bool) -> str | None:
    value = symbol.value
    if SUFFIX in symbol.name or not (symbol.name or symbol.is_local):
        return "is a name that parts cannot share"
    if value.has_metadata("associated") or (value.is_used_by_metadata and not has_debug_info):
        return "is tied to another global by metadata"
    if symbol.name == "llvm.init.trampoline":
        return "needs an executable stack, which the join would drop"
    if not symbol.defined:
        needs_table = _ONE_TABLE_A_MODULE.match(symbol.name)
        return "needs one table for the whole module" if needs_table else None
    if symbol.linkage == Linkage.APPENDING and symbol.users:
        return "is an appending array that code refers to"
    if (comdat := value.comdat) and (not comdat[1] or comdat[0] in local_names):
        return "is in a comdat that is local or not of kind `any`"
    if isinstance(value, llvm.Function):
        if value.gc:
            return "uses a garbage collector, which needs one table for the whole module"
        if value.has_attribute("nocallback"):
            return "promises not to call back into its module, which a part is not"
    return None

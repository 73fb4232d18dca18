"""Why a module compiles whole."""

import re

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
_RUNTIME = re.compile(r"mem(cpy|move|set|cmp)|bcmp|__stack_chk_\w+|__\w+[sdtxh][if][23]")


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
    for symbol in symbols:
        if fault := _fault(symbol, local_names, has_debug_info):
            raise WholeError(f"'{symbol.name[:200]}' {fault}")


def _fault(symbol: Symbol, local_names: set[str], has_debug_info: bool) -> str | None:
    value = symbol.value
    if SUFFIX in symbol.name or not (symbol.name or symbol.is_local):
        return "is a name that parts cannot share"
    if value.has_metadata("associated") or (value.is_used_by_metadata and not has_debug_info):
        return "is tied to another global by metadata"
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
        if symbol.is_local and _RUNTIME.fullmatch(symbol.name):
            return "is local, and generated code may call it by name"
    return None

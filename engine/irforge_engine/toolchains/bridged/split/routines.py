"""Names that the optimizer or the back end may refer to, though the module never does.

Any part may do so. That is sound only while the module gives the name no meaning of its own.
"""

import re
from collections.abc import Iterable

from irforge_passes.bridge import llvm

from . import known

# Lowering writes these without asking LLVM's tables, or only for some processors.
_UNLISTED = re.compile(
    r"_?mcount|__fentry__|_Unwind_Resume|__tls_get_addr|_GLOBAL_OFFSET_TABLE_|_TLS_MODULE_BASE_"
    r"|__(stack_chk|atomic|sync|aarch64|arm|riscv|x86|llvm|emutls|cyg_profile|gnu)_(?!cxx)[\w.]+"
    r"|__[a-z]+[sdtxhb][if][234]|__(fix|float)(uns?)?([sdtxhb][if]){2}|DW\.ref\..*|_ZGV[a-z][NM]\w+"
)


class Routines:
    def __init__(self, triple: str, named_by_attributes: Iterable[str]) -> None:
        listed = {
            name for name in llvm.routines(triple) if not known.UNWRITTEN_ROUTINE.fullmatch(name)
        }
        self._names = listed | {name.removeprefix("\1") for name in named_by_attributes}

    def __contains__(self, name: str) -> bool:
        name = name.removeprefix("\1")
        return name in self._names or bool(_UNLISTED.fullmatch(name))

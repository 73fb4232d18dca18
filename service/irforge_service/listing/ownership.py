"""Which labels and sections of LLVM's assembly are LLVM's own, and so may be hidden.

A name alone does not tell: `Ltmp1` is LLVM's on Mach-O, and may be a C function on ELF.
"""

import re
from collections.abc import Iterable

_NAME = r'"(?:[^"\\]|\\.)*"|[^\s",:;]+'
_DECLARATION = re.compile(rf"\.(?:globl|global|weak|type|def|private_extern)\s+({_NAME})")
# With no such directive, as for a static variable on COFF, a comment gives the name in IR.
_NAME_IN_COMMENT = re.compile(r'\s(?:#|##|//|;|@|!) @(?:"\\01)?([^\s"]+)"?$')
_GENERATED_LABEL = re.compile(
    r"(?:\.L|\$L__|\$|L|L\.\.)(?:BB(?:_END)?\d+_\d+|(?:tmp|func_[a-z]+|loh|exception|set|sec_end"
    r"|ttbase(?:ref)?|cst_begin|cst_end|JTI\d+_|CPI\d+_|pcrel_hi)\d+)"
)
_GENERATED_SYMBOL = re.compile(r"\.L.+\$local|DW\.ref\..+")
_INLINE_START = re.compile(
    r"[#/;@! ]+(?:APP|InlineAsm Start|ASMSTART|begin inline asm|Start of file scope inline \w+)"
)
_INLINE_END = re.compile(
    r"[#/;@! ]+(?:NO_APP|InlineAsm End|ASMEND|end inline asm|End of file scope inline \w+)"
)


def _section_named(names: str) -> re.Pattern[str]:
    return re.compile(rf'\.section\s+"?(?:{names})"?(?:[\s,]|$)')


DEBUG_SECTION = _section_named(
    r"\.debug_(?:abbrev|addr|aranges|(?:cu|tu)_index|frame|(?:gnu_)?pub(?:names|types)|info|line"
    r"|line_str|loc|loclists|macinfo|macro|names|ranges|rnglists|str|str_offsets|types)(?:\.dwo)?"
    r"|\.debug\$[STH]|__DWARF|\.BTF(?:\.ext)?|\.apple_(?:names|namespaces|objc|types)"
)
TABLE_SECTION = _section_named(
    r"\.note(?:\.GNU-(?:stack|(?:no-)?split-stack)|\.gnu\.property)?|\.comment|\.drectve"
    r'|(?:\.gcc_except_table|\.[xp]data|\.data\.DW\.ref)(?:[.$][^\s,"]+)?|__TEXT,__gcc_except_tab'
    r"|\.AMDGPU\.(?:config|csdata|gpr_maximums)|\.custom_section\.(?:producers|target_features)"
    r"|\.llvm(?:\.call-graph-profile|_addrsig|_bb_addr_map|_faultmaps|_stackmaps)"
)


class Ownership:
    def __init__(self, texts: Iterable[str]) -> None:
        self.inline_lines: set[int] = set()
        """The indices of the lines that the program's own assembly gave."""
        self._declared: set[str] = set()
        inline = False
        for index, text in enumerate(texts):
            bare = text.strip()
            if bare[:1] in "#/;@!" and (_INLINE_END if inline else _INLINE_START).fullmatch(bare):
                inline = not inline
            elif inline:
                self.inline_lines.add(index)
            if declaration := _DECLARATION.match(bare):
                self._declared.add(declaration[1])
            if " @" in bare and (comment := _NAME_IN_COMMENT.search(text)):
                name = comment[1]
                self._declared.update((name, f"_{name}"))

    def is_declared(self, name: str) -> bool:
        """As one of the program's functions or variables."""
        return name in self._declared and not _GENERATED_SYMBOL.fullmatch(name)

    def is_generated(self, name: str) -> bool:
        looks_so = _GENERATED_LABEL.fullmatch(name) or _GENERATED_SYMBOL.fullmatch(name)
        return bool(looks_so) and not self.is_declared(name)

"""What a module holds, read from LLVM's printout of it.

llvmlite shows neither module flags nor module-level assembly, and is slow to walk instructions.
The printer's layout is fixed, and it escapes every quote and line break in a name or a string.
"""

import re

import llvmlite.binding as llvm

from ..interface import Json
from ..targets import ModuleFacts

_DEBUG_INFO_VERSION = 3
_STRING = re.compile(r'"[^"]*"')
_DEFINITION = re.compile(r"^define ([^\n]*)\{\n(.*?)^\}", re.M | re.S)
_INSTRUCTION = re.compile(r"^  [^ \]]", re.M)
_ATTRIBUTE_GROUP = re.compile(r"^attributes (#\d+) = \{(.*)\}$", re.M)
_FLAG_LIST = re.compile(r"^!llvm\.module\.flags = !\{(.*)\}$", re.M)
_FLAG = re.compile(r'^(!\d+) = !\{i32 \d, !"([^"]*)", (?:i\d+ (-?\d+)|!"([^"]*)")\}$', re.M)
_INLINE_ASSEMBLY = re.compile(r'^module asm "|^  .* asm (?:[a-z]+ )*"[^"]', re.M)
_CONSTRUCTORS = re.compile(r"^@llvm\.global_[cd]tors = .*?\[[1-9]", re.M)
_THREAD_LOCAL = re.compile(r"^@.* thread_local\b", re.M)


class Listing:
    def __init__(self, module: llvm.ModuleRef) -> None:
        self.text = str(module)
        self._definitions: list[tuple[str, str]] = _DEFINITION.findall(self.text)

    def stats(self) -> Json:
        bodies = [body for _, body in self._definitions]
        return {
            "functions": len(bodies),
            "blocks": sum(body.count("\n\n") + 1 for body in bodies),
            "instructions": sum(len(_INSTRUCTION.findall(body)) for body in bodies),
        }

    def facts(self) -> ModuleFacts:
        attributes = self._function_attributes()
        return ModuleFacts(
            cpus=[_value_of("target-cpu", group) for group in attributes],
            features=[_value_of("target-features", group) for group in attributes],
            flags=self._flags(),
        )

    def has_outdated_debug_info(self) -> bool:
        return "!DI" in self.text and self._flags().get("Debug Info Version") != _DEBUG_INFO_VERSION

    def count_definitions_with(self, attribute: str) -> int:
        groups = self._function_attributes()
        return sum(attribute in _STRING.sub("", group).split() for group in groups)

    def has_function_prefix(self, prefix: str) -> bool:
        return bool(re.search(f"^(?:declare|define) [^@]*@{re.escape(prefix)}", self.text, re.M))

    def has_inline_assembly(self) -> bool:
        return bool(_INLINE_ASSEMBLY.search(self.text))

    def has_static_constructors(self) -> bool:
        return bool(_CONSTRUCTORS.search(self.text))

    def has_thread_locals(self) -> bool:
        return bool(_THREAD_LOCAL.search(self.text))

    def _flags(self) -> dict[str, int | str]:
        listed = "".join(_FLAG_LIST.findall(self.text)).split(", ")
        return {
            name: int(number) if number else text
            for node, name, number, text in _FLAG.findall(self.text)
            if node in listed
        }

    def _function_attributes(self) -> list[str]:
        groups = dict(_ATTRIBUTE_GROUP.findall(self.text))
        return [
            "".join(groups[name] for name in re.findall(r"#\d+", _STRING.sub("", head)))
            for head, _ in self._definitions
        ]


def _value_of(attribute: str, group: str) -> str:
    found = re.search(f' "{attribute}"="([^"]*)"', group)
    return found[1] if found else ""

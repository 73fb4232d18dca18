"""A function's types as its source has them, read from LLVM's printout of the debug info."""

import re
from typing import Any, NamedTuple

from irforge.runs import ValueType

from .memory import STRING_BYTES

Node = dict[str, str]

_NODE = re.compile(r"^(!\d+) = (?:distinct )?(!.*)$", re.M)
_FIELD = re.compile(r'(\w+): (?:"([^"]*)"|([^,()]+))')
_QUALIFIERS = {"const_type": "const", "volatile_type": "volatile", "atomic_type": "_Atomic"}
_ALIASES = (*_QUALIFIERS, "restrict_type", "typedef", "member", "inheritance")
_POINTERS = {"pointer_type": "*", "reference_type": "&", "rvalue_reference_type": "&&"}
_LETTERS = {
    **dict.fromkeys(("signed", "signed_char"), "i"),
    **dict.fromkeys(("unsigned", "unsigned_char", "boolean", "UTF"), "u"),
    "float": "f",
}
TRUTH = {"false": "0", "true": "1"}


class Declared(NamedTuple):
    name: str
    type: ValueType | None
    """None for what is neither a number nor a pointer, which the ABI may split or drop."""


def _is_std_string(node: Node) -> bool:
    name = "basic_string<char, std::char_traits<char>, std::allocator<char> >"
    return node.get("name") == name and node.get("size") == str(8 * STRING_BYTES)


class DebugTypes:
    def __init__(self, module: str, subprogram: str) -> None:
        self._texts: dict[str, str] = dict(_NODE.findall(module))
        self._subprogram = subprogram
        types = self._list(self._node(self._node(subprogram).get("type")).get("types"))
        self._result, *self._parameters = types or ["null"]

    def result(self) -> ValueType | None:
        return self._value(self._result)

    def result_in_memory(self) -> ValueType | None:
        """Of an `sret` parameter."""
        if not self._node(self._result):
            return None
        return self._pointer(self._spell(self._result), self._result, "reference")

    def parameters(self) -> list[Declared]:
        scope = re.compile(rf"!DILocalVariable\(.*\barg: .*\bscope: {self._subprogram}\b")
        variables = (self._node(key) for key, text in self._texts.items() if scope.match(text))
        names = {variable.get("arg"): variable.get("name", "") for variable in variables}
        return [
            Declared(names.get(str(number), ""), self._value(key))
            for number, key in enumerate(self._parameters, 1)
            if key != "null"  # The dots of a variadic function.
        ]

    def _node(self, key: str | None) -> Node:
        found = _FIELD.findall(self._texts.get(key or "", ""))
        return {name: text or re.sub("^DW_(TAG|ATE)_", "", word) for name, text, word in found}

    def _list(self, key: str | None) -> list[str]:
        return re.findall(r"!\d+|null", self._texts.get(key or "", ""))

    def _bare(self, key: str | None) -> Node:
        """Without typedefs and qualifiers."""
        node = self._node(key)
        return self._bare(node.get("baseType")) if node.get("tag") in _ALIASES else node

    def _value(self, key: str) -> ValueType | None:
        node = self._bare(key)
        if sign := _POINTERS.get(node.get("tag", "")):
            kind = "pointer" if sign == "*" else "reference"
            return self._pointer(self._spell(key), node.get("baseType"), kind)
        if _is_std_string(node):  # C++ passes the address of a copy.
            return self._pointer(self._spell(key), key, "reference")
        number = self._number(node)
        return ValueType(type=self._spell(key), kind="number", **number) if number else None

    def _pointer(self, spelling: str, target: str | None, kind: Any) -> ValueType:
        node = self._bare(target)
        return ValueType(
            type=spelling,
            kind=kind,
            size=int(node.get("size", 0)) // 8 or None,
            std_string=_is_std_string(node),
            **self._elements(target),
        )

    def _number(self, node: Node) -> dict[str, Any]:
        """The members of a `ValueType` that say how a number reads."""
        if node.get("tag") == "enumeration_type":
            members = map(self._node, self._list(node.get("elements")))
            names = {each["name"]: each["value"] for each in members}
            base = self._number(self._bare(node.get("baseType")))
            return {"number": base.get("number", f"i{node.get('size', 32)}"), "names": names}
        letter, bits = _LETTERS.get(node.get("encoding", "")), node.get("size")
        if not (letter and bits) or (letter == "f" and bits not in ("32", "64")):
            return {}
        names = TRUTH if node["encoding"] == "boolean" else {}
        character = bits == "8" and node.get("name") in ("char", "char8_t")
        return {"number": letter + bits, "names": names, "character": character}

    def _elements(self, key: str | None) -> dict[str, Any]:
        """An array, or a struct of one type without gaps, is a run of numbers too."""
        node = self._bare(key)
        if node.get("tag") == "array_type":
            return self._elements(node.get("baseType"))
        if node.get("tag") not in ("structure_type", "class_type"):
            return self._number(node)
        found, bits = [], 0
        for member in self._list(node.get("elements")):
            flags, tag = self._node(member).get("flags", ""), self._node(member).get("tag")
            if tag in ("member", "inheritance") and "StaticMember" not in flags:
                found.append({} if "BitField" in flags else self._elements(member))
                bits += int(self._bare(member).get("size", 0))
        alike = found and all(each == found[0] for each in found)
        return found[0] if alike and str(bits) == node.get("size") else {}

    def _spell(self, key: str | None) -> str:
        node = self._node(key)
        tag = node.get("tag", "")
        if name := node.get("name"):
            return name
        if "types" in node:
            return "function"
        if "baseType" not in node or tag == "enumeration_type":
            return tag.removesuffix("_type") or "void"
        base = self._spell(node["baseType"])
        if sign := _POINTERS.get(tag):
            return base + sign if base.endswith("*") else f"{base} {sign}"
        if word := _QUALIFIERS.get(tag):
            return base + word if base.endswith("*") else f"{word} {base}"
        return base + "[]" * (tag == "array_type")

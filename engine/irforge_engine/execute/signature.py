"""How a function is called, in IR's terms."""

import re
from typing import NamedTuple, Self

import llvmlite.binding as llvm

from irforge.errors import IrforgeError, problem

SLOT_BYTES = 16
"""Each argument and the result have this much room in memory."""

_STRING = re.compile(r'"[^"]*"')
_CONVENTION = re.compile(r"\b(?:[a-z0-9_]+cc|cc ?\d+|\w+_kernel|amdgpu_\w+|spir_func|ptx_device)\b")
_PASSING = ("signext", "zeroext", "inreg", "nest", "swiftself", "swiftasync", "sret")
_NOT_PASSABLE = ("byval", "inalloca", "preallocated", "swifterror")
_SUPPORTED = "A run handles integers of up to 128 bits, `float`, `double` and `ptr`."


class Parameter(NamedTuple):
    type: str
    attributes: dict[str, str]
    """By name: what follows it, such as `(8)`."""

    @property
    def passing(self) -> str:
        """The attributes that caller and callee must agree on. The type in `sret` is not one."""
        named = " ".join(name for name in _PASSING if name in self.attributes)
        return named.replace("sret", "sret(i8)")

    def number(self, attribute: str) -> int:
        return int(self.attributes.get(attribute, "0").strip("() "))


class Signature(NamedTuple):
    convention: str
    result: Parameter
    parameters: list[Parameter]
    variadic: bool

    @classmethod
    def of(cls, function: llvm.ValueRef) -> Self:
        # llvmlite shows a convention and a result's attributes only in print.
        line = next(line for line in str(function).split("\n") if line.startswith("define "))
        head = _STRING.sub("", line).partition("@")[0]
        kind = function.global_value_type
        signature = cls(
            "".join(_CONVENTION.findall(head)),
            Parameter(str(kind.get_function_return()), dict.fromkeys(head.split(), "")),
            [Parameter(str(each.type), _attributes(each)) for each in function.arguments],
            kind.is_function_vararg,
        )
        signature._check(function.name)
        return signature

    @property
    def types(self) -> str:
        return ", ".join([each.type for each in self.parameters] + ["..."] * self.variadic)

    def __str__(self) -> str:
        parameters = [f"{each.type} {each.passing}".strip() for each in self.parameters]
        listed = ", ".join(parameters + ["..."] * self.variadic)
        head = f"{self.convention} {self.result.passing} {self.result.type}"
        return f"{' '.join(head.split())} ({listed})"

    def _check(self, name: str) -> None:
        if self.result.type != "void" and not _is_supported(self.result.type):
            raise _cannot(name, f"returns `{self.result.type}`")
        for each in self.parameters:
            if not _is_supported(each.type):
                raise _cannot(name, f"takes `{each.type}`")
            for attribute in _NOT_PASSABLE:
                if attribute in each.attributes:
                    raise _cannot(name, f"takes a `{attribute}` parameter")


def _attributes(argument: llvm.ValueRef) -> dict[str, str]:
    texts = (attribute.decode(errors="replace") for attribute in argument.attributes)
    return {found[1]: found[2] for text in texts if (found := re.match(r"(\w+)(.*)", text))}


def _is_supported(kind: str) -> bool:
    width = re.fullmatch(r"i(\d+)", kind)
    return int(width[1]) <= 8 * SLOT_BYTES if width else kind in ("float", "double", "ptr")


def _cannot(name: str, reason: str) -> IrforgeError:
    detail = f"`{name}` {reason}. {_SUPPORTED} Call it from a function that has only those."
    return problem("unsupported", detail, field="function")

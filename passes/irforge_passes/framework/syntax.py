"""Pipeline strings as trees."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from irforge.errors import problem

_DEEPEST = 64


class Element(NamedTuple):
    text: str
    """The name, with its options in angle brackets."""
    inner: "list[Element] | None" = None

    @property
    def name(self) -> str:
        return self.text.partition("<")[0]

    @property
    def options(self) -> str:
        return self.text.partition("<")[2].removesuffix(">")

    def __str__(self) -> str:
        return self.text if self.inner is None else f"{self.text}({spell(self.inner)})"


def spell(elements: list[Element]) -> str:
    return ",".join(map(str, elements))


def walk(elements: list[Element]) -> Iterator[Element]:
    for each in elements:
        yield each
        yield from walk(each.inner or [])


def parse(text: str) -> list[Element]:
    """As LLVM does, but space around a name means nothing."""
    levels: list[list[Element]] = [[]]
    pieces = re.split(r"([,()])", text)
    previous = ","
    for name, mark in zip(map(str.strip, pieces[::2]), [*pieces[1::2], ""], strict=True):
        closed = previous == ")"
        if closed and (name or mark == "("):
            raise problem("invalid_pipeline", "invalid pipeline: ',' expected after ')'")
        if not closed and not name and (previous, mark) != ("(", ")"):
            raise problem("invalid_pipeline", f"invalid pipeline: no pass after '{previous}'")
        if "<" in name and not name.endswith(">"):
            reason = f"'{name}' lacks its '>'; options are separated by ';'"
            raise problem("invalid_pipeline", f"invalid pipeline: {reason}")
        if mark == "(":
            inner: list[Element] = []
            levels[-1].append(Element(name, inner))
            levels.append(inner)
        elif name:
            levels[-1].append(Element(name))
        if mark == ")":
            levels.pop()
        if not levels or (not mark and len(levels) > 1):
            raise problem("invalid_pipeline", "invalid pipeline: the parentheses do not match")
        if len(levels) > _DEEPEST:
            raise problem("invalid_pipeline", f"invalid pipeline: nested over {_DEEPEST} deep")
        previous = mark
    return levels[0]

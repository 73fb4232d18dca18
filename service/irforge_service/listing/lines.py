"""What the listings of IR and of assembly have in common."""

from collections.abc import Iterable
from typing import NamedTuple


class Function(NamedTuple):
    name: str
    file: str = ""
    """Where debug info says that it was written."""
    line: int | None = None
    """Only for one in `<source>`."""


class Line(NamedTuple):
    text: str
    source: int | None = None
    function: Function | None = None
    """The one that it is part of."""


def split(output: bytes) -> list[str]:
    return output.decode(errors="replace").split("\n")


def tidy(lines: Iterable[Line]) -> list[Line]:
    """No blank line stays at either end, or after another."""
    kept: list[Line] = []
    for line in lines:
        if line.text or (kept and kept[-1].text):
            kept.append(line)
    return kept if not kept or kept[-1].text else kept[:-1]

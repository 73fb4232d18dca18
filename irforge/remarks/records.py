"""A build can have a million remarks, so they are plain tuples that share their parts."""

from collections.abc import Callable
from functools import lru_cache
from sys import intern
from typing import Any, NamedTuple

KINDS = ("passed", "missed", "analysis", "failure")
VECTORIZER, INLINER = "loop-vectorize", "inline"

_STATISTICS = (
    "annotation-remarks",
    "asm-printer",
    "kernel-resource-usage",
    "prolog-epilog",
    "prologepilog",
    "size-info",
    "stack-frame-layout",
)


class Place(NamedTuple):
    file: str
    line: int
    column: int


NOWHERE = Place("", 0, 0)


class Argument(NamedTuple):
    key: str
    value: str
    place: Place


class Remark(NamedTuple):
    place: Place
    function: str
    pass_name: str
    kind: str
    name: str
    message: str
    args: tuple[Argument, ...]
    hot: bool | None = None
    """Whether a call is likely to run often. Only the inliner's remarks say, and not old ones."""
    inlined_at: Place = NOWHERE
    reasons: tuple[str, ...] = ()
    """What other remarks said of this verdict, once `with_reasons` has joined them."""

    @property
    def callee(self) -> str | None:
        return next((arg.value for arg in self.args if arg.key == "Callee"), None)

    @property
    def is_statistic(self) -> bool:
        """It counts a function's instructions or stack, and tells of no decision."""
        return self.pass_name in _STATISTICS


_argument = lru_cache(maxsize=1 << 16)(Argument)


def from_json(remark: Any, locate: Callable[[str, int, int], Place] = Place) -> Remark:
    def place(at: Any) -> Place:
        return locate(at["file"], at["line"], at["column"]) if at else NOWHERE

    if remark["kind"] not in KINDS:
        raise ValueError(f"unknown kind {remark['kind']!r}")
    args = [
        _argument(intern(arg["key"]), intern(arg["value"]), place(arg.get("location")))
        for arg in remark["args"]
    ]
    return Remark(
        place(remark["location"]),
        intern(remark["function"]),
        intern(remark["pass"]),
        intern(remark["kind"]),
        intern(remark["name"]),
        intern(remark["message"]),
        tuple(args),
        bool(remark["hot"]) if remark.get("hot") is not None else None,
        place(remark.get("inlined_at")),
    )

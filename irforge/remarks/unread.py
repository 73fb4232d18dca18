"""The remarks of an answer, kept as their JSON until they are wanted.

Making 100,000 remarks into objects takes longer than the compile that gave them. They can be told
apart without a parser: the service writes no spaces, puts a remark's `kind` first and an answer's
`remarks` last, and inside a JSON string every quote is escaped.
"""

import re
from collections import UserList
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

import orjson
from pydantic import TypeAdapter

from irforge import collector
from irforge.models import Remark

_OPENING = b'{"kind":'
_MEMBER = b',"remarks":['
_ARGUMENTS = b',"args":'
_BATCH = 500


class UnreadRemarks(UserList[Remark]):
    """Its length, an index and a slice make only what they need. Any other use makes all."""

    def __init__(self, remarks: Iterable[Remark] | None = None) -> None:
        self._json = b""
        self._bounds = [0]
        """Where each remark starts, and where another would."""
        self._read: dict[int, Remark] = {}
        if remarks is not None:
            self.data = list(remarks)

    @classmethod
    def of_array(cls, json: bytes, start: int = 0, end: int | None = None) -> "UnreadRemarks":
        remarks = cls()
        openings = re.compile(re.escape(_OPENING)).finditer(json, start)
        remarks._json = json
        remarks._bounds = [*(each.start() for each in openings), end or len(json)]
        return remarks

    @cached_property
    def data(self) -> list[Remark]:  # type: ignore[override]
        with collector.paused_for(len(self._json)):
            remarks = _many().validate_json(self._array(0, len(self)))
        for index, remark in self._read.items():
            remarks[index] = remark
        return remarks

    @property
    def _is_a_list(self) -> bool:
        return "data" in vars(self)

    def __len__(self) -> int:
        return len(self.data) if self._is_a_list else len(self._bounds) - 1

    def __getitem__(self, index: Any) -> Any:
        if self._is_a_list:
            return self.data[index]
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return list(map(self._remark, chosen))
        return self._remark(chosen)

    def __iter__(self) -> Iterator[Remark]:
        return iter(self.data)

    def __copy__(self) -> "UnreadRemarks":
        return UnreadRemarks(self)

    def _remark(self, index: int) -> Remark:
        if index not in self._read:
            [self._read[index]] = _many().validate_json(self._array(index, index + 1))
        return self._read[index]

    def _array(self, first: int, end: int) -> bytes:
        return b"".join(
            [b"[", memoryview(self._json)[self._bounds[first] : self._bounds[end] - 1], b"]"]
        )

    def _headlines(self) -> Iterator[dict[str, Any]]:
        json = self._json
        for first in range(0, len(self), _BATCH):
            starts = self._bounds[first : first + _BATCH + 1]
            heads = [json[at : json.index(_ARGUMENTS, at, end)] for at, end in pairwise(starts)]
            yield from orjson.loads(b"[%s}]" % b"},".join(heads))


@cache
def _many() -> TypeAdapter[list[Remark]]:
    return TypeAdapter(list[Remark])


def set_apart(answer: bytes) -> tuple[bytes, UnreadRemarks | None]:
    """A `CompileResult` as JSON without its remarks, and those, if it is written as above."""
    at = answer.find(_MEMBER + _OPENING)
    if at < 0 or not answer.endswith(b"}]}"):
        return answer, None
    return answer[:at] + _MEMBER + b"]}", UnreadRemarks.of_array(answer, at, len(answer) - 1)


def headlines(remarks: Sequence[Remark]) -> Iterator[dict[str, Any]]:
    """As JSON has them, with at least the members before `args`. Far quicker than objects."""
    if isinstance(remarks, UnreadRemarks) and not remarks._is_a_list:
        return remarks._headlines()
    return (remark.model_dump() for remark in remarks)

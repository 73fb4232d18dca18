"""Remarks as `Finding`s: each verdict with its reasons and remedy, at its line of the source."""

from collections.abc import Hashable, Iterable
from typing import Any

import orjson

from irforge.formats.source_name import SOURCE_NAME
from irforge.remarks.records import NOWHERE, Remark, from_json
from irforge.remarks.remedies import remedy_for
from irforge.remarks.verdicts import with_reasons
from irforge_farm.jobs.waiting import Answer

COST = 16
"""Reading a byte of remarks takes about this many times as long as passing it on."""


def remarks_of(answer: Answer) -> list[Remark]:
    return [from_json(remark) for remark in orjson.loads(bytes(answer.result.remarks))]


def of_answer(answer: Answer) -> list[dict[str, Any]]:
    return merged(with_reasons(remarks_of(answer)))


def merged(remarks: Iterable[Remark]) -> list[dict[str, Any]]:
    """Equal ones come once. They are in the order of the source, with those outside it last."""
    found: dict[Hashable, dict[str, Any]] = {}
    for remark in remarks:
        line = _source_line(remark)
        said = remark.kind, remark.pass_name, remark.function, remark.message, remark.reasons
        key = said, line or remark.place[:2]
        if key not in found:
            found[key] = _finding(remark, line)
        found[key]["count"] += 1
    return sorted(found.values(), key=lambda each: (not each["line"], each["line"] or 0))


def _source_line(remark: Remark) -> int | None:
    place = remark.place if remark.place.file == SOURCE_NAME else remark.inlined_at
    return place.line or None


def _finding(remark: Remark, line: int | None) -> dict[str, Any]:
    return {
        "kind": remark.kind,
        "pass": remark.pass_name,
        "function": remark.function,
        "location": None if remark.place == NOWHERE else remark.place._asdict(),
        "line": line,
        "message": remark.message,
        "reasons": remark.reasons,
        "remedy": remedy_for(remark),
        "statistic": remark.is_statistic,
        "count": 0,
    }

"""Remarks beside their source lines, for a terminal."""

import re
from collections.abc import Iterator
from itertools import groupby

from .report import Report, source_lines

# Control characters but for the tab, and the marks that reorder text.
_STEERING = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def inert(text: str) -> str:
    return _STEERING.sub("?", text.replace("\n", " "))


def render(report: Report) -> Iterator[str]:
    for file, entries in report.by_file():
        lines, name = source_lines(file), report.relative(file)
        for number, on_line in groupby(entries, key=lambda entry: entry[0].place.line):
            for remark, count in on_line:
                place = f"{name}:{number}:{remark.place.column}" if file else "<unknown>"
                origin = f"{remark.pass_name}, in {report.readable[remark.function]}"
                repeats = f" (x{count})" if count > 1 else ""
                message = report.readable[remark.message]
                yield inert(f"{place}: {remark.kind}: {message} [{origin}]{repeats}") + "\n"
            if number in lines:
                yield inert(f"{number:6} | {lines[number]}") + "\n"

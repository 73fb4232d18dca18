"""Remarks as one HTML file. They travel as data, and the page draws a screenful at a time."""

import json
from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files
from itertools import count
from pathlib import Path

from irforge.remarks.remedies import remedy_for

from .report import Report, source_lines


def render(report: Report) -> Iterator[str]:
    strings: dict[str, int] = defaultdict(count().__next__)
    rows: list[int] = []
    for file, entries in report.by_file():
        # Reports get published, and a #line directive can name any file on the machine.
        lines = source_lines(file) if Path(file).resolve().is_relative_to(report.root) else {}
        for remark, repeats in entries:
            texts = (
                report.relative(file),
                lines.get(remark.place.line, ""),
                remark.kind,
                remark.pass_name,
                report.readable[remark.function],
                report.readable[remark.message],
                "\n".join(remark.reasons),
                remedy_for(remark) or "",
            )
            rows += (*(strings[text] for text in texts), *remark.place[1:], repeats)
            rows.append(int(remark.is_statistic))
    data = json.dumps({"strings": list(strings), "rows": rows}, separators=(",", ":"))
    head, tail = files(__package__).joinpath("page.html").read_text("utf-8").split("@DATA@")
    yield from (head, data.replace("<", "\\u003c"), tail)

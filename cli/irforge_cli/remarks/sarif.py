"""Remarks as SARIF 2.1.0, within what GitHub's code scanning accepts."""

import gzip
import json
import re
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import quote

from irforge.remarks.records import VECTORIZER, Place, Remark

from .report import Report, source_bytes

# GitHub refuses a whole file that passes either limit.
MOST_RESULTS = 25_000
MOST_GZIPPED_BYTES = 10_000_000

_LEVELS = {"failure": "warning", "missed": "warning", "passed": "note", "analysis": "note"}


def render(report: Report) -> Iterator[str]:
    def unimportance(entry: tuple[Remark, int]) -> tuple[bool, int, bool, int]:
        remark, count = entry
        hot = remark.pass_name == VECTORIZER or report.hot.get(remark)
        outside = not report.is_in_project(report.file_of(remark))
        return outside, list(_LEVELS).index(remark.kind), not hot, -count

    ranked = sorted(report.remarks, key=unimportance)[:MOST_RESULTS]
    while True:
        kept = set(ranked)
        cut = _describe_cut(len(kept), len(report.remarks))
        text = _log(report, [entry for entry in report.remarks if entry in kept], cut)
        size = len(gzip.compress(text.encode(), compresslevel=1))
        if size <= MOST_GZIPPED_BYTES:
            break
        del ranked[int(0.95 * len(ranked) * MOST_GZIPPED_BYTES / size) :]
    if cut:
        print(f"irforge: warning: {cut}", file=sys.stderr)
    yield text


def _describe_cut(kept: int, total: int) -> str:
    if kept == total:
        return ""
    return (
        f"kept the {kept:,} most important of {total:,} results, to fit GitHub's limits for SARIF; "
        "choose others with --pass, --kind or --file"
    )


def _log(report: Report, entries: list[tuple[Remark, int]], cut: str) -> str:
    @cache
    def artifact(file: str) -> dict[str, str]:
        if report.is_in_project(file):
            return {"uri": quote(report.relative(file)), "uriBaseId": "SRCROOT"}
        return {"uri": Path(file).as_uri()}

    def result(remark: Remark, count: int) -> object:
        file = artifact(report.file_of(remark))
        function = {"fullyQualifiedName": report.readable[remark.function], "kind": "function"}
        return {
            "ruleId": _rule(remark),
            "level": _LEVELS[remark.kind],
            "message": _message(report.readable[remark.message] or remark.name),
            "locations": [
                {
                    "physicalLocation": {"artifactLocation": file, "region": _region(remark.place)},
                    "logicalLocations": [function],
                }
            ],
            "occurrenceCount": count,
        }

    rules = [
        {"id": rule, "shortDescription": _message(f"LLVM's optimization remark {rule}")}
        for rule in sorted({_rule(remark) for remark, _ in entries})
    ]
    notes = [{"level": "warning", "message": _message(cut)}] if cut else []
    run = {
        "tool": {"driver": {"name": "irforge", "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notes}],
        "originalUriBaseIds": {"SRCROOT": {"uri": report.root.as_uri().removesuffix("/") + "/"}},
        "columnKind": "utf16CodeUnits",
        "results": [result(*entry) for entry in entries],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}) + "\n"


def _rule(remark: Remark) -> str:
    return f"{remark.pass_name}/{remark.name}"


def _message(text: str) -> dict[str, str]:
    """SARIF reads brackets as links and braces as placeholders."""
    return {"text": re.sub(r"[][\\]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")}


def _region(at: Place) -> dict[str, int]:
    """LLVM's 0 means unknown. Its columns count bytes, so only the source gives SARIF's."""
    if not at.file or at.line < 1:
        return {"startLine": 1}
    lines = _lines(at.file)
    if at.line > len(lines) or not 1 <= at.column <= len(lines[at.line - 1]) + 1:
        return {"startLine": at.line}
    before = lines[at.line - 1][: at.column - 1].decode("utf-8-sig", errors="replace")
    return {"startLine": at.line, "startColumn": len(before.encode("utf-16-le")) // 2 + 1}


@lru_cache(maxsize=1)  # Results come file by file.
def _lines(file: str) -> list[bytes]:
    return source_bytes(file).splitlines()

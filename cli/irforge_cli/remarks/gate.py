"""Decide which of a comparison's losses fail the gate."""

from pathlib import Path
from typing import NamedTuple

from irforge.names import demangle
from irforge.remarks.records import Remark

from .accepted import Accepted
from .diff import Comparison
from .report import Filter, Report, matches


class Verdict(NamedTuple):
    failing: Report
    unseen: list[str]
    notes: list[str]
    summary: str


def judge(
    comparison: Comparison,
    wanted: Filter,
    root: Path | None,
    accept_file: Path | None,
    cold_too: bool,
) -> Verdict:
    report = Report(comparison.regressions, wanted, root)
    sources = [unit.source or unit.output for unit in comparison.regressions]
    accepted = Accepted(accept_file, sources + [each.source for each in comparison.unseen])
    readable = demangle(_callee(remark) for remark, _ in report.remarks)

    def is_accepted(remark: Remark) -> bool:
        callee, function = readable[_callee(remark)], report.readable[remark.function]
        file = report.file_of(remark)
        return accepted.covers("inline" if callee else "vectorize", file, function, callee)

    losses = [entry for entry in report.remarks if not is_accepted(entry[0])]
    let_pass = len(report.remarks) - len(losses)
    report.remarks = [entry for entry in losses if cold_too or report.hot[entry[0]]]
    in_scope = {
        source
        for source, files in comparison.unseen
        if any(matches(wanted.files, file, report.relative(file)) for file in (source, *files))
    }
    unseen = sorted(source for source in in_scope if not accepted.covers("remarks", source))
    let_pass += len(in_scope) - len(unseen)

    notes = []
    if cold := len(losses) - len(report.remarks):
        notes.append(f"{_count(cold, 'call')} stopped inlining outside hot code; --all lists them")
    if not (wanted.passes or wanted.functions or wanted.files):
        notes += [f"{file}: entry {number} matches no loss" for file, number in accepted.unused()]
    counts = [_count(len(report.remarks), "regression")]
    if unseen:
        counts.append(f"{_count(len(unseen), 'source')} not compared")
    if let_pass:
        counts.append(f"{let_pass} accepted")
    summary = (
        f"{', '.join(counts)}; vectorized loops and inlined calls: "
        f"{comparison.compared} compared, {comparison.unmatched} not in the new build"
    )
    return Verdict(report, [report.relative(source) for source in unseen], notes, summary)


def _callee(remark: Remark) -> str:
    return remark.callee or ""


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"

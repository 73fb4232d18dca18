"""One report and one list of remarks from those of the parts."""

from collections import Counter
from collections.abc import Sequence

import orjson

from irforge.models import ModuleStats, Stats

from ..compiled import Compiled, Cut, Report
from . import debug_info

_COUNTED_BY_THE_PLAN = "optnone"


def report(plan: Report, parts: Sequence[Compiled], cut: Cut) -> Report:
    reports = [Report.model_validate_json(_own_names(part.report, cut)) for part in parts]
    diagnostics = {each.message: each for each in plan.diagnostics}
    after, counters = Counter[str](), Counter[str]()
    for number, part in enumerate(reports):
        found = (debug_info.in_diagnostic(each, number, cut) for each in part.diagnostics)
        diagnostics |= {each.message: each for each in found if each.code != _COUNTED_BY_THE_PLAN}
        after.update(dict(part.stats.after))
        counters.update(part.stats.counters)
    times = [sum(part.timings.values()) for part in reports]
    return Report(
        diagnostics=list(diagnostics.values()),
        stats=Stats(before=plan.stats.before, after=ModuleStats(**after), counters=dict(counters)),
        timings=plan.timings
        | {"parts": round(sum(times), 3), "longest_part": round(max(times), 3)},
    )


def remarks(parts: Sequence[Compiled], cut: Cut) -> bytes:
    if not cut.guests:
        return b"[]"
    kept = [
        remark
        for part, guests in zip(parts, map(set, cut.guests), strict=True)
        for remark in orjson.loads(part.remarks)
        if remark["function"] not in guests
    ]
    return _own_names(orjson.dumps(kept), cut)


def _own_names(document: bytes, cut: Cut) -> bytes:
    return document.replace(cut.suffix.encode(), b"")

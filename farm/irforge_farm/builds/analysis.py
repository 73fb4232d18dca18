"""Where a build's time went."""

from collections import defaultdict
from collections.abc import Iterable

from irforge.builds import Build, BuildSummary, Event, Reason
from irforge_farm.builds.history import is_plain_link

_MOST_LISTED = 20


def analyse(summary: BuildSummary, stored: list[bytes]) -> Build:
    timeline = sorted(map(Event.model_validate_json, stored), key=lambda event: event.start)
    slowest = sorted(timeline, key=lambda event: -event.seconds)
    ran_here = (event for event in slowest if event.outcome in ("local", "failed"))
    return Build(
        **dict(summary),
        timeline=timeline,
        slowest=slowest[:_MOST_LISTED],
        misses=_reasons(event for event in slowest if event.outcome in ("miss", "back_end_reused")),
        fallbacks=_reasons(event for event in ran_here if not is_plain_link(event)),
    )


def _reasons(slowest_first: Iterable[Event]) -> list[Reason]:
    groups = defaultdict(list)
    for event in slowest_first:
        groups[event.reason].append(event)
    reasons = [
        Reason(
            reason=reason,
            count=len(events),
            seconds=round(sum(event.seconds for event in events), 3),
            file=events[0].file,
            detail=events[0].detail,
        )
        for reason, events in groups.items()
    ]
    return sorted(reasons, key=lambda each: -each.seconds)

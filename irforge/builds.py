"""Builds: what launchers report of each compile and link, and what the farm makes of it."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints, computed_field

from irforge.models import Sha256
from irforge.models.base import Model

MAX_REPORT_BYTES = 4 << 20

_Name = Annotated[str, StringConstraints(max_length=128)]
_Text = Annotated[str, StringConstraints(max_length=400)]
_Time = Annotated[float, Field(ge=0, le=1e10, description="Seconds since 1970.")]
_Seconds = Annotated[float, Field(ge=0, le=1e6)]

Outcome = Literal["hit", "miss", "back_end_reused", "local", "failed"]


class RemarksOfSource(Model):
    source: _Text
    id: Sha256 = Field(description="For `GET /v1/whole/results/{id}/remarks`.")


class Event(Model):
    """One compile or link."""

    id: str = Field(pattern=r"^[0-9a-f]{16}$", description="An event sent twice counts once.")
    kind: Literal["compile", "link"]
    file: _Text = Field(description="A compile's source, or a link's output.")
    start: _Time
    seconds: _Seconds
    seconds_queued: _Seconds = 0
    outcome: Outcome
    reason: _Text = Field("", description="For a miss, what changed. For a fallback, its name.")
    detail: _Text = ""
    remarks_file: _Text = Field("", description="Where the client saved its remarks.")
    remarks: list[RemarksOfSource] = Field([], max_length=256, description="A link has many.")


class ReportedEvent(Event):
    build: _Name = Field("", description="`IRFORGE_BUILD_ID`.")
    directory: _Text = ""


class BuildReport(Model):
    version: Literal[1]
    client: _Name = Field(description="Its events without a `build` are grouped by their times.")
    sent: _Time
    events: list[ReportedEvent] = Field(max_length=500)


class BuildSummary(Model):
    id: str
    name: str = Field(description="`IRFORGE_BUILD_ID`, or empty.")
    client: str = Field(description="That of its first event.")
    directory: str = Field(description="That of its first event.")
    start: float
    end: float
    events: int
    outcomes: dict[Outcome, int] = Field(description="Of all but its `plain_links`.")
    plain_links: int = Field(description="Links that have no work for a farm.")
    seconds: float = Field(description="The sum over its events.")
    seconds_queued: float

    @computed_field  # type: ignore[prop-decorator]
    @property
    def hit_rate(self) -> float | None:
        total = sum(self.outcomes.values())
        return self.outcomes.get("hit", 0) / total if total else None


class BuildList(Model):
    version: Literal[1] = 1
    builds: list[BuildSummary] = Field(description="The newest first.")
    operator: bool = Field(description="Whether the caller may read `/v1/status`.")


class Reason(Model):
    reason: str
    count: int
    seconds: float
    file: str = Field(description="The slowest that had it.")
    detail: str = Field(description="That file's.")


class Build(BuildSummary):
    version: Literal[1] = 1
    timeline: list[Event] = Field(description="By start. A huge build's lacks the last events.")
    slowest: list[Event]
    misses: list[Reason] = Field(description="The costliest first.")
    fallbacks: list[Reason]

"""What is known of an accepted job."""

from typing import Any, NamedTuple

from irforge.models import JobStatus, Priority


class JobState(NamedTuple):
    id: str
    status: JobStatus
    attempts: int
    toolchain: str
    priority: Priority
    cached: bool
    """No compile was started for this job."""
    created: float
    """Unix time, as are the next two."""
    started: float | None
    finished: float | None
    error: dict[str, Any] | None
    """A problem document, if it failed."""

    @property
    def final(self) -> bool:
        return self.status not in ("queued", "running")


class Accepted(NamedTuple):
    batch: str | None
    jobs: list[JobState]

"""The states of jobs and batches, and the problems that they may end in."""

from typing import Literal

from pydantic import ConfigDict, Field

from irforge.models.base import Model
from irforge.models.requests import Priority
from irforge.models.results import CompileResult
from irforge.models.shrinks import ShrinkProgress

JobStatus = Literal["queued", "running", "succeeded", "failed", "cancelled"]


class Problem(Model):
    """An RFC 9457 problem document. Some codes bring further members."""

    model_config = ConfigDict(extra="allow")

    type: str
    title: str
    status: int
    code: str = Field(description="Stable: match on this.", examples=["syntax_error"])
    detail: str
    field: str | None = Field(None, description="The request field at fault.")
    index: int | None = Field(None, description="The entry at fault, in a batch's `jobs`.")
    line: int | None = None
    column: int | None = None


class JobSummary(Model):
    id: str
    status: JobStatus
    attempts: int = Field(description="How often a worker has started it.")
    toolchain: str
    priority: Priority
    cached: bool = Field(description="No compile was started for this job.")
    created: float = Field(description="Unix time, as are `started` and `finished`.")
    started: float | None
    finished: float | None
    error: Problem | None = None
    progress: ShrinkProgress | None = Field(None, description="Only while a shrink runs.")


class Job(JobSummary):
    result: CompileResult | None = None


class AcceptedBatch(Model):
    id: str
    jobs: list[str] = Field(description="Ids, ordered by entry, then pipeline, then target.")


class BatchSummary(Model):
    id: str
    status: JobStatus
    counts: dict[JobStatus, int]


class Batch(BatchSummary):
    jobs: list[JobSummary]

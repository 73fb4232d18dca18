"""The answer of `GET /v1/status`, which `irforge status --json` prints."""

from pydantic import BaseModel, Field, computed_field


class WorkerStatus(BaseModel):
    name: str
    slots: int = Field(description="Without the one that is kept for interactive work.")
    running: int
    toolchains: list[str]


class QueueStatus(BaseModel):
    toolchain: str
    build: str
    priority: str
    depth: int


class FarmStatus(BaseModel):
    """Counts cover all processes since Redis was last empty, and lag by up to a second."""

    workers: list[WorkerStatus]
    queues: list[QueueStatus]
    running: int
    queued_bytes: int
    retained_bytes: int = Field(0, description="What finished jobs hold.")
    stored_bytes: int = Field(0, description="All blobs in the store.")
    hits: int = Field(description="Requests and jobs that started no compile of their own.")
    misses: int
    compiles: dict[str, int] = Field(description="By outcome: `succeeded` or a problem's code.")
    compile_seconds: float
    used_memory: int = Field(description="Redis's, in bytes.")
    max_memory: int = Field(description="0 if Redis has no limit.")
    evicted_keys: int

    @computed_field  # type: ignore[prop-decorator]
    @property
    def hit_rate(self) -> float | None:
        return self.hits / (self.hits + self.misses) if self.hits or self.misses else None

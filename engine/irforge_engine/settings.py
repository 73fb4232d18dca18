"""The few settings that the engine reads."""

from typing import Protocol


class EngineSettings(Protocol):
    @property
    def default_triple(self) -> str: ...

    @property
    def max_output_bytes(self) -> int: ...

    @property
    def job_memory_bytes(self) -> int: ...

    @property
    def job_timeout_seconds(self) -> float: ...

    @property
    def run_timeout_seconds(self) -> float: ...

"""What a successful job produces."""

from typing import Annotated, NamedTuple

from pydantic import Field

from irforge.models import Diagnostic, Shrink, Split, Stats, Target, Trace
from irforge.models.base import Model

_Symbol = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.$]+$")]
_Line = Annotated[int, Field(ge=0, lt=1 << 32)]


class Report(Model):
    """The members of `CompileResult` that a job decides, but for its outputs and remarks."""

    diagnostics: list[Diagnostic]
    stats: Stats
    timings: dict[str, float]
    split: Split | None = None
    trace: Trace | None = None
    shrink: Shrink | None = None

    def to_json(self) -> bytes:
        given = {name for name in Report.model_fields if getattr(self, name) is not None}
        return self.model_dump_json(include=given).encode()


class Compiled(NamedTuple):
    """In the form that the cache stores."""

    outputs: dict[str, bytes]
    """By emit kind, and for a trace also `snapshots.KIND`."""
    report: bytes
    """A `Report` as JSON."""
    remarks: bytes
    """A JSON array. It can be huge, so it is passed on without being parsed."""


class Cut(Model):
    """`toolchains.interface.Cut` without its parts, checked: it goes to the linker's tools."""

    target: Target
    suffix: _Symbol
    restored: dict[_Symbol, _Symbol]
    guests: list[list[str]]
    first_line: _Line = 0
    real_lines: list[list[_Line]] = Field(default_factory=list)


class Parts(NamedTuple):
    modules: list[bytes]
    cut: Cut
    report: Report

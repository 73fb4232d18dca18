"""What a job process asks of a toolchain.

Requests arrive as plain data, already validated by `irforge.models`: pydantic would double the
size of the process that is forked for every job.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypedDict

from .stops import Stop

Json = dict[str, Any]


class TargetRequest(TypedDict):
    triple: str | None
    cpu: str | None
    features: str | None
    abi: str | None
    opt_level: int | None
    relocation: str | None
    code_model: str | None
    function_sections: bool
    data_sections: bool
    retarget: bool
    back_end_flags: list[str]


class RemarkRequest(TypedDict):
    passes: list[str]
    kinds: list[str]


class RecipeRequest(TypedDict):
    module: list[str]
    functions: dict[str, list[str]]
    inlining: dict[str, dict[str, str]]


class Limits(TypedDict):
    """The sandbox enforces them. A trace stops short of them."""

    seconds: float
    output_bytes: int


class ToolchainRequest(TypedDict):
    """`CompileOptions` as JSON, and the job's limits."""

    pipeline: str
    emit: list[str]
    remarks: bool | RemarkRequest
    target: TargetRequest
    llvm_options: list[str]
    toolchain: str | None
    source_lines: bool
    strip_optnone: bool
    for_machine_code: bool
    optimize: bool
    trace: bool
    split: bool
    recipe: RecipeRequest | None
    limits: Limits


class Cut(NamedTuple):
    """A module in parts, and what joining their objects takes."""

    parts: list[bytes]
    target: TargetRequest
    """Of every part."""
    suffix: str
    """Ends the name of each symbol that must become local again."""
    restored: dict[str, str]
    """The final names of those symbols."""
    guests: list[list[str]]
    """For each part, the functions whose remarks another part gives."""
    first_line: int
    """From which each part numbers its lines. With 0, they are the source's."""
    real_lines: list[list[int]]
    """For each part, what its lines stand for. Empty if the join leaves the debug info alone."""


@dataclass
class Outcome:
    """The members are shaped as in `CompileResult`."""

    outputs: dict[str, bytes] = field(default_factory=dict)
    remarks: list[bytes] = field(default_factory=list)
    """Pieces of text which, joined, are JSON objects with commas between."""
    diagnostics: list[Json] = field(default_factory=list)
    stats: Json = field(default_factory=dict)
    timings: dict[str, float] = field(default_factory=dict)
    trace: Json | None = None
    """With it, `outputs` also holds its snapshots."""
    cut: Cut | None = None
    """With it, nothing has been compiled yet."""
    whole_because: str | None = None

    def diagnose(self, severity: str, code: str, message: str) -> None:
        self.diagnostics.append({"severity": severity, "code": code, "message": message})


class Toolchain(Protocol):
    """Made once in the fork server, which must import all that the methods will need."""

    def catalog(self) -> Json:
        """`Catalog` as JSON. Its identity is left to `Installation`, which can read files."""

    def compile(self, module: bytes, request: ToolchainRequest) -> Outcome:
        """Raises `IrforgeError` for whatever the input caused."""

    def measure(self, module: bytes, request: ToolchainRequest, *, rough: bool) -> Json:
        """`shrink.trials.Measurement` as JSON, for a request with a recipe."""

    def compile_up_to(
        self, module: bytes, request: ToolchainRequest, stop: Stop
    ) -> tuple[Json, bytes]:
        """A `bisect.stages.Stage` as JSON, and the IR at the stop."""

    def join_debug_info(self, linked: bytes, first_line: int, real_lines: list[list[int]]) -> bytes:
        """Of the linked parts of a `Cut`, with the lines of those that have a compile unit."""

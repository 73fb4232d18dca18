"""The answers to compiles and uploads."""

from collections.abc import MutableSequence
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, GetPydanticSchema, WrapSerializer

from irforge.models.base import Model
from irforge.models.requests import Emit, RemarkKind, Sha256
from irforge.models.shrinks import Shrink


class Location(Model):
    file: str
    line: int
    column: int


class RemarkArgument(Model):
    key: str
    value: str
    location: Location | None = None


class Remark(Model):
    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    kind: RemarkKind
    pass_name: str = Field(alias="pass")
    name: str
    function: str
    location: Location | None = Field(description="Null when the module has no debug locations.")
    message: str
    args: list[RemarkArgument]
    hot: bool | None = Field(
        default=None,
        description="Only from the inliner: the call is in a loop, or its caller is hot by "
        "attribute or by profile.",
    )
    inlined_at: Location | None = Field(
        default=None,
        description="Only with `source_lines`, for a header's code: the call in `<source>` that "
        "it was inlined at.",
    )


_Remarks = Annotated[
    MutableSequence[Remark],
    GetPydanticSchema(lambda _, schema_of: schema_of(list[Remark])),
    WrapSerializer(lambda remarks, serialize: serialize(list(remarks))),
]
"""A list, for which the client puts one that reads each remark only when it is wanted."""


class Finding(Model):
    """Equal remarks, joined with those that explain them."""

    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    kind: RemarkKind
    pass_name: str = Field(alias="pass")
    function: str
    location: Location | None
    line: int | None = Field(description="In `<source>`: of the code, or where it was inlined.")
    message: str
    reasons: list[str]
    remedy: str | None = Field(description="What usually helps, in C and C++.")
    statistic: bool = Field(description="It counts instructions or stack, and is no decision.")
    count: int


class Diagnostic(Model):
    severity: Literal["warning", "note"]
    code: str
    message: str


class ModuleStats(Model):
    functions: int
    blocks: int
    instructions: int


class Stats(Model):
    before: ModuleStats
    after: ModuleStats
    counters: dict[str, int] = Field({}, description="What our passes did, by `pass.counter`.")


class Split(Model):
    parts: int
    compiled: int = Field(description="The parts that were compiled for this request.")
    reused: int = Field(description="The parts that came from the cache.")
    reason: str | None = Field(None, description="Why the module compiled whole, as one part.")


class TraceStep(Model):
    """One run of one pass that changed one function."""

    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    pass_name: str = Field(alias="pass")
    long_name: str | None = Field(
        None, description="The pass's name in `-print-changed`. Null for a Python pass or a group."
    )
    stage: Literal["optimize", "codegen"]
    function: str | None = Field(description="Null for the module's variables and declarations.")
    ms: float = Field(description="Of the whole run, which may have changed other functions too.")
    instructions: int = Field(description="In the function, after the step.")
    delta: int


class Trace(Model):
    steps: list[TraceStep]
    passes_run: int = Field(description="With those that changed nothing.")
    truncated: bool = Field(description="Later steps are missing, since the trace grew too large.")


class TraceChange(Model):
    """A function that appears or goes is empty on one side. The names are the step's."""

    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    before: str
    after: str
    pass_name: str | None = Field(None, alias="pass")
    long_name: str | None = None
    function: str | None = None


class TraceMatch(Model):
    """A step that added, changed or removed some of the lines that were sought."""

    step: int
    before: int = Field(description="How many such lines the step's function had.")
    after: int
    sample: str = Field(description="The start of one that it removed, or else added.")
    lowered: bool = Field(description="The step turned the function's IR into machine code.")


class TraceMatches(Model):
    matches: list[TraceMatch]
    stopped_at: int | None = Field(
        description="The first step that was not searched, if the search reached its limit."
    )


class CompileResult(Model):
    id: str
    cached: bool
    toolchain: str
    outputs: dict[Emit, str] = Field(description="`bitcode` and `object` are in base64.")
    remarks: _Remarks
    diagnostics: list[Diagnostic]
    stats: Stats
    timings: dict[str, float] = Field(description="Milliseconds by phase.")
    split: Split | None = Field(None, description="Only if the request had `split: true`.")
    trace: Trace | None = Field(None, description="Only if the request had `trace: true`.")
    shrink: Shrink | None = Field(None, description="Only if the request had `shrink: true`.")


class ListedFunction(Model):
    name: str = Field(description="As in the IR.")
    first: int = Field(description="Its first line in `text`, counted from 1.")
    last: int
    line: int | None = Field(description="The line of `<source>` where it begins.")
    own: bool = Field(description="False for code from a library or from the compiler.")


class Listing(Model):
    text: str = Field(description="Cleaned for reading.")
    lines: list[int | None] = Field(
        description="For each line of `text`, the line of `<source>` that it came from."
    )
    functions: list[ListedFunction] = Field([], description="Those that `text` defines.")


class Symbols(Model):
    symbols: list[str] = Field(max_length=2000)


class ReadableNames(Model):
    names: list[str] = Field(description="For each symbol, its name in the source, or itself.")


class ListingResult(CompileResult):
    """`outputs` is empty."""

    listings: dict[Literal["ir", "asm"], Listing]
    findings: list[Finding] = Field([], description="The remarks, made ready for a reader.")
    code_bytes: int | None = Field(
        None,
        description="Only if `object` is emitted: the size of its executable sections, or null "
        "if it is not ELF.",
    )


class StoredModule(Model):
    module: Sha256
    size: int

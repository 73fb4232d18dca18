"""The requests and answers of the REST API."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    field_validator,
    model_validator,
)

from irforge import typed

Emit = Literal["ir", "bitcode", "asm", "object"]
Language = Literal["llvm", "c", "c++"]
Priority = Literal["interactive", "batch"]
JobStatus = Literal["queued", "running", "succeeded", "failed", "cancelled"]
RemarkKind = Literal["passed", "missed", "analysis", "failure"]
Name = Annotated[str, Field(max_length=200, pattern=r"^[A-Za-z0-9_.+-]+$")]
Sha256 = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]

Pipeline = Annotated[str, Field(max_length=65_536), AfterValidator(typed.pipeline)]


def _text(clean: Callable[[str], str]) -> BeforeValidator:
    return BeforeValidator(lambda value: clean(value) if isinstance(value, str) else value)


_BARE = _text(typed.bare)
_ANY_CASE = _text(lambda word: typed.bare(word).lower())
_Flag = Annotated[str, Field(max_length=1024), AfterValidator(typed.flag)]
_INPUTS = ("ir", "bitcode", "source", "module")


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Target(_Request):
    """What is left out follows the module and the pipeline, never the worker's own CPU."""

    triple: Annotated[Name, _BARE, AfterValidator(typed.triple)] | None = Field(
        None, examples=["aarch64-linux-gnu"]
    )
    cpu: Annotated[Name, _BARE] | None = Field(
        None, description="Overrides the functions' own `target-cpu`."
    )
    features: str | None = Field(
        None, max_length=16_384, description="Comma-separated, such as `+avx2,-fma`."
    )
    abi: Annotated[Name, _BARE] | None = Field(None, description="Such as `lp64d`.")
    opt_level: int | None = Field(None, ge=0, le=3, description="The back end's level.")
    relocation: Literal["pic", "static", "dynamic-no-pic", "ropi", "rwpi", "ropi-rwpi"] | None = (
        None
    )
    code_model: Literal["tiny", "small", "kernel", "medium", "large"] | None = None
    function_sections: bool = False
    data_sections: bool = False
    retarget: bool = Field(
        True,
        description="With `false`, functions keep their own CPU and features. `cpu` and "
        "`features` then describe the rest of the module, as clang's `-target-cpu` does.",
    )

    @field_validator("features", mode="before")
    @classmethod
    def _join_features(cls, features: object) -> object:
        if isinstance(features, list) and all(isinstance(each, str) for each in features):
            features = ",".join(features)
        return typed.bare(features) if isinstance(features, str) else features

    @field_validator("opt_level", mode="before")
    @classmethod
    def _accept_level_name(cls, level: object) -> object:
        return (
            level.upper().removeprefix("-O").removeprefix("O") if isinstance(level, str) else level
        )


class RemarkFilter(_Request):
    """An empty list lets everything through."""

    passes: tuple[Name, ...] = Field(
        (), max_length=200, fail_fast=True, examples=[["inline", "loop-vectorize"]]
    )
    kinds: tuple[RemarkKind, ...] = Field((), fail_fast=True)

    @field_validator("passes", "kinds")
    @classmethod
    def _sort(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(set(names)))


class CompileOptions(_Request):
    """Everything but the module that decides a result. All of it enters the cache key."""

    pipeline: Pipeline = Field(
        "default<O2>",
        description="`opt -passes=` syntax. `O2` is short for `default<O2>`; empty runs no pass.",
    )
    emit: tuple[Annotated[Emit, _ANY_CASE], ...] = Field(("ir",), min_length=1, fail_fast=True)
    remarks: bool | RemarkFilter = False
    target: Target = Target()
    llvm_options: tuple[_Flag, ...] = Field((), max_length=200, fail_fast=True)
    toolchain: Annotated[Name, _ANY_CASE] | None = Field(
        None, description="The newest LLVM in the farm by default."
    )
    language: Annotated[Language, _ANY_CASE] = Field(
        "llvm", description="C and C++ go through the toolchain's clang."
    )
    clang_options: tuple[_Flag, ...] = Field(
        (),
        max_length=200,
        fail_fast=True,
        description="From an allow-list, such as `-DN=4` or `-std=c++20`.",
    )
    source_lines: bool = Field(
        False,
        description="Remarks and debug locations refer to lines of the submitted text, in the "
        "file `<source>`.",
    )
    strip_optnone: bool = Field(
        False, description="Remove the `optnone` and `noinline` that `clang -O0` adds."
    )
    trace: bool = Field(
        False,
        description="List the passes that changed something. `POST /v1/trace/{step}` gives the "
        "code before and after one of them.",
    )
    split: bool = Field(
        False,
        description="Compile an object in parts, side by side and each cached on its own. It "
        "behaves as the whole module's object does, but its bytes differ.",
    )

    @field_validator("emit")
    @classmethod
    def _sort(cls, kinds: tuple[Emit, ...]) -> tuple[Emit, ...]:
        return tuple(sorted(set(kinds)))


class CompileFields(CompileOptions):
    """The fields of a request, each of which may be left out."""

    ir: str | None = Field(None, description="The module as text.")
    bitcode: str | None = Field(None, description="The module as bitcode, in base64.")
    source: str | None = Field(None, description="The program as text, in its `language`.")
    module: Sha256 | None = Field(None, description="The SHA-256 of an uploaded module.")
    cache: bool = Field(True, description="`false` compiles afresh and stores nothing.")
    priority: Priority | None = Field(
        None,
        description="`interactive` goes ahead of `batch`. By default a request that waits for its "
        "answer is interactive, and a job is batch.",
    )


class CompileRequest(CompileFields):
    """Give exactly one of `ir`, `bitcode`, `source` and `module`."""

    model_config = ConfigDict(
        json_schema_extra={
            "oneOf": [{"required": [n], "properties": {n: {"type": "string"}}} for n in _INPUTS]
        }
    )

    @model_validator(mode="after")
    def _one_input(self) -> Self:
        if [self.ir, self.bitcode, self.source, self.module].count(None) != 3:
            raise ValueError("give exactly one of `ir`, `bitcode`, `source` and `module`")
        return self


class BatchRequest(CompileFields):
    """One job for each entry, pipeline and target. The other fields are the entries' defaults."""

    jobs: tuple[CompileFields, ...] = Field(
        (CompileFields(),),
        min_length=1,
        fail_fast=True,
        description="May be left out if the batch itself has a module.",
    )
    pipelines: tuple[Pipeline, ...] | None = Field(None, min_length=1)
    targets: tuple[Target, ...] | None = Field(
        None, min_length=1, description="A string stands for a triple."
    )

    @field_validator("targets", mode="before")
    @classmethod
    def _accept_triples(cls, targets: object) -> object:
        if not isinstance(targets, list):
            return targets
        return [{"triple": target} if isinstance(target, str) else target for target in targets]


class Location(BaseModel):
    file: str
    line: int
    column: int


class RemarkArgument(BaseModel):
    key: str
    value: str
    location: Location | None = None


class Remark(BaseModel):
    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    kind: RemarkKind
    pass_name: str = Field(alias="pass")
    name: str
    function: str
    location: Location | None = Field(description="Null when the module has no debug locations.")
    message: str
    args: list[RemarkArgument]


class Diagnostic(BaseModel):
    severity: Literal["warning", "note"]
    code: str
    message: str


class ModuleStats(BaseModel):
    functions: int
    blocks: int
    instructions: int


class Stats(BaseModel):
    before: ModuleStats
    after: ModuleStats
    counters: dict[str, int] = Field({}, description="What our passes did, by `pass.counter`.")


class Split(BaseModel):
    parts: int
    compiled: int = Field(description="The parts that were compiled for this request.")
    reused: int = Field(description="The parts that came from the cache.")
    reason: str | None = Field(None, description="Why the module compiled whole, as one part.")


class TraceStep(BaseModel):
    """One run of one pass that changed one function."""

    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    pass_name: str = Field(alias="pass")
    stage: Literal["optimize", "codegen"]
    function: str | None = Field(description="Null for the module's variables and declarations.")
    ms: float = Field(description="Of the whole run, which may have changed other functions too.")
    instructions: int = Field(description="In the function, after the step.")
    delta: int


class Trace(BaseModel):
    steps: list[TraceStep]
    passes_run: int = Field(description="With those that changed nothing.")
    truncated: bool = Field(description="Later steps are missing, since the trace grew too large.")


class TraceChange(BaseModel):
    """A function that appears or goes is empty on one side."""

    before: str
    after: str


class CompileResult(BaseModel):
    id: str
    cached: bool
    toolchain: str
    outputs: dict[Emit, str] = Field(description="`bitcode` and `object` are in base64.")
    remarks: list[Remark]
    diagnostics: list[Diagnostic]
    stats: Stats
    timings: dict[str, float] = Field(description="Milliseconds by phase.")
    split: Split | None = Field(None, description="Only if the request had `split: true`.")
    trace: Trace | None = Field(None, description="Only if the request had `trace: true`.")


class Listing(BaseModel):
    text: str = Field(description="Cleaned for reading.")
    lines: list[int | None] = Field(
        description="For each line of `text`, the line of `<source>` that it came from."
    )


class ListingResult(CompileResult):
    """`outputs` is empty."""

    listings: dict[Literal["ir", "asm"], Listing]
    code_bytes: int | None = Field(
        None,
        description="Only if `object` is emitted: the size of its executable sections, or null "
        "if it is not ELF.",
    )


class PassOption(BaseModel):
    name: str
    type: str
    default: Any
    summary: str


class PassExample(BaseModel):
    before: str
    after: str


class PassInfo(BaseModel):
    name: str
    scope: str = Field(description="`module`, `cgscc`, `function` or `loop`.")
    origin: str = Field(description="`llvm`, `irforge`, or the package that installed it.")
    parameters: str = Field("", description="What may stand in angle brackets, as LLVM lists it.")
    summary: str = ""
    description: str = Field("", description="In Markdown.")
    options: list[PassOption] = []
    example: PassExample | None = None
    expansions: dict[str, str] = Field({}, description="What a named pipeline stands for.")


class TargetInfo(BaseModel):
    name: str
    description: str
    cpus: list[str]
    features: list[str]


class ToolchainInfo(BaseModel):
    name: str
    llvm_version: str
    identity: str = Field(description="A digest of the LLVM build, the bridge and the passes.")
    abilities: list[str]


class Catalog(BaseModel):
    """All that one toolchain offers."""

    toolchain: ToolchainInfo
    passes: list[PassInfo]
    targets: list[TargetInfo]


class ServedToolchain(ToolchainInfo):
    default: bool
    workers: int


class StoredModule(BaseModel):
    module: Sha256
    size: int


class Problem(BaseModel):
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


class JobSummary(BaseModel):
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


class Job(JobSummary):
    result: CompileResult | None = None


class AcceptedBatch(BaseModel):
    id: str
    jobs: list[str] = Field(description="Ids, ordered by entry, then pipeline, then target.")


class BatchSummary(BaseModel):
    id: str
    status: JobStatus
    counts: dict[JobStatus, int]


class Batch(BatchSummary):
    jobs: list[JobSummary]

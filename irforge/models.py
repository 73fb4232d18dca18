"""The requests and answers of the REST API."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

Emit = Literal["ir", "bitcode", "asm", "object"]
RemarkKind = Literal["passed", "missed", "analysis", "failure"]
Name = Annotated[str, Field(max_length=200, pattern=r"^[A-Za-z0-9_.+-]+$")]
Sha256 = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]

_LEVELS = ("O0", "O1", "O2", "O3", "Os", "Oz")


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Target(_Request):
    """What is left out follows the module and the pipeline, never the worker's own CPU."""

    triple: Name | None = Field(None, examples=["aarch64-linux-gnu"])
    cpu: Name | None = Field(None, description="Overrides the functions' own `target-cpu`.")
    features: str | None = Field(
        None, max_length=16_384, description="Comma-separated, such as `+avx2,-fma`."
    )
    abi: Name | None = Field(None, description="Such as `lp64d`.")
    opt_level: int | None = Field(None, ge=0, le=3, description="The back end's level.")
    relocation: Literal["pic", "static", "dynamic-no-pic", "ropi", "rwpi", "ropi-rwpi"] | None = (
        None
    )
    code_model: Literal["tiny", "small", "kernel", "medium", "large"] | None = None
    function_sections: bool = False
    data_sections: bool = False

    @field_validator("features", mode="before")
    @classmethod
    def _join_features(cls, features: object) -> object:
        return ",".join(map(str, features)) if isinstance(features, list) else features

    @field_validator("opt_level", mode="before")
    @classmethod
    def _accept_level_name(cls, level: object) -> object:
        return level.removeprefix("O") if isinstance(level, str) else level


class RemarkFilter(_Request):
    """An empty list lets everything through."""

    passes: tuple[Name, ...] = Field((), max_length=200, examples=[["inline", "loop-vectorize"]])
    kinds: tuple[RemarkKind, ...] = ()

    @field_validator("passes", "kinds")
    @classmethod
    def _sort(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(set(names)))


class CompileOptions(_Request):
    """Everything but the module that decides a result. All of it enters the cache key."""

    pipeline: str = Field(
        "default<O2>",
        max_length=65_536,
        description="`opt -passes=` syntax. `O2` is short for `default<O2>`; empty runs no pass.",
    )
    emit: tuple[Emit, ...] = Field(("ir",), min_length=1)
    remarks: bool | RemarkFilter = False
    target: Target = Target()
    llvm_options: tuple[Annotated[str, Field(max_length=1024)], ...] = Field((), max_length=200)
    toolchain: Name | None = Field(None, description="The newest LLVM in the farm by default.")
    strip_optnone: bool = Field(
        False, description="Remove the `optnone` and `noinline` that `clang -O0` adds."
    )
    trace: bool = False
    split: bool = False

    @field_validator("pipeline")
    @classmethod
    def _expand_level(cls, pipeline: str) -> str:
        pipeline = pipeline.strip()
        return f"default<{pipeline}>" if pipeline in _LEVELS else pipeline

    @field_validator("emit")
    @classmethod
    def _sort(cls, kinds: tuple[Emit, ...]) -> tuple[Emit, ...]:
        return tuple(sorted(set(kinds)))


class CompileRequest(CompileOptions):
    """Give exactly one of `ir`, `bitcode` and `module`."""

    ir: str | None = Field(None, description="The module as text.")
    bitcode: str | None = Field(None, description="The module as bitcode, in base64.")
    module: Sha256 | None = Field(None, description="The SHA-256 of an uploaded module.")
    cache: bool = Field(True, description="`false` compiles afresh and stores nothing.")

    @model_validator(mode="after")
    def _one_input(self) -> Self:
        if [self.ir, self.bitcode, self.module].count(None) != 2:
            raise ValueError("give exactly one of `ir`, `bitcode` and `module`")
        return self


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


class CompileResult(BaseModel):
    id: str
    cached: bool
    toolchain: str
    outputs: dict[Emit, str] = Field(description="`bitcode` and `object` are in base64.")
    remarks: list[Remark]
    diagnostics: list[Diagnostic]
    stats: Stats
    timings: dict[str, float] = Field(description="Milliseconds by phase.")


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
    line: int | None = None
    column: int | None = None

"""What a caller asks for."""

from collections.abc import Callable
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    field_validator,
    model_validator,
)

from irforge import typed
from irforge.julia import JULIA_TOOLCHAIN, needs_julia
from irforge.models.base import Model
from irforge.models.shrinks import FEWEST_TRIALS, MOST_TRIALS, Recipe

Emit = Literal["ir", "bitcode", "asm", "object"]
Language = Literal["llvm", "c", "c++"]
Priority = Literal["interactive", "batch"]
RemarkKind = Literal["passed", "missed", "analysis", "failure"]
BackEndFlag = Literal[
    "-funroll-loops",
    "-fno-unroll-loops",
    "-fenable-matrix",
    "-ffp-contract=fast",
    "-menable-no-infs",
    "-menable-no-nans",
    "-fapprox-func",
    "-funsafe-math-optimizations",
]
Name = Annotated[str, Field(max_length=200, pattern=r"^[A-Za-z0-9_.+-]+$")]
Sha256 = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]

Pipeline = Annotated[str, Field(max_length=65_536), AfterValidator(typed.pipeline)]


def _text(clean: Callable[[str], str]) -> BeforeValidator:
    return BeforeValidator(lambda value: clean(value) if isinstance(value, str) else value)


_BARE = _text(typed.bare)
_ANY_CASE = _text(lambda word: typed.bare(word).lower())
_Flag = Annotated[str, Field(max_length=1024), AfterValidator(typed.flag)]
SMALLEST = "default<Oz>"
INPUTS = ("ir", "bitcode", "source", "module")
"""The fields that can hold a request's module."""
INPUT_NAMES = ", ".join(f"`{name}`" for name in INPUTS[:-1]) + f" and `{INPUTS[-1]}`"


class _Request(Model):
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
    back_end_flags: tuple[BackEndFlag, ...] = Field(
        (),
        fail_fast=True,
        description="For IR: options of `clang -cc1` that also act after its front end. For C and "
        "C++ they follow from `clang_options`.",
    )

    @field_validator("back_end_flags")
    @classmethod
    def _sort(cls, flags: tuple[BackEndFlag, ...]) -> tuple[BackEndFlag, ...]:
        if "-funroll-loops" in flags and "-fno-unroll-loops" in flags:
            raise ValueError("give only one of -funroll-loops and -fno-unroll-loops")
        return tuple(sorted(set(flags)))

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
        None,
        description="By default the newest LLVM in the farm, or Julia's for `julia-gpu<runtime>`.",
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
    for_machine_code: bool = Field(
        False,
        description="Optimize as for `asm` and `object` even when only IR is emitted: with the "
        "default target, and with clang's tuning.",
    )
    optimize: bool = Field(
        True,
        description="With `false`, no pass of the pipeline runs, so the IR is the pipeline's "
        "input. C and C++ are still translated at the pipeline's level.",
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
    shrink: bool = Field(
        False,
        description="Search for the smallest object. `pipeline` is then `Oz`.",
    )
    trials: int | None = Field(
        None,
        ge=FEWEST_TRIALS,
        le=MOST_TRIALS,
        description="For `shrink`: how many compiles to try. By default, fewer for a large module.",
    )
    recipe: Recipe | None = Field(
        None, description="Replays what `shrink` found. `pipeline` is then `Oz`."
    )

    @model_validator(mode="before")
    @classmethod
    def _imply_smallest(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        if given.get("shrink") and TypeAdapter(bool).validate_python(given["shrink"]):
            return {"pipeline": SMALLEST, "emit": ("object",)} | given
        return {"pipeline": SMALLEST} | given if given.get("recipe") is not None else given

    @model_validator(mode="after")
    def _check_shrinking(self) -> Self:
        if self.trials and not self.shrink:
            raise ValueError("`trials` needs `shrink`")
        if self.shrink or self.recipe:
            name = "shrink" if self.shrink else "recipe"
            if self.pipeline != SMALLEST or not self.optimize:
                raise ValueError(f"`{name}` needs the pipeline `Oz`")
            for other in ("split", "llvm_options", *["recipe", "trace"] * self.shrink):
                if getattr(self, other):
                    raise ValueError(f"`{name}` does not go with `{other}`")
        if self.shrink and self.emit != ("object",):
            raise ValueError("`shrink` emits only an object; replay its recipe for other output")
        return self

    @property
    def needed_toolchain(self) -> str | None:
        """The one named, or else the only one that can run the pipeline."""
        return self.toolchain or (JULIA_TOOLCHAIN if needs_julia(self.pipeline) else None)

    @field_validator("emit")
    @classmethod
    def _sort(cls, kinds: tuple[Emit, ...]) -> tuple[Emit, ...]:
        return tuple(sorted(set(kinds)))

    @field_validator("clang_options")
    @classmethod
    def _join_macros(cls, options: tuple[str, ...]) -> tuple[str, ...]:
        return typed.with_macros_joined(options)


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
        "answer is interactive, and a job or a shrink is batch.",
    )


class CompileRequest(CompileFields):
    """Give exactly one of `ir`, `bitcode`, `source` and `module`."""

    model_config = ConfigDict(
        json_schema_extra={
            "oneOf": [{"required": [n], "properties": {n: {"type": "string"}}} for n in INPUTS]
        }
    )

    @model_validator(mode="after")
    def _one_input(self) -> Self:
        if sum(getattr(self, name) is not None for name in INPUTS) != 1:
            raise ValueError(f"give exactly one of {INPUT_NAMES}")
        return self


class ShrinkRequest(CompileRequest):
    """A compile request that need not say `shrink`."""

    shrink: Literal[True] = True
    pipeline: Pipeline = SMALLEST
    emit: tuple[Annotated[Emit, _ANY_CASE], ...] = Field(("object",), fail_fast=True)


class TraceQuery(_Request):
    """Give one of `text` and `line`."""

    text: str | None = Field(
        None, max_length=4096, pattern=r"^[^\n\x00]+$", description="Part of a line of code."
    )
    line: int | None = Field(
        None, ge=1, lt=1 << 32, description="Of the source. It needs `source_lines`."
    )
    function: str | None = Field(None, description="Searches only this function's steps.")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.text is None) == (self.line is None):
            raise ValueError("give exactly one of `text` and `line`")
        return self


class TraceSearchRequest(CompileRequest):
    """A request with `trace: true`, and what to find in its trace."""

    find: TraceQuery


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

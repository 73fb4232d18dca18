"""The request and answer of `POST /v1/bisect`."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from irforge.models import CompileOptions, CompileRequest
from irforge.runs import Call


class BisectRequest(CompileRequest, Call):
    """A run's request, or a compile's with `run: false`."""

    run: bool = Field(
        True, description="With `false`, no code runs, and only a failing compile is looked for."
    )

    @model_validator(mode="after")
    def _check_bisecting(self) -> Self:
        if self.shrink or (self.split and not self.run):
            name = "shrink" if self.shrink else "split"
            raise ValueError(f"`{name}` makes many compiles, and only one can be bisected")
        if not self.run and (given := sorted(self.model_fields_set & Call.model_fields.keys())):
            raise ValueError(f"`{given[0]}` does not go with `run: false`")
        return self


class BisectOrder(BaseModel):
    """What a worker gets in place of a compile's options."""

    run: Call | None
    options: CompileOptions

    @property
    def stdin(self) -> str:
        return self.run.stdin if self.run else ""


class Change(BaseModel):
    """A function that appears or goes is empty on one side."""

    function: str | None = Field(description="Null for the rest of the module.")
    before: str
    after: str


class Step(BaseModel):
    """One run of one pass, on the module or on a function or loop of it."""

    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    number: int = Field(description="From 1. Steps that change nothing count too.")
    pass_name: str = Field(alias="pass")
    function: str | None = Field(description="Null if the step is about no single function.")
    changes: list[Change] = Field(default=[], description="That of `function` comes first.")
    lines: list[int] = Field(default=[], description="Of the source, for the code that changed.")
    input: str | None = Field(
        default=None, description="After a crash: the IR of the function, or else of the module."
    )


Verdict = Literal["pass", "codegen", "elsewhere", "nondeterministic", "no_fault"]
Symptom = Literal["differs", "crash", "invalid_ir"]


class Bisection(BaseModel):
    verdict: Verdict = Field(description="Only `pass` blames a pass of the pipeline.")
    symptom: Symptom | None = Field(default=None, description="Null if no fault was confirmed.")
    summary: str = Field(description="The verdict in a sentence.")
    advice: str = Field(default="", description="The usual cause, and what to try.")
    step: Step | None = None
    before: str | None = Field(default=None, description="What happens without the step.")
    after: str | None = Field(default=None, description="What happens with it.")
    steps: int | None = Field(
        default=None, description="In the whole compile. Null if that does not reach its end."
    )
    runs: int = Field(default=0, description="How many the search took.")

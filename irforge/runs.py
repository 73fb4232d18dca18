"""The request and answer of `POST /v1/run`."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, field_validator, model_validator

from irforge.models import CompileOptions, CompileRequest

MAX_ELEMENTS = 1 << 17
"""In all the buffers of a call."""
_MAX_DIGITS = 400


def _number(value: object) -> Any:
    if type(value) in (int, float) or (isinstance(value, str) and len(value) <= _MAX_DIGITS):
        return value
    raise ValueError("must be a number, or a string that holds one")


Number = Annotated[Any, PlainValidator(_number, json_schema_input_type=int | float | str)]


class Buffer(BaseModel):
    """Memory for a pointer parameter. Give exactly one of `values` and `length`."""

    model_config = ConfigDict(extra="forbid", frozen=True, ser_json_inf_nan="strings")

    type: Literal["i8", "i16", "i32", "i64", "f32", "f64"]
    values: list[Number] | None = Field(None, max_length=MAX_ELEMENTS, fail_fast=True)
    length: int | None = Field(None, ge=0, strict=True, description="Of a buffer of zeros.")

    @model_validator(mode="after")
    def _one_content(self) -> Self:
        if (self.values is None) == (self.length is None):
            raise ValueError("give exactly one of `values` and `length`")
        return self

    @property
    def elements(self) -> int:
        return self.length or len(self.values or ())


def _argument(value: object) -> Any:
    if isinstance(value, dict | Buffer):
        return Buffer.model_validate(value)
    if isinstance(value, list):
        raise ValueError('a buffer looks like {"type": "i32", "values": [1, 2]}')
    return None if value is None else _number(value)


Argument = int | float | str | Buffer | None
_Argument = Annotated[Any, PlainValidator(_argument, json_schema_input_type=Argument)]


class Call(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, ser_json_inf_nan="strings")

    function: str = Field(min_length=1, max_length=4096, description="Its name in IR, without `@`.")
    arguments: list[_Argument] = Field(
        [],
        max_length=256,
        fail_fast=True,
        description="A number, a string for what JSON cannot carry (a 64-bit integer, `nan`, "
        "`inf`), null for a null pointer, or a buffer.",
    )

    @field_validator("arguments")
    @classmethod
    def _limit_buffers(cls, arguments: list[Argument]) -> list[Argument]:
        if sum(each.elements for each in arguments if isinstance(each, Buffer)) > MAX_ELEMENTS:
            raise ValueError(f"the buffers may hold {MAX_ELEMENTS:,} elements in all")
        return arguments


class RunRequest(CompileRequest, Call):
    """`emit`, `remarks`, `trace`, `split` and `cache` have no effect on a run."""


class RunOrder(BaseModel):
    """What a worker gets in place of a compile's options."""

    run: Call
    options: CompileOptions


class RunSide(BaseModel):
    value: str | None = Field(description="Null for `void`.")
    buffers: list[list[str]] = Field(description="Each buffer's final contents, in order.")
    printed: str = Field(description="The last 64 KiB of its standard output and error.")
    nanoseconds: float = Field(description="For one call.")


class RunResult(BaseModel):
    function: str
    agree: bool = Field(description="Whether `value`, `buffers` and `printed` are the same.")
    before: RunSide
    after: RunSide

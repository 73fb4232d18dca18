"""The request and answer of `POST /v1/run`, and of `POST /v1/run/prototype`."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, field_validator, model_validator

from irforge.models import CompileOptions, CompileRequest

MAX_ELEMENTS = 1 << 17
"""In all the buffers of a call."""
MAX_INPUT_BYTES = 1 << 16
_MAX_DIGITS = 400


def _number(value: object) -> Any:
    if type(value) in (int, float, bool) or (isinstance(value, str) and len(value) <= _MAX_DIGITS):
        return value
    raise ValueError("must be a number, or a string that holds one")


Number = Annotated[Any, PlainValidator(_number, json_schema_input_type=int | float | bool | str)]


class Buffer(BaseModel):
    """Memory for a pointer parameter. Give exactly one of `values` and `length`."""

    model_config = ConfigDict(extra="forbid", frozen=True, ser_json_inf_nan="strings")

    type: Literal["i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "f32", "f64"] | None = (
        Field(None, description="By default, what the parameter points to.")
    )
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
    return value if value is None or isinstance(value, str) else _number(value)


Argument = int | float | bool | str | Buffer | None
_Argument = Annotated[Any, PlainValidator(_argument, json_schema_input_type=Argument)]


class Callee(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, ser_json_inf_nan="strings")

    function: str = Field(
        "main", min_length=1, max_length=4096, description="Its name in IR, without `@`."
    )


class Call(Callee):
    arguments: list[_Argument] = Field(
        [],
        max_length=256,
        fail_fast=True,
        description="A number, a string for what JSON cannot carry (a 64-bit integer, `nan`, "
        "`inf`), or an enumerator's name. For a pointer: null, a string or a buffer.",
    )
    argv: list[Annotated[str, Field(max_length=4096, pattern=r"^[^\x00]*$")]] = Field(
        [], max_length=256, fail_fast=True, description="For `main`: what follows its own name."
    )
    stdin: str = Field("", description="The standard input.")

    @staticmethod
    def within(request: BaseModel) -> "Call":
        return Call(**{name: value for name, value in request if name in Call.model_fields})

    @field_validator("stdin")
    @classmethod
    def _limit_input(cls, stdin: str) -> str:
        if len(stdin.encode()) > MAX_INPUT_BYTES:
            raise ValueError(f"the standard input may have {MAX_INPUT_BYTES:,} bytes")
        return stdin

    @field_validator("arguments")
    @classmethod
    def _limit_buffers(cls, arguments: list[Argument]) -> list[Argument]:
        sizes = [each.elements for each in arguments if isinstance(each, Buffer)]
        sizes += [len(each.encode()) for each in arguments if isinstance(each, str)]
        if sum(sizes) > MAX_ELEMENTS:
            raise ValueError(f"the buffers may hold {MAX_ELEMENTS:,} elements in all")
        return arguments


class RunRequest(CompileRequest, Call):
    """`emit`, `remarks`, `trace`, `split` and `cache` have no effect on a run."""


class PrototypeRequest(CompileRequest, Callee):
    """Asks what a function takes, and runs nothing."""


class RunOrder(BaseModel):
    """What a worker gets in place of a compile's options."""

    run: Call
    options: CompileOptions
    prototype_only: bool = False


class ValueType(BaseModel):
    type: str = Field(description="As the source spells it, or else as IR does.")
    kind: Literal["number", "pointer", "reference"]
    number: str | None = Field(
        default=None,
        description="Such as `i32`, `u8` or `f64`: the type of the number, or of those that it "
        "points to. Null if it points to anything else.",
    )
    names: dict[str, str] = Field(default={}, description="The values of an enum or a `bool`.")
    character: bool = Field(default=False, description="Whether the numbers are `char`.")
    std_string: bool = Field(default=False, description="Whether it leads to a `std::string`.")
    size: int | None = Field(default=None, description="The bytes of what it points to.")
    guessed: bool = Field(default=False, description="Whether the IR leaves `number` open.")


class Parameter(ValueType):
    name: str
    holds_result: bool = Field(default=False, description="Whether IR has added it, as `sret`.")


class Prototype(BaseModel):
    function: str
    result: ValueType | None = Field(description="Null for `void`.")
    parameters: list[Parameter]
    program: bool = Field(description="Whether it is a program's `main`, which takes `argv`.")


class RunSide(BaseModel):
    value: str | None = Field(description="Null for `void`, and after a call of `exit`.")
    buffers: list[list[str]] = Field(description="Each buffer's final contents, in order.")
    printed: str = Field(description="The last 64 KiB of its standard output and error.")
    nanoseconds: float = Field(description="For one call.")
    noise: float = Field(default=0, description="By how many nanoseconds that may be off.")
    text: str | None = Field(
        default=None, description="The value's name or character, or the string that it points to."
    )
    contents: list[str] | None = Field(
        default=None, description="Of a returned allocation or reference."
    )
    exit_status: int | None = Field(default=None, description="Of `main`, or of a call of `exit`.")


class RunResult(BaseModel):
    function: str
    agree: bool = Field(description="Whether the sides are the same in all but their times.")
    before: RunSide
    after: RunSide
    faster: Literal["before", "after"] | None = Field(
        default=None, description="Null if the difference is within the noise."
    )
    prototype: Prototype | None = None
    notes: list[str] = Field(default=[], description="Reasons to doubt `agree`.")

"""The request and the answer of `POST /v1/compare`."""

from typing import Literal

from pydantic import Field

from irforge.models import CompileOptions, CompileRequest, Finding
from irforge.models.base import Model


class ComparisonRequest(CompileRequest):
    """The options beside the module are those of A."""

    b: CompileOptions = Field(description="All the options of B. It inherits none from A.")


class Comparison(Model):
    gained: list[Finding] = Field(description="Of B, and not of A.")
    lost: list[Finding] = Field(description="Of A, and not of B.")
    function_bytes: dict[Literal["a", "b"], dict[str, int] | None] = Field(
        description="Each function's size, by symbol. Null for a side that emits no ELF `object`."
    )

"""What toolchains offer."""

from typing import Any

from pydantic import BaseModel, Field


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

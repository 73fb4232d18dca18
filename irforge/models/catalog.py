"""What toolchains offer."""

from typing import Any

from pydantic import Field

from irforge.models.base import Model


class PassOption(Model):
    name: str
    type: str
    default: Any
    summary: str


class PassExample(Model):
    before: str
    after: str


class PassInfo(Model):
    name: str
    scope: str = Field(description="`module`, `cgscc`, `function` or `loop`.")
    origin: str = Field(description="`llvm`, `irforge`, or the package that installed it.")
    parameters: str = Field("", description="What may stand in angle brackets, as LLVM lists it.")
    summary: str = ""
    description: str = Field("", description="In Markdown.")
    options: list[PassOption] = Field([])
    example: PassExample | None = None
    expansions: dict[str, str] = Field({}, description="What a named pipeline stands for.")


class TargetInfo(Model):
    name: str
    description: str
    cpus: list[str] = Field(description="All that LLVM's back end knows.")
    features: list[str]
    default: bool = Field(False, description="The workers' default target is of this kind.")
    triples: list[str] = Field([], description="Usual ones, for which ordinary code compiles.")
    triples_with_headers: list[str] = Field([], description="Those with C's and C++'s libraries.")
    ir_cpus: list[str] = Field([], description="The CPUs that fit these triples.")
    c_cpus: list[str] | None = Field(
        None, description="Those of them that clang takes. Null if it takes no source for them."
    )


class ToolchainInfo(Model):
    name: str
    llvm_version: str
    identity: str = Field(description="A digest of the LLVM build, the bridge and the passes.")
    abilities: list[str]


class Catalog(Model):
    """All that one toolchain offers."""

    toolchain: ToolchainInfo
    passes: list[PassInfo]
    targets: list[TargetInfo]


class ServedToolchain(ToolchainInfo):
    default: bool
    workers: int

"""The languages, and the compilers that the farm's toolchains amount to."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from irforge.julia import JULIA_TOOLCHAIN
from irforge.models import Language, ToolchainInfo

Json = dict[str, Any]


class _Language(NamedTuple):
    name: str
    extensions: tuple[str, ...]
    monaco: str
    suffix: str
    """Of its compilers' ids."""
    example: str


_C_EXAMPLE = "int square(int x) {\n    return x * x;\n}\n"
_IR_EXAMPLE = "define i32 @square(i32 %x) {\n  %y = mul i32 %x, %x\n  ret i32 %y\n}\n"
_LANGUAGES: dict[Language, _Language] = {
    "llvm": _Language("LLVM IR", (".ll",), "llvm-ir", "", _IR_EXAMPLE),
    "c": _Language("C", (".c", ".h"), "nc", "-c", _C_EXAMPLE),
    "c++": _Language("C++", (".cpp", ".cc", ".cxx", ".hpp"), "cppp", "-cxx", _C_EXAMPLE),
}
_CROSS_TRIPLES = {
    "aarch64": "aarch64-unknown-linux-gnu",
    "riscv64": "riscv64-unknown-linux-gnu",
    "wasm32": "wasm32-unknown-unknown",
    "ptx": "nvptx64-nvidia-cuda",
}
LANGUAGE_FIELDS = ("id", "name", "extensions", "monaco")
COMPILER_FIELDS = ("id", "name", "lang", "compilerType", "semver", "instructionSet")


class ExplorerCompiler(NamedTuple):
    toolchain: ToolchainInfo
    language: Language
    cross: str | None

    @property
    def id(self) -> str:
        own = self.toolchain.name + _LANGUAGES[self.language].suffix
        return f"{own}-{self.cross}" if self.cross else own

    @property
    def triple(self) -> str | None:
        if self.cross == "wasm32" and self.language != "llvm":
            return "wasm32-unknown-wasip1"  # It has a C library.
        return _CROSS_TRIPLES[self.cross] if self.cross else None

    @property
    def supports_intel(self) -> bool:
        return not self.cross and "llvm-options" in self.toolchain.abilities

    def describe(self, default_triple: str) -> Json:
        version = self.toolchain.llvm_version
        kind = "llvm" if self.language == "llvm" else "clang"
        product = "llvmlite" if self.toolchain.name == "llvmlite" else kind
        architecture = self.cross or default_triple.partition("-")[0]
        return {
            "id": self.id,
            "name": f"irforge {product} {version} ({architecture})",
            "lang": self.language,
            "compilerType": kind,
            "semver": version,
            "instructionSet": "amd64" if architecture == "x86_64" else architecture,
            "groupName": self.toolchain.name,
            "supportsIntel": self.supports_intel,
            "supportsDemangle": True,
            **{
                f"supports{feature}": False
                for feature in ("Execute", "Binary", "BinaryObject", "LibraryCodeFilter")
            },
            "disabledFilters": ["debugCalls"],
        }


def of_toolchains(toolchains: Iterable[ToolchainInfo]) -> Iterator[ExplorerCompiler]:
    for toolchain in toolchains:
        if toolchain.name == JULIA_TOOLCHAIN:  # It lacks most targets, and is for Julia's IR.
            continue
        crosses = _CROSS_TRIPLES if toolchain.name != "llvmlite" else ()
        for language in _LANGUAGES:
            if language == "llvm" or "c" in toolchain.abilities:
                yield from (
                    ExplorerCompiler(toolchain, language, cross) for cross in (None, *crosses)
                )


def describe_languages(compilers: list[ExplorerCompiler]) -> list[Json]:
    """Those that have a compiler. The first of `compilers` for each is its default."""
    defaults = {compiler.language: compiler.id for compiler in reversed(compilers)}
    return [
        {
            "id": id,
            "name": language.name,
            "extensions": language.extensions,
            "monaco": language.monaco,
            "defaultCompiler": defaults[id],
            "example": language.example,
        }
        for id, language in _LANGUAGES.items()
        if id in defaults
    ]

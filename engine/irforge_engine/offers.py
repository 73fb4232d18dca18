"""What a list of targets should offer: the triples and CPUs that compile, for each language."""

from irforge.models import TargetInfo

from .clang import libraries
from .installations import Installation
from .toolchains.targets import architecture

_USUAL_TRIPLES = {
    "x86_64": ["x86_64-linux-gnu", "x86_64-pc-windows-msvc"],
    "i386": ["i686-linux-gnu"],
    "aarch64": ["aarch64-linux-gnu", "arm64-apple-macosx"],
    "aarch64_32": ["arm64_32-apple-watchos"],
    "arm": ["armv7-linux-gnueabihf"],
    "thumb": ["thumbv7em-none-eabi"],
    "riscv64": ["riscv64-linux-gnu"],
    "loongarch32": ["loongarch32-linux-gnusf"],
    "powerpc64le": ["powerpc64le-linux-gnu"],
    "s390x": ["s390x-linux-gnu"],
    "wasm32": ["wasm32-wasip1", "wasm32-unknown-unknown"],
    "nvptx64": ["nvptx64-nvidia-cuda"],
    "amdgcn": ["amdgcn-amd-amdhsa"],
    # These have no ordinary pointers, so only code that was written for them compiles.
    "r600": [],
    "spirv": [],
}


def complete(
    targets: list[TargetInfo], installation: Installation, default_triple: str
) -> list[TargetInfo]:
    """Takes what a toolchain's LLVM says of them."""
    triples = {t.name: _USUAL_TRIPLES.get(t.name, [f"{t.name}-unknown-unknown"]) for t in targets}
    of_clang = installation.clang_cpus([usual[0] for usual in triples.values() if usual])

    def has_headers(triple: str) -> bool:
        library = installation.llvm and libraries.of(triple, installation.llvm.major)
        return bool(library and not library.missing)

    def offer(target: TargetInfo) -> TargetInfo:
        usual = triples[target.name]
        known = of_clang.get(usual[0]) if usual else None
        added = {
            "default": architecture(target.name) == architecture(default_triple),
            "triples": usual,
        }
        if known is not None:
            added["c_cpus"] = [cpu for cpu in target.ir_cpus if cpu in known]
            added["triples_with_headers"] = list(filter(has_headers, usual))
        return target.model_copy(update=added)

    return list(map(offer, targets))

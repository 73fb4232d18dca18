"""Decide the target: the request first, then the module, then clang's defaults for the triple."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from irforge.errors import problem

from .interface import ToolchainRequest

T = TypeVar("T")


class Baseline(NamedTuple):
    """What clang's driver passes when it is given only a triple."""

    cpu: str = ""
    features: str = ""
    abi: str = ""


_HOSTED = r".*-(linux|freebsd|netbsd|openbsd|fuchsia|haiku)"
_BASELINES = {
    r"x86_64h-": Baseline("core-avx2"),
    r"(x86_64|amd64)-apple": Baseline("core2"),
    r"(x86_64|amd64)-": Baseline("x86-64"),
    r"i[3-6]86-.*-linux": Baseline("i686"),
    r"i[3-6]86-": Baseline("pentium4"),
    r"(aarch64|arm64e?)-apple-(macos|darwin)": Baseline("apple-m1"),
    r"(aarch64|arm64)-apple": Baseline("apple-a7"),
    r"aarch64|arm64": Baseline("generic", "+v8a,+fp-armv8,+neon"),
    r"(arm|thumb)v7a?-.*hf$": Baseline("generic", "+vfp3d16,-d32,-neon"),
    r"armv6[a-z]*-.*hf$": Baseline("arm1176jzf-s", "+vfp2"),
    r"thumbv7em-.*hf$": Baseline("cortex-m4"),
    rf"riscv64{_HOSTED}": Baseline("generic-rv64", "+m,+a,+f,+d,+c,+zifencei,+relax", "lp64d"),
    rf"riscv32{_HOSTED}": Baseline("generic-rv32", "+m,+a,+f,+d,+c,+zifencei,+relax", "ilp32d"),
    r"riscv64": Baseline("generic-rv64", "+m,+a,+c,+relax", "lp64"),
    r"riscv32": Baseline("generic-rv32", "+m,+a,+c,+relax", "ilp32"),
    r"loongarch64": Baseline("loongarch64", "+64bit,+f,+d,+ual", "lp64d"),
    r"(powerpc|ppc)64le": Baseline("ppc64le", abi="elfv2"),
    r"(powerpc|ppc)64": Baseline("ppc64"),
    r"s390x": Baseline("z196"),
    r"mips64(el)?-": Baseline("mips64r2"),
    r"mips(el)?-": Baseline("mips32r2"),
    r"wasm": Baseline("generic"),
}
_ARCHITECTURE_ALIASES = {
    r"amd64|x86_64h": "x86_64",
    r"i[3-6]86": "i386",
    r"arm64": "aarch64",
    r"(arm|thumb)(v\d.*)?(?<!eb)": "arm",
    r"ppc64le": "powerpc64le",
    r"ppc64": "powerpc64",
    r"sparcv9": "sparc64",
    r"bpf": "bpfel",
}
_SYSTEM_ALIASES = {"macosx": "darwin", "macos": "darwin", "win": "windows", "mingw": "windows"}
_UNSPECIFIED_SYSTEMS = ("", "unknown", "none")
_CODE_MODELS: dict[object, str] = dict(enumerate(("tiny", "small", "kernel", "medium", "large")))
_DEFAULT_PIPELINE = re.compile(
    r"(?:default|lto|thinlto|julia-gpu)[a-z-]{,20}<[^<>]*?\bO([0-3sz])\b"
)


@dataclass(frozen=True)
class ModuleFacts:
    """What a module says about its own target."""

    cpus: Sequence[str] = ()
    """Each defined function's `target-cpu`, empty where it has none."""
    features: Sequence[str] = ()
    """Likewise its `target-features`."""
    flags: dict[str, int | str] = field(default_factory=dict)
    layout: str = ""


@dataclass(frozen=True)
class Machine:
    triple: str
    cpu: str
    features: str
    abi: str
    opt_level: int
    relocation: str
    code_model: str
    function_sections: bool
    data_sections: bool
    back_end_flags: tuple[str, ...]
    short_pointers: bool


def wants_machine_code(request: ToolchainRequest) -> bool:
    return "asm" in request["emit"] or "object" in request["emit"]


def follows_clang(request: ToolchainRequest) -> bool:
    """Whether the module is optimized as for machine code, and not as `opt` would."""
    return wants_machine_code(request) or request["for_machine_code"]


def needs_target(request: ToolchainRequest) -> bool:
    target = request["target"]
    return follows_clang(request) or any((target["triple"], target["cpu"], target["features"]))


def own_triple(stated: str, request: ToolchainRequest) -> str:
    """`llvmlite.ir.Module()` states `unknown-unknown-unknown`, which gives way to any target."""
    return "" if set(stated.split("-")) == {"unknown"} and needs_target(request) else stated


def takes_only_line_directives(triple: str) -> bool:
    """Line tables would mark PTX as `debug`, which ptxas refuses to optimize."""
    return triple.startswith("nvptx")


def baseline(triple: str) -> Baseline:
    return first_match(_BASELINES, triple, Baseline())


def first_match(table: dict[str, T], triple: str, otherwise: T) -> T:
    """The keys are patterns for the start of a triple."""
    return next((value for pattern, value in table.items() if re.match(pattern, triple)), otherwise)


def split_features(features: str | None) -> list[str]:
    return [feature.strip() for feature in (features or "").split(",") if feature.strip()]


def refuse_native(*names: str | None) -> None:
    if any(name and name.lower().partition("+")[0] == "native" for name in names):
        raise problem(
            "unknown_cpu",
            "'native' would mean the worker's CPU, not yours; name the one that "
            "`clang -march=native -### -c x.c` shows after -target-cpu",
        )


def choose_triple(own: str, requested: str | None, request: ToolchainRequest, default: str) -> str:
    """Empty when the module stays targetless. `own` and `requested` must be normalized."""
    target = request["target"]
    refuse_native(target["cpu"], target["triple"])
    if requested and own:
        _check_same_platform(own, requested)
        if own.startswith(f"{requested}-"):
            return own  # A bare architecture agrees with the module, and says less.
    return requested or own or (default if needs_target(request) else "")


def _check_same_platform(own: str, requested: str) -> None:
    """A front end has already lowered types and calls for its platform's ABI."""
    ours, theirs = _platform(own), _platform(requested)
    for aspect, value in ours.items():
        if value and theirs[aspect] and value != theirs[aspect]:
            raise problem(
                "target_mismatch",
                f"the module was made for {own}, and {requested} has another {aspect}; "
                "run the front end for that target",
            )


def architecture(triple: str) -> str:
    """One name for all its spellings, and none if the triple leaves it open."""
    name = triple.partition("-")[0]
    aliases = (usual for each, usual in _ARCHITECTURE_ALIASES.items() if re.fullmatch(each, name))
    return "" if name == "unknown" else next(aliases, name)


def _platform(triple: str) -> dict[str, str]:
    """Aspects that the triple leaves open are empty."""
    _, _, system, environment, *_ = [*triple.split("-"), "", "", ""]
    system = system.rstrip("0123456789.")
    float_abi = "hard" if environment.endswith("hf") else "soft" if "eabi" in environment else ""
    return {
        "architecture": architecture(triple),
        "operating system": ""
        if system in _UNSPECIFIED_SYSTEMS
        else _SYSTEM_ALIASES.get(system, system),
        "floating-point ABI": float_abi,
    }


def choose_machine(triple: str, facts: ModuleFacts, request: ToolchainRequest) -> Machine:
    target = request["target"]
    # For IR alone `opt` is the reference, and it assumes nothing about the machine.
    assumed = _follow_module(triple, facts) if follows_clang(request) else Baseline()
    if not target["retarget"]:
        assumed = assumed._replace(features="")
    own_abi = str(facts.flags.get("target-abi", ""))
    if target["abi"] and own_abi and target["abi"] != own_abi:
        raise problem(
            "target_mismatch", f"the module was made for ABI {own_abi}, not {target['abi']}"
        )
    return Machine(
        triple=triple,
        cpu=target["cpu"] or assumed.cpu,
        features=",".join(split_features(f"{assumed.features},{target['features'] or ''}")),
        abi=target["abi"] or own_abi or assumed.abi,
        opt_level=_opt_level(request),
        relocation=target["relocation"] or _relocation(triple, facts),
        code_model=target["code_model"] or _CODE_MODELS.get(facts.flags.get("Code Model"), ""),
        function_sections=target["function_sections"],
        data_sections=target["data_sections"],
        back_end_flags=tuple(target["back_end_flags"]),
        short_pointers=triple.startswith("nvptx64") and "-p3:32:" in facts.layout,
    )


def _follow_module(triple: str, facts: ModuleFacts) -> Baseline:
    """What all functions share came from the front end's command line."""
    default = baseline(triple)
    cpus = set(facts.cpus)
    cpu = (cpus.pop() if len(cpus) == 1 else "") or default.cpu
    features = ",".join(shared_features(facts.features))
    return Baseline(cpu, features or default.features, default.abi)


def shared_features(attributes: Sequence[str]) -> list[str]:
    """The entries that stand in every one of these `target-features` attributes, in order."""
    lists = [split_features(features) for features in dict.fromkeys(attributes)] or [[]]
    shared = set(lists[0]).intersection(*lists)
    return [entry for entry in lists[0] if entry in shared]


def _opt_level(request: ToolchainRequest) -> int:
    if (level := request["target"]["opt_level"]) is not None:
        return level
    named = pipeline_level(request["pipeline"])
    return int(named) if named.isdigit() else 2


def pipeline_level(pipeline: str) -> str:
    """What follows the `O` of the last level that it names, or else 2."""
    named: list[str] = _DEFAULT_PIPELINE.findall(pipeline)
    return named[-1] if named else "2"


def _relocation(triple: str, facts: ModuleFacts) -> str:
    pic_by_default = re.search(r"-(linux|apple|openbsd|fuchsia|haiku|amdhsa)", triple) or re.match(
        r"(x86_64|aarch64)-.*windows|amdgcn", triple
    )
    return "pic" if pic_by_default or facts.flags.get("PIC Level") else "static"

"""Make the target machine, or refuse where llvmlite's would differ from the one asked for."""

import re

import llvmlite.binding as llvm

from irforge.errors import problem

from .. import targets
from ..interface import Json, TargetRequest, ToolchainRequest
from ..spelling import unknown_name
from ..targets import Machine, ModuleFacts
from .listing import Listing
from .refusal import cannot

_RELOCATIONS = {"pic": "pic", "static": "static", "dynamic-no-pic": "dynamicnopic"}
_HARD_FLOAT_ABI = re.compile(r"i?lp(?:32|64)([fd])")
_NON_INTEGRAL = re.compile(r"-ni(:\d+)+")  # This part of a layout moves no data.
_EMULATED_TLS = re.compile(r"-(android|openbsd|ohos|liteos|cygwin|cygnus)")


def normalize(triple: str) -> str:
    """Supply a missing vendor, as in `aarch64-linux-gnu`. LLVM reads the parts by position."""
    meant = llvm.get_triple_parts(triple)
    if meant.Arch == "unknown":
        return triple
    words = triple.split("-")
    if (
        len(words) in (2, 3)
        and (words[1] == "none" or _spells(words[1], meant.OS))
        and words[1] != "unknown"
    ):
        words.insert(1, "unknown")
    _, vendor, system, environment, *_ = [*words, "", "", ""]
    pairs = ((vendor, meant.Vendor), (system, meant.OS), (environment, meant.Env))
    if any(part != "unknown" and not _spells(word, part) for word, part in pairs) or any(
        word.endswith(("coff", "macho")) for word in (vendor, system)
    ):
        raise cannot(f"read '{triple}' unless it is spelled out as architecture-vendor-system-abi")
    return "-".join(words)


def _spells(word: str, part: str) -> bool:
    """A word may carry a version, and `macos` stands for `macosx`."""
    return word.startswith(part.replace("macosx", "macos"))


def create(
    triple: str, facts: ModuleFacts, request: ToolchainRequest, back_ends: dict[str, Json]
) -> llvm.TargetMachine:
    try:
        target = llvm.Target.from_triple(triple)
    except RuntimeError:
        architecture = triple.partition("-")[0]
        detail = f"LLVM has no back end for '{triple}'"
        known = [back_end["name"] for back_end in back_ends.values()]
        raise unknown_name("unknown_target", detail, architecture, known) from None
    if target.name not in back_ends:
        raise cannot(f"compile for {target.name}")
    _check_names(request["target"], back_ends[target.name])
    _check_overrides(request["target"], facts, triple)
    machine = targets.choose_machine(triple, facts, request)
    if machine.relocation not in _RELOCATIONS:
        raise cannot(f"use the {machine.relocation} relocation model")
    if machine.code_model == "tiny":
        raise cannot("use the tiny code model")
    if machine.code_model == "medium" and target.name == "x86-64":
        raise cannot("set the medium code model's threshold for large data")
    if targets.wants_machine_code(request):
        _check_for_machine_code(machine, facts, back_ends[target.name])
    if machine.short_pointers:
        llvm.set_option("irforge", "-nvptx-short-ptr")
    return target.create_target_machine(
        cpu=machine.cpu,
        features=machine.features,
        abiname=machine.abi,
        opt=machine.opt_level,
        reloc=_RELOCATIONS[machine.relocation],
        codemodel=machine.code_model or _default_code_model(target.name, machine),
    )


def check_layout(module: llvm.ModuleRef, machine: llvm.TargetMachine) -> None:
    """The back end would replace the layout without a word, and move the fields of structures."""
    own, expected = module.data_layout, str(machine.target_data)
    if _NON_INTEGRAL.sub("", own) != _NON_INTEGRAL.sub("", expected):
        raise problem(
            "target_mismatch",
            f"the module's data layout is {own}, but {machine.triple} has {expected}",
        )


def check_code_generation(listing: Listing, triple: str) -> None:
    """Refuse what needs a `TargetOptions` field or an assembler that llvmlite lacks."""
    if llvm.get_object_format(triple) == "ELF" and listing.has_static_constructors():
        raise cannot("put static constructors and destructors in .init_array, where lld runs them")
    if _EMULATED_TLS.search(triple) and listing.has_thread_locals():
        raise cannot(f"emulate thread-local storage, as {triple} may need")
    ours, host = (llvm.Target.from_triple(t).name for t in (triple, llvm.get_process_triple()))
    # PTX is text, so its inline assembly is copied without being parsed.
    if ours not in (host, "nvptx", "nvptx64") and listing.has_inline_assembly():
        raise cannot(f"assemble inline assembly for {ours} on an {host} worker")


def _check_names(wanted: TargetRequest, back_end: Json) -> None:
    """LLVM would only warn about an unknown name, and go on without it."""
    _check_cpu(wanted["cpu"], back_end)
    for feature in targets.split_features(wanted["features"]):
        if feature[0] not in "+-":
            raise problem("unknown_feature", f"write '+{feature}' or '-{feature}'")
        if feature[1:] not in back_end["features"]:
            detail = f"{back_end['name']} has no feature '{feature[1:]}'"
            raise unknown_name("unknown_feature", detail, feature[1:], back_end["features"])


def _check_cpu(cpu: str | None, back_end: Json) -> None:
    if cpu and cpu not in back_end["cpus"]:
        detail = f"{back_end['name']} has no CPU '{cpu}'"
        raise unknown_name("unknown_cpu", detail, cpu, back_end["cpus"])


def _check_for_machine_code(machine: Machine, facts: ModuleFacts, back_end: Json) -> None:
    if machine.function_sections or machine.data_sections:
        raise cannot("give functions or data sections of their own")
    for cpu in dict.fromkeys(facts.cpus):
        _check_cpu(cpu, back_end)
    # Without the registers that an ABI needs, LLVM falls back on passing floats as integers.
    if hard_float := _HARD_FLOAT_ABI.fullmatch(machine.abi):
        features = targets.split_features(machine.features)
        needed = hard_float[1]
        if f"+{needed}" not in features or {"-f", f"-{needed}"} & set(features):
            raise cannot(f"use the ABI {machine.abi} unless the features include +{needed}")


def _check_overrides(wanted: TargetRequest, facts: ModuleFacts, triple: str) -> None:
    """Functions' own attributes beat the machine's settings, and llvmlite cannot change them."""
    if wanted["cpu"] and any(
        (cpu or features) and cpu != wanted["cpu"]
        for cpu, features in zip(facts.cpus, facts.features, strict=True)
    ):
        raise cannot("override functions' own target-cpu")
    if wanted["features"] and any(facts.features):
        raise cannot("override functions' own target-features")
    if (
        wanted["abi"] not in (None, targets.baseline(triple).abi)
        and "target-abi" not in facts.flags
    ):
        raise cannot(f"tell whether the back end accepts the ABI '{wanted['abi']}'")


def _default_code_model(back_end: str, machine: Machine) -> str:
    """llvmlite's `default` means small, which is not every back end's own choice."""
    medium = (
        back_end in ("loongarch64", "lanai")
        or (back_end in ("ppc64", "ppc64le") and llvm.get_object_format(machine.triple) == "ELF")
        or (back_end == "sparcv9" and machine.relocation != "pic")
    )
    return "medium" if medium else "small"

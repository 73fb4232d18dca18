"""Check a requested CPU and features, and make them win over the functions' own.

LLVM only warns about a name that it does not know, and then generates code for something else.
"""

import re
from collections.abc import Callable

from irforge.errors import problem
from irforge_passes.bridge import llvm

from ..interface import TargetRequest
from ..spelling import unknown_name
from ..targets import Machine, ModuleFacts, baseline, first_match, shared_features, split_features

_ABIS = {
    r"riscv32": ("ilp32", "ilp32f", "ilp32d", "ilp32e"),
    r"riscv64": ("lp64", "lp64f", "lp64d", "lp64e"),
    r"loongarch32": ("ilp32s", "ilp32f", "ilp32d"),
    r"loongarch64": ("lp64s", "lp64f", "lp64d"),
    r"mips": ("o32", "n32", "n64"),
    r"powerpc64|ppc64": ("elfv1", "elfv2"),
    r"aarch64|arm64": ("aapcs", "darwinpcs", "aapcs-soft", "pauthtest"),
    r"arm|thumb": ("aapcs", "aapcs-linux", "aapcs16", "apcs-gnu"),
    r"wasm": ("mvp", "experimental-mv"),
}
# Some CPUs imply these, but they choose a mode or a code style, not what the machine can run.
_NOT_INSTRUCTION_SETS = re.compile(r"thumb-mode|strict-align|wavefrontsize\d+|ptx\d+|reserve-.*")
# A back end lists the CPUs of all its architectures, and ends the process when one does not fit.
_FITS: dict[str, Callable[[set[str]], bool]] = {
    r"x86_64": lambda has: "64bit" in has,
    r"(riscv|loongarch)32": lambda has: has & {"32bit", "64bit"} == {"32bit"},
    r"(riscv|loongarch)64": lambda has: (
        has & {"32bit", "64bit"} == {"64bit"}
        and not any(feature.startswith("experimental-") for feature in has)
    ),
    r"mips64": lambda has: "gp64" in has and ("mips5" not in has or "mips64" in has),
    r"mips": lambda has: "mips5" not in has or "mips64" in has,
    r"powerpc64": lambda has: "spe" not in has,
    r"amdgcn": lambda has: "flat-address-space" in has,
}


def fitting(triple: str) -> list[str]:
    """The CPUs for which ordinary code compiles, told by their features."""
    target = llvm.Triple(triple)
    fits: Callable[[set[str]], bool] = first_match(_FITS, triple, lambda _: True)
    return [cpu for cpu in target.cpus() if fits(set(target.enabled_features(cpu)))]


def check(triple: str, target: TargetRequest) -> None:
    if target["cpu"]:
        _check_cpu(triple, target["cpu"])
    if target["features"]:
        known = llvm.Triple(triple).features()
        for feature in split_features(target["features"]):
            if feature[0] not in "+-":
                raise problem("unknown_feature", f"feature '{feature}' must start with + or -")
            if feature[1:] not in known:
                detail = f"{triple} has no feature '{feature[1:]}'"
                raise unknown_name("unknown_feature", detail, feature[1:], known)
    if abi := target["abi"]:
        abis = first_match(_ABIS, triple, ())
        if abi not in abis:
            detail = f"{triple} has no ABI '{abi}' (it has {', '.join(abis) or 'only one'})"
            raise problem("unknown_target", detail)


def _check_cpu(triple: str, cpu: str) -> None:
    target = llvm.Triple(triple)
    if not target.has_cpu(cpu):
        raise unknown_name("unknown_cpu", f"{triple} has no CPU '{cpu}'", cpu, target.cpus())


def check_module(machine: Machine, facts: ModuleFacts) -> None:
    """Refuse what the back end would quietly replace with another CPU or calling convention."""
    triple = llvm.Triple(machine.triple)
    for cpu in dict.fromkeys(facts.cpus):
        if cpu:
            _check_cpu(machine.triple, cpu)
    needed = re.fullmatch(r"i?lp(?:32|64)([fd])", machine.abi)
    if needed and needed[1] not in triple.enabled_features(machine.cpu, machine.features):
        raise problem("target_mismatch", f"ABI {machine.abi} needs the feature +{needed[1]}")


def impose(triple: str, target: TargetRequest, functions: list[llvm.Function]) -> None:
    cpu, requested = target["cpu"], split_features(target["features"])
    if not target["retarget"] or not (cpu or requested):
        return
    own = [function.attribute("target-features") or "" for function in functions]
    stale = _implied_by_old_cpu(triple, cpu, functions, own) if cpu else set()
    for function, features in zip(functions, own, strict=True):
        if cpu:
            function.set_attribute("target-cpu", cpu)
            function.remove_attribute("tune-cpu")
        kept = [name for name in split_features(features) if name not in stale]
        if features or requested:
            # The attribute replaces the machine's features, so the baseline must be in it.
            start = [] if features else split_features(baseline(triple).features)
            function.set_attribute("target-features", ",".join(start + kept + requested))


def _implied_by_old_cpu(
    triple: str, cpu: str, functions: list[llvm.Function], own: list[str]
) -> set[str]:
    """The entries with which the front end spelled out the CPU that it was given.

    Left alone are what a single function asks for (`__attribute__((target))`), what was turned
    off on purpose (`-mno-sse`), and what is no instruction set (`+soft-float`, `+retpoline`).
    """
    shared = shared_features(own)
    if not shared:
        return set()
    target = llvm.Triple(triple)
    old_cpus = {function.attribute("target-cpu") or "" for function in functions}
    old = {
        name
        for old_cpu in old_cpus
        if not old_cpu or target.has_cpu(old_cpu)
        for name in target.enabled_features(old_cpu)
    }
    new = set(target.enabled_features(cpu, baseline(triple).features))
    in_some_cpu = {name for known in target.cpus() for name in target.enabled_features(known)}
    # A generic CPU says nothing of instruction sets, so there the features are the target.
    replaced = set() if cpu.startswith("generic") else in_some_cpu - new
    return {
        entry
        for entry in shared
        if not _NOT_INSTRUCTION_SETS.fullmatch(entry[1:])
        and (entry[1:] in replaced if entry[0] == "+" else entry[1:] in new - old)
    }

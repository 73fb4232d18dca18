"""From a request to the driver's arguments, and from the driver's plan to the command that runs."""

import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, get_args

from irforge.errors import problem
from irforge.formats.source_name import SOURCE_NAME
from irforge.models import CompileOptions, Target
from irforge.models.requests import BackEndFlag

from ..toolchains import targets

MODULE, OVERLAY = "module.bc", "overlay.json"

_FIXED = (
    *("-###", "--no-default-config", "-no-canonical-prefixes", "-S", "-emit-llvm", "-o", MODULE),
    *("-nogpulib", "-Qunused-arguments", "-fno-discard-value-names", "-ffile-compilation-dir=."),
)
# The order of each value's uses sways the optimizer, and bitcode keeps it only when asked.
_STOP_AT_BITCODE = ("-emit-llvm-bc", "-emit-llvm-uselists", "-disable-llvm-passes")
_REPEATABLE = ("-source-date-epoch", "0", "-ivfsoverlay", OVERLAY)
_CPU_IS_MARCH = re.compile(r"x86|amd64|i[3-6]86|nvptx|s390x|systemz|mips|loongarch")
_RELOCATIONS = {
    "pic": ["-fPIC"],
    "static": ["-fno-pic"],
    "dynamic-no-pic": ["-mdynamic-no-pic"],
    "ropi": ["-fropi"],
    "rwpi": ["-frwpi"],
    "ropi-rwpi": ["-fropi", "-frwpi"],
}
_FRONT_END_FEATURES = ("+soft-float-abi",)
"""The driver passes these as features, and `-cc1` keeps them from LLVM."""
_SEARCH_OPTIONS = ("-internal-isystem", "-internal-externc-isystem")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"')


class Command(NamedTuple):
    arguments: list[str]
    target: Target
    """What makes the back end do as clang's would."""
    hosted: bool
    """The C library's headers for this target are installed."""
    warnings: str
    """The driver's, such as of an option that overrides another."""


def driver_arguments(options: CompileOptions, default_triple: str) -> tuple[str, ...]:
    target = options.target
    targets.refuse_native(target.cpu, target.triple)
    if target.back_end_flags:
        detail = "`target.back_end_flags`: these are for IR; give a source's in `clang_options`"
        raise problem("invalid_request", detail, field="target.back_end_flags")
    triple = target.triple or default_triple
    words = [*_FIXED, f"--target={triple}", f"-O{targets.pipeline_level(options.pipeline)}"]
    if options.pipeline != "default<O0>":
        words += ["-Xclang", "-disable-O0-optnone"]
    if target.cpu:
        words.append(f"-m{'arch' if _CPU_IS_MARCH.match(triple) else 'cpu'}={target.cpu}")
    for feature in targets.split_features(target.features):
        if not re.fullmatch(r"[+-][\w.-]+", feature, re.ASCII):
            raise problem("unknown_feature", f"feature {feature!r} must be + or - and a name")
        words += ["-Xclang", "-target-feature", "-Xclang", feature]
    if target.abi:
        words.append(f"-mabi={target.abi}")
    if target.code_model:
        words += ["-Xclang", f"-mcmodel={target.code_model}"]
    if target.relocation:
        words += _RELOCATIONS[target.relocation]
    if options.source_lines:
        kind = "directives" if targets.takes_only_line_directives(triple) else "tables"
        words.append(f"-gline-{kind}-only")
    return (*words, *options.clang_options, "-x", options.language, SOURCE_NAME)


def from_plan(plan: str, target: Target) -> Command:
    """`plan` is what the driver prints for `-###`."""
    jobs = [line for line in plan.split("\n") if line.startswith(' "')]
    if len(jobs) != 1:
        raise problem("unsupported", "clang cannot make IR for this target in one step")
    cc1 = [re.sub(r"\\(.)", r"\1", word) for word in _QUOTED.findall(jobs[0])][1:]

    def values(*options: str) -> list[str]:
        return [value for option, value in pairwise(cc1) if option in options]

    def last(option: str) -> str | None:
        return (values(option) or [""])[-1] or None

    # The driver offers a cross target this machine's /usr/include, which lacks its `bits`.
    hosted = any(
        Path(folder, "bits/alltypes.h").exists() or Path(folder, "bits/types.h").exists()
        for folder in values(*_SEARCH_OPTIONS)
    )
    own_headers = f"{last('-resource-dir')}/include"
    arguments, words = [], iter(cc1)
    for word in words:
        if word in _SEARCH_OPTIONS:
            if (folder := next(words)) == own_headers or hosted:
                arguments += [word, folder]
        elif word == "-emit-llvm":
            arguments += [*_STOP_AT_BITCODE, *_REPEATABLE, "-nostdsysteminc"]
        else:
            arguments.append(word)
    features = [each for each in values("-target-feature") if each not in _FRONT_END_FEATURES]
    chosen = {
        "triple": last("-triple"),
        "cpu": last("-target-cpu"),
        "features": ",".join(features) or None,
        "abi": last("-target-abi"),
        "relocation": last("-mrelocation-model"),
        "function_sections": target.function_sections or "-ffunction-sections" in cc1,
        "data_sections": target.data_sections or "-fdata-sections" in cc1,
        "retarget": False,
        "back_end_flags": _back_end_flags(cc1),
    }
    warnings = "".join(re.findall(r"^clang\S*: warning: .*\n", plan, re.M))
    return Command(arguments, target.model_copy(update=chosen), hosted, warnings)


def _back_end_flags(cc1: list[str]) -> tuple[str, ...]:
    flags = set(cc1).intersection(get_args(BackEndFlag))
    # clang calls the whole machine's arithmetic unsafe only if it may also contract.
    if not any(word.startswith("-ffp-contract=fast") for word in cc1):
        flags.discard("-funsafe-math-optimizations")
    return tuple(sorted(flags))

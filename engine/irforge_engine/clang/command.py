"""From a request to the driver's arguments, and from the driver's plan to the command that runs."""

import re
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple, get_args

from irforge.errors import problem
from irforge.formats.source_name import SOURCE_NAME
from irforge.models import CompileOptions, Target
from irforge.models.requests import BackEndFlag

from ..toolchains import targets
from . import libraries

MODULE, OVERLAY = "module.bc", "overlay.json"

_FIXED = (
    *("-###", "--no-default-config", "-no-canonical-prefixes", "-S", "-emit-llvm", "-o", MODULE),
    *("-nogpulib", "-Qunused-arguments", "-fno-discard-value-names", "-ffile-compilation-dir=."),
)
# The order of each value's uses sways the optimizer, and bitcode keeps it only when asked.
_STOP_AT_BITCODE = ("-emit-llvm-bc", "-emit-llvm-uselists", "-disable-llvm-passes")
_REPEATABLE = ("-source-date-epoch", "0", "-ivfsoverlay", OVERLAY)
_CPU_OPTIONS = {r"x86|amd64|i[3-6]86|nvptx|s390x|systemz|mips|loongarch": "-march", "avr": "-mmcu"}
_FOR_SHADERS = re.compile(r"spirv(?!32|64)|dxil")
_NEWER_PTX = re.compile(r"Minimum required PTX version is (\d+)\.(\d)")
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
_OF_A_C_LIBRARY = ("bits/types.h", "bits/alltypes.h", "newlib.h")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"')


class Command(NamedTuple):
    arguments: list[str]
    target: Target
    """What makes the back end do as clang's would."""
    folders: list[str]
    """Where it searches for headers."""
    advice: str
    """For a header that is not found."""
    warnings: str
    """The driver's, such as of an option that overrides another."""


def driver_arguments(options: CompileOptions, default_triple: str) -> tuple[str, ...]:
    target = options.target
    targets.refuse_native(target.cpu, target.triple)
    if target.back_end_flags:
        detail = "`target.back_end_flags`: these are for IR; give a source's in `clang_options`"
        raise problem("invalid_request", detail, field="target.back_end_flags")
    triple = target.triple or default_triple
    if _FOR_SHADERS.match(triple):
        detail = f"{triple} is for shaders and has no pointers for C or C++; choose spirv64"
        raise problem("unsupported", detail)
    words = [*_FIXED, f"--target={triple}", f"-O{targets.pipeline_level(options.pipeline)}"]
    if options.pipeline != "default<O0>":
        words += ["-Xclang", "-disable-O0-optnone"]
    if target.cpu:
        words.append(f"{targets.first_match(_CPU_OPTIONS, triple, '-mcpu')}={target.cpu}")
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
        words += _line_options(triple, options.language)
    return (*words, *options.clang_options, "-x", options.language, SOURCE_NAME)


def _line_options(triple: str, language: str) -> list[str]:
    if triple.startswith("bpf"):
        # With lines alone, clang crashes on a call of an external function. With all debug
        # info, the back end crashes on C++'s types.
        return ["-g"] if language == "c" else []
    return [
        f"-gline-{'directives' if targets.takes_only_line_directives(triple) else 'tables'}-only"
    ]


def with_missing_feature(target: Target, log: str) -> Target | None:
    """Without CUDA, the driver chooses a version of PTX that is too old for the newest GPUs."""
    if not (needed := _NEWER_PTX.search(log)) or "ptx" in (target.features or ""):
        return None
    features = [*targets.split_features(target.features), f"+ptx{needed[1]}{needed[2]}"]
    return target.model_copy(update={"features": ",".join(features)})


def from_plan(plan: str, target: Target, llvm_major: int) -> Command:
    """`plan` is what the driver prints for `-###`."""
    jobs = [line for line in plan.split("\n") if line.startswith(' "')]
    if len(jobs) != 1:
        raise problem("unsupported", "clang cannot make IR for this target in one step")
    cc1 = [re.sub(r"\\(.)", r"\1", word) for word in _QUOTED.findall(jobs[0])][1:]

    def values(*options: str) -> list[str]:
        return [value for option, value in pairwise(cc1) if option in options]

    def last(option: str) -> str | None:
        return (values(option) or [""])[-1] or None

    triple = last("-triple") or ""
    library = libraries.of(triple, llvm_major)
    search = _search(cc1, f"{last('-resource-dir')}/include", library, last("-x") == "c++")
    arguments, words = [], iter(cc1)
    for word in words:
        if word in _SEARCH_OPTIONS:
            next(words)
        elif word == "-emit-llvm":
            arguments += [*_STOP_AT_BITCODE, *_REPEATABLE, "-nostdsysteminc", *chain(*search)]
        else:
            arguments.append(word)
    features = [each for each in values("-target-feature") if each not in _FRONT_END_FEATURES]
    chosen = {
        "triple": triple,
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
    folders = [folder for _, folder in search]
    advice = libraries.advice(triple, library, hosted=len(folders) > 1)
    return Command(arguments, target.model_copy(update=chosen), folders, advice, warnings)


def _search(
    cc1: list[str], own_headers: str, library: libraries.Library | None, is_cxx: bool
) -> list[tuple[str, str]]:
    """Each folder of headers after its option, in order."""
    if library and library.folders:
        of_cxx, of_c = library.folders
        folders = [*(of_cxx if is_cxx else []), own_headers, of_c]
        found = [(_SEARCH_OPTIONS[0], str(folder)) for folder in folders]
    else:
        found = [pair for pair in pairwise(cc1) if pair[0] in _SEARCH_OPTIONS]
    # The driver offers a cross target this machine's /usr/include, which lacks its `bits`.
    hosted = any(Path(folder, mark).exists() for _, folder in found for mark in _OF_A_C_LIBRARY)
    return [(option, folder) for option, folder in found if hosted or folder == own_headers]


def _back_end_flags(cc1: list[str]) -> tuple[str, ...]:
    flags = set(cc1).intersection(get_args(BackEndFlag))
    # clang calls the whole machine's arithmetic unsafe only if it may also contract.
    if not any(word.startswith("-ffp-contract=fast") for word in cc1):
        flags.discard("-funsafe-math-optimizations")
    return tuple(sorted(flags))

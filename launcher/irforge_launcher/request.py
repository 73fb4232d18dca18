"""Turn a `-cc1` line into the request that makes the farm write the same bytes."""

from . import cc1_options
from .fallback import Fallback
from .unit import Query

_VALUED = frozenset(
    ("-triple", "-target-cpu", "-target-feature", "-target-abi", "-mrelocation-model")
) | {"-mfloat-abi", "-mllvm", "-x"}
_LEVELS = {"-O0": 0, "-O1": 1, "-O2": 2, "-O3": 3, "-Os": 2, "-Oz": 2}
_LANGUAGES = ("c", "c++", "cpp-output", "c++-cpp-output")
# The platforms on which the farm's target options have been compared with clang's.
_PLATFORMS = {
    "linux-gnu": ("x86_64", "i386", "i686", "aarch64", "riscv64"),
    "linux-musl": ("x86_64", "aarch64"),
    "linux-gnueabihf": ("armv7",),
    "macosx": ("x86_64", "arm64"),
}
# What these print is no diagnostic, so the farm would not pass it on.
_PRINTING_LLVM_OPTIONS = ("opt-bisect-limit",)
# clang sets these parts of the pipeline from its own flags, whatever `-mllvm` says.
_OVERRIDDEN_LLVM_OPTIONS = ("enable-merge-functions", "enable-loopinterchange")


class _BackEndOptions:
    """The options that are not the front end's alone. Each must be taken, to show it is handled."""

    def __init__(self, cc1: list[str]) -> None:
        self._values: dict[str, list[str]] = {}
        self.level = "-O0"
        remaining = iter(cc1)
        for option in remaining:
            if option in _VALUED:
                self._values.setdefault(option, []).append(next(remaining, ""))
            elif option in cc1_options.TAKE_A_VALUE:
                next(remaining, "")
            elif option in _LEVELS:
                self.level = option
            elif option == "-Og":
                self.level = "-O1"
            elif option not in cc1_options.FLAGS and not option.startswith(cc1_options.PREFIXES):
                self._values[option] = [option]

    def take_all(self, option: str) -> list[str]:
        return self._values.pop(option, [])

    def take(self, option: str) -> str:
        return (self.take_all(option) or [""])[-1]

    def require(self, option: str, *accepted: str) -> str:
        value = self.take(option)
        if value not in accepted:
            raise Fallback("unsupported_option", f"{option} {value}" if value else f"no {option}")
        return value

    def refuse_the_rest(self) -> None:
        if self._values:
            raise Fallback("unsupported_option", " ".join(self._values))


def derive(cc1: list[str]) -> Query:
    """`cc1` lacks the input, the outputs and what the launcher added."""
    options = _BackEndOptions(cc1)
    options.require("-emit-obj", "-emit-obj")
    options.require("-x", *_LANGUAGES)
    _check_platform(options)
    request = [
        ("pipeline", options.level[1:]),
        ("opt_level", str(_LEVELS[options.level])),
        ("relocation", options.require("-mrelocation-model", "pic", "static")),
        ("cpu", options.take("-target-cpu")),
        ("features", ",".join(options.take_all("-target-feature"))),
        ("abi", options.take("-target-abi")),
        ("retarget", "false"),
        ("function_sections", options.take("-ffunction-sections") and "true"),
        ("data_sections", options.take("-fdata-sections") and "true"),
        *(("llvm_options", option) for option in _llvm_options(options)),
    ]
    options.refuse_the_rest()
    return [(name, value) for name, value in request if value]


def _check_platform(options: _BackEndOptions) -> None:
    """The farm chooses these settings by the triple, as the driver does when no flag says else."""
    triple = options.take("-triple")
    architecture, _, system = [*triple.split("-", 2), "", ""][:3]
    system = system.rstrip("0123456789.")
    if architecture not in _PLATFORMS.get(system, ()):
        raise Fallback("unsupported_target", triple)
    if system == "macosx":
        options.require("-debugger-tuning=lldb", "-debugger-tuning=lldb")
    else:
        options.require("-debugger-tuning=gdb", "-debugger-tuning=gdb")
        options.require("-faddrsig", "-faddrsig")
    options.require("-mfloat-abi", "hard" if system.endswith("hf") else "")
    if architecture in ("aarch64", "arm64"):
        options.take("-enable-tlsdesc")  # The only kind that its back end has.


def _llvm_options(options: _BackEndOptions) -> list[str]:
    chosen = options.take_all("-mllvm")
    for option in chosen:
        if option.lstrip("-").startswith(_PRINTING_LLVM_OPTIONS + _OVERRIDDEN_LLVM_OPTIONS):
            raise Fallback("unsupported_option", option)
    # The farm tunes each level as the driver does, and a vectorizer can only be turned off.
    if options.level in ("-O0", "-O1"):
        return chosen
    options.take("-funroll-loops")
    for vectorizer in ("-vectorize-slp", "-vectorize-loops")[: 1 if options.level == "-Oz" else 2]:
        if not options.take(vectorizer):
            chosen.append(f"{vectorizer}=false")
    return chosen

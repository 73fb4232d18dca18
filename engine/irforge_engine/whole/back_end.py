"""For remarks, splits and shrinks, which need our own back end: the request that does as clang."""

from irforge.errors import IrforgeError, problem
from irforge.models import CompileOptions, Target
from irforge.models.requests import SMALLEST
from irforge_launcher.cc1 import options as known
from irforge_launcher.cc1.steps import Steps, read

# The order of each value's uses sways the optimizer, and bitcode keeps it only when asked.
_STOP_AT_BITCODE = ("-emit-llvm-bc", "-emit-llvm-uselists", "-disable-llvm-passes")
# Asking for a remark, even one that no pass has, makes clang track locations without debug info.
_TRACK_LOCATIONS = "-Rpass=^$"
_OF_THE_FRONT_END = known.FLAGS | known.TAKE_A_VALUE | {"", "-o", "-dependency-file", "-MT"}
_LEVELS = {"-O0": 0, "-O1": 1, "-O2": 2, "-O3": 3, "-Os": 2, "-Oz": 2}
_LANGUAGES = ("c", "c++", "cpp-output", "c++-cpp-output")
_WITH_AN_FPU = ("thumbv7em", "thumbv8m.main", "thumbv8.1m.main")
# The platforms on which our target options have been compared with clang's.
_PLATFORMS = {
    "linux-gnu": ("x86_64", "i386", "i686", "aarch64", "riscv64"),
    "linux-musl": ("x86_64", "aarch64"),
    "linux-gnueabihf": ("armv7",),
    "macosx": ("x86_64", "arm64"),
    "none-eabi": ("thumbv6m", "thumbv7m", "thumbv8m.base", *_WITH_AN_FPU),
    "none-eabihf": _WITH_AN_FPU,
    "unknown-elf": ("riscv32",),
    **dict.fromkeys(("", "unknown", "wasi", "wasip"), ("wasm32",)),
}
# The front end takes this one out, and LLVM does not know it.
_SOFT_FLOAT_ABI = "+soft-float-abi"
# What these print is no diagnostic, so the farm would not pass it on.
_PRINTING_LLVM_OPTIONS = ("opt-bisect-limit",)
# clang sets these parts of the pipeline from its own flags, whatever `-mllvm` says.
_OVERRIDDEN_LLVM_OPTIONS = ("enable-merge-functions", "enable-loopinterchange")


class _BackEndOptions:
    """The options that are not the front end's alone. Each must be taken, to show it is handled."""

    def __init__(self, cc1: list[str]) -> None:
        self._values: dict[str, list[str]] = {}
        self.level = "-O0"
        for name, value in read(cc1):
            if name in _LEVELS:
                self.level = name
            elif name == "-Og":
                self.level = "-O1"
            elif name not in _OF_THE_FRONT_END and not name.startswith(known.PREFIXES):
                self._values.setdefault(name, []).append(name if value is None else value)

    def take_all(self, option: str) -> list[str]:
        return self._values.pop(option, [])

    def take(self, option: str) -> str:
        return (self.take_all(option) or [""])[-1]

    def require(self, option: str, *accepted: str) -> str:
        value = self.take(option)
        if value not in accepted:
            raise _unsupported(f"{option} {value}" if value else f"no {option}")
        return value

    def refuse_the_rest(self) -> None:
        if self._values:
            raise _unsupported(" ".join(self._values))


def _unsupported(what: str) -> IrforgeError:
    return problem("unsupported", f"only clang's own back end can do this: {what}")


def front_end_steps(steps: Steps, remarks: bool) -> Steps:
    """Their object is the module, not yet optimized."""
    ((*words, source),) = steps
    return [[*words, *_STOP_AT_BITCODE, *[_TRACK_LOCATIONS] * remarks, source]]


def derive(steps: Steps, remarks: bool, split: bool) -> CompileOptions:
    """Raises `unsupported` unless every option is known to give clang's bytes."""
    if len(steps) > 1 or steps[0][0] != "-cc1":
        raise _unsupported("assembly")
    options = _BackEndOptions(steps[0])
    options.require("-emit-obj", "-emit-obj")
    options.require("-x", *_LANGUAGES)
    _check_platform(options)
    features = [each for each in options.take_all("-target-feature") if each != _SOFT_FLOAT_ABI]
    target = {
        "opt_level": _LEVELS[options.level],
        "relocation": options.require("-mrelocation-model", "pic", "static"),
        "cpu": options.take("-target-cpu") or None,
        "features": ",".join(features) or None,
        "abi": options.take("-target-abi") or None,
        "retarget": False,
        "function_sections": bool(options.take("-ffunction-sections")),
        "data_sections": bool(options.take("-fdata-sections")),
    }
    llvm_options = tuple(_llvm_options(options))
    options.refuse_the_rest()
    try:
        return CompileOptions(
            pipeline=options.level[1:],
            emit=("object",),
            target=Target.model_validate(target),
            llvm_options=llvm_options,
            remarks=remarks,
            split=split,
        )
    except ValueError:
        raise _unsupported("these target options") from None


def shrinking(options: CompileOptions, trials: int | None) -> CompileOptions:
    """The search that starts from what `derive` gave. Raises `unsupported` if there is none."""
    if options.pipeline != SMALLEST:
        raise problem("unsupported", "only -Oz compiles are shrunk")
    if options.llvm_options:
        raise problem("unsupported", f"a search cannot keep to {' '.join(options.llvm_options)}")
    return options.model_copy(update={"shrink": True, "trials": trials, "split": False})


def _check_platform(options: _BackEndOptions) -> None:
    """Our back end chooses these by the triple, as the driver does when no flag says else."""
    triple = options.take("-triple")
    architecture, _, system = [*triple.split("-", 2), "", ""][:3]
    system = system.rstrip("0123456789.")
    if architecture not in _PLATFORMS.get(system, ()):
        raise _unsupported(triple)
    if system == "macosx":
        options.require("-debugger-tuning=lldb", "-debugger-tuning=lldb")
    else:
        options.require("-debugger-tuning=gdb", "-debugger-tuning=gdb")
        options.require("-faddrsig", "" if architecture == "wasm32" else "-faddrsig")
    if system == "none-eabi":
        options.require("-mfloat-abi", "soft")
        options.take("-msoft-float")  # It reaches the back end as an attribute and a feature.
    else:
        options.require("-mfloat-abi", "hard" if system.endswith("hf") else "")
    if architecture in ("aarch64", "arm64"):
        options.take("-enable-tlsdesc")  # The only kind that its back end has.


def _llvm_options(options: _BackEndOptions) -> list[str]:
    chosen = options.take_all("-mllvm")
    for option in chosen:
        if option.lstrip("-").startswith(_PRINTING_LLVM_OPTIONS + _OVERRIDDEN_LLVM_OPTIONS):
            raise _unsupported(option)
    # Our back end tunes each level as the driver does, and a vectorizer can only be turned off.
    if options.level in ("-O0", "-O1"):
        return chosen
    options.take("-funroll-loops")
    for vectorizer in ("-vectorize-slp", "-vectorize-loops")[: 1 if options.level == "-Oz" else 2]:
        if not options.take(vectorizer):
            chosen.append(f"{vectorizer}=false")
    return chosen

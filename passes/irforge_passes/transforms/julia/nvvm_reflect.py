"""Answer libdevice's questions early, so that the branches on them are optimized away."""

import re
from dataclasses import dataclass

from ...framework import RefusedError, Report, module_pass, option
from ...ir import Call, Module
from .dialect import calls_to, erase_unused

REFLECTORS = ("__nvvm_reflect", "llvm.nvvm.reflect")

EXAMPLE = r"""
target triple = "nvptx64-nvidia-cuda"

@name = private constant [11 x i8] c"__CUDA_FTZ\00"

declare i32 @__nvvm_reflect(ptr)

define i32 @flushes() {
  %answer = call i32 @__nvvm_reflect(ptr @name)
  ret i32 %answer
}
"""


@dataclass(frozen=True)
class Options:
    fast_math: bool = option(
        False,
        "Flush subnormal numbers to zero, fuse multiply-adds, and approximate division and "
        "square roots.",
    )


def question(call: Call) -> str:
    (name,) = call.arguments
    if isinstance(name, Call) and name.callee_name.startswith("llvm.nvvm.ptr."):
        (name,) = name.arguments
    if (text := name.constant_string) is None:
        raise RefusedError("the argument of __nvvm_reflect is not a constant string", call)
    return text


def answer(name: str, call: Call, options: Options) -> int | None:
    if name == "__CUDA_ARCH":
        cpu = call.function.attribute("target-cpu") or call.function.target_cpu
        version = re.match(r"sm_(\d+)", cpu)
        return int(version[1]) * 10 if version else None
    if name in ("__CUDA_FTZ", "__CUDA_FMAD"):
        return options.fast_math
    if name in ("__CUDA_PREC_DIV", "__CUDA_PREC_SQRT"):
        return not options.fast_math
    return None


@module_pass("julia-nvvm-reflect", example=EXAMPLE, required=True)
def run(module: Module, options: Options, report: Report) -> None:
    """Chooses the code in NVIDIA's math library that suits your GPU and floating-point mode.

    That library, libdevice, calls `__nvvm_reflect` to ask about both. The pass replaces each call
    with its answer early enough for the optimizer to remove the unused branches. `julia-gpu` runs
    it for NVIDIA GPUs.

    Other questions are left to the back end. So is the GPU's architecture, if no `cpu` such as
    `sm_80` is given.
    """
    for call in calls_to(module, *REFLECTORS):
        name = question(call)
        if (value := answer(name, call, options)) is None:
            report.missed(call, "Unknown", f"{name} is not known here, and is left to the back end")
        else:
            report.passed(call, "Folded", f"{name} is {int(value)}")
            call.replace_and_erase(call.type.integer(int(value)))
    erase_unused(module, *REFLECTORS)

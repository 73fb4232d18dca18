"""Answer Julia's questions about the processor from the real target."""

import re

from ...framework import NoOptions, Report, module_pass
from ...ir import Cast, ConstantExpr, Function, Load, Module, Value
from .dialect import calls_of, calls_to, erase_unused
from .symbols import object_name

QUERY = "julia.cpu.have_fma."
_RUNTIME_QUERIES = ("jl_have_fma", "ijl_have_fma")
_HALF_TYPES = ("+Core.Float16#", "+Core.BFloat16#")

EXAMPLE = """
target triple = "nvptx64-nvidia-cuda"

declare i1 @julia.cpu.have_fma.f64()

define i1 @fused() {
  %answer = call i1 @julia.cpu.have_fma.f64()
  ret i1 %answer
}
"""

_ALWAYS_FUSES = re.compile(r"nvptx|amdgcn|aarch64|arm64|powerpc|ppc|s390x")
# By architecture, the features that each give the instruction for f32 and for f64.
_FUSES_WITH = {
    r"x86_64|i\d86": {"f32": {"fma", "fma4"}, "f64": {"fma", "fma4"}},
    r"arm|thumb": {"f32": {"vfp4d16sp"}, "f64": {"vfp4d16"}},
    r"riscv|loongarch": {"f32": {"f"}, "f64": {"d"}},
}


def has_fma(function: Function, type_name: str) -> bool:
    triple = function.module.triple
    if type_name not in ("f32", "f64"):
        return False
    if _ALWAYS_FUSES.match(triple):
        return True
    return any(
        not features[type_name].isdisjoint(function.target_features())
        for architecture, features in _FUSES_WITH.items()
        if re.match(architecture, triple)
    )


def _uncast(value: Value) -> Value:
    while isinstance(value, Cast | ConstantExpr) and value.opcode in ("addrspacecast", "bitcast"):
        value = value.operands[0]
    return value


def fold_runtime_queries(module: Module, report: Report) -> None:
    """Julia asks its runtime about `Float16`, and that says no on every processor.

    The emulation rounds twice, so a yes would change results.
    """
    for call in calls_to(module, *_RUNTIME_QUERIES):
        type = _uncast(call.arguments[0])
        name = object_name(type.pointer if isinstance(type, Load) else type)
        reads = [each for each in call.users if isinstance(each, Load) and each.type.is_integer]
        if name.startswith(_HALF_TYPES) and reads == call.users:
            report.passed(call, "Folded", "Julia uses no fused multiply-add for 16-bit floats")
            for each in reads:
                each.replace_and_erase(each.type.zero)
            call.erase()
    erase_unused(module, *_RUNTIME_QUERIES)


@module_pass("julia-cpu-features", example=EXAMPLE, required=True)
def run(module: Module, options: NoOptions, report: Report) -> None:
    """Tells Julia code at compile time whether the target has a fused multiply-add instruction.

    Julia's `fma` asks by calling `julia.cpu.have_fma.*`, and emulates the instruction if the answer
    is no. The pass replaces each call with the answer for the calling function's target, so that
    the unused branch can be removed. `julia-gpu` runs it at every level.

    For `f32` and `f64`, the answer is yes on NVIDIA and AMD GPUs, and on CPUs such as `haswell`. It
    is no on baseline `x86-64`, when there is no target, and for other types. `jl_have_fma(Float16)`
    becomes false too, as it always is in Julia.
    """
    fold_runtime_queries(module, report)
    queries = [function for function in module.functions if function.name.startswith(QUERY)]
    for query in queries:
        type_name = query.name.removeprefix(QUERY)
        for call in calls_of(query):
            answer = has_fma(call.function, type_name)
            verdict = "has" if answer else "has no"
            report.passed(
                call, "Folded", f"the target {verdict} fused multiply-add for {type_name}"
            )
            call.replace_and_erase(call.type.integer(answer))
        erase_unused(module, query.name)

"""An atomic update on PTX that is as strong as the compare-and-swap that it replaces.

LLVM's back end prints each `atomicrmw` as a relaxed `atom` for one GPU, whatever its ordering and
scope. So fences give the ordering here, and NVVM's intrinsics the whole system's scope.
"""

import re

from ...ir import Builder, CompareExchange, Type, Value
from .gpu_atomics import as_addition, stays_on_device

_FIRST_WITH_SCOPES = 60
_SYSTEM_WIDE = {
    **{name: f"{name}.gen.i" for name in ("add", "and", "or", "xor", "min", "max")},
    "xchg": "exch.gen.i",
    "fadd": "add.gen.f",
}


def _needs_system_scope(swap: CompareExchange) -> bool:
    if swap.scope or stays_on_device(swap):
        return False
    # An older GPU has no scope but itself, for the compare-and-swap too.
    models = re.findall(r"\bsm_(\d+)", " ".join(swap.function.target_features()))
    return all(int(each) >= _FIRST_WITH_SCOPES for each in models)


def obstacle(swap: CompareExchange, operation: str, type: Type) -> str | None:
    if type.bits not in (32, 64):
        return "PTX updates only 32 and 64 bits"
    if type.is_float and str(type) != "double":
        return "PTX's atomic Float32 addition flushes subnormal numbers to zero"
    if operation in ("umin", "umax") and _needs_system_scope(swap):
        return "LLVM has no unsigned min or max that is atomic for the whole system on PTX"
    return None


def update(build: Builder, swap: CompareExchange, operation: str, operand: Value) -> Value:
    """Gives the old value."""
    module, type = swap.function.module, operand.type

    def fence() -> None:
        name = "llvm.nvvm.membar.gl" if swap.scope else "llvm.nvvm.membar.sys"
        build.call(module.intrinsic(name, module.type("void ()")), [])

    operation, operand = as_addition(build, operation, operand)
    if swap.ordering in ("release", "acq_rel", "seq_cst"):
        fence()
    old: Value
    if _needs_system_scope(swap):
        name = f"llvm.nvvm.atomic.{_SYSTEM_WIDE[operation]}.sys"
        pointer = build.cast("addrspacecast", swap.pointer, module.type("ptr"))
        signature = module.type(f"{type} (ptr, {type})")
        old = build.call(module.intrinsic(name, signature), [pointer, operand])
    else:
        old = build.atomic_rmw(
            operation, swap.pointer, operand, swap.alignment, swap.ordering, swap.scope
        )
    if swap.ordering in ("acquire", "acq_rel", "seq_cst"):
        fence()
    return old

"""Julia's own passes, which only the toolchain that is linked to Julia can run."""

from irforge.errors import problem
from irforge.julia import JULIA_TOOLCHAIN

from .bridge import llvm
from .framework.syntax import Element

SCOPES = {
    **dict.fromkeys(("RemoveNI", "RemoveJuliaAddrspaces", "LowerPTLSPass"), "module"),
    **dict.fromkeys(("AllocOpt", "PropagateJuliaAddrspaces", "GCInvariantVerifier"), "function"),
    **dict.fromkeys(("LowerExcHandlers", "LateLowerGCFrame", "FinalLowerGC"), "function"),
    "DemoteFloat16": "function",
    **dict.fromkeys(("JuliaLICM", "LowerSIMDLoop"), "loop"),
}
PARAMETERS = {"LowerPTLSPass": "imaging", "GCInvariantVerifier": "strong;no-strong"}
# These ask a running Julia about its processors.
_NEED_A_SESSION = ("CPUFeatures", "JuliaMultiVersioning")


def check(element: Element) -> None:
    """For a name that is not one of irforge's passes, before LLVM's parser sees it."""
    name = element.name
    if name in SCOPES and not llvm.JULIA_VERSION:
        raise problem(
            "unsupported",
            f"Julia's own passes, such as {name}, and so julia-gpu<runtime>, run only in the "
            f"toolchain {JULIA_TOOLCHAIN}",
        )
    if name == "LowerPTLSPass" and element.options != "imaging":
        reason = "otherwise the code would hold addresses of the worker's process"
        raise problem("invalid_pipeline", f"write 'LowerPTLSPass<imaging>': {reason}")
    # Julia's parser takes any name that starts with `julia` for its whole pipeline.
    if name.startswith("julia") or name in _NEED_A_SESSION:
        raise llvm.LlvmError(f"unknown pass name '{name}'")

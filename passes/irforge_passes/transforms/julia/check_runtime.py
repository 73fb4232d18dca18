"""Julia's passes write one version's memory layout into the code, so no other's IR may pass."""

import platform
import re
from dataclasses import dataclass

from irforge.julia import JULIA_RELEASE

from ...bridge import llvm
from ...framework import RefusedError, Report, module_pass, option
from ...ir import Module

_MACHINE = platform.machine()
_TRACKED = "ptr addrspace(10)"
_INTRINSICS = {
    "julia.call": f"{_TRACKED} (ptr, {_TRACKED}, ...)",
    "julia.call2": f"{_TRACKED} (ptr, {_TRACKED}, {_TRACKED}, ...)",
    "julia.except_enter": "{ i32, ptr } (ptr)",
    "julia.gc_alloc_obj": f"{_TRACKED} (ptr, i64, {_TRACKED})",
    "julia.gc_loaded": f"ptr addrspace(13) ({_TRACKED}, ptr)",
    "julia.get_pgcstack": "ptr ()",
    "julia.pointer_from_objref": "ptr (ptr addrspace(11))",
    "julia.safepoint": "void (ptr)",
    "julia.typeof": f"{_TRACKED} ({_TRACKED})",
    "julia.write_barrier": f"void ({_TRACKED}, ...)",
}
_OF_ANY_TYPE = re.compile(r"julia\.(cpu\.have_fma\.\w+|get_pgcstack_or_new|gcroot_flush|call3)")


@dataclass(frozen=True)
class Options:
    version: str = option("", "The `VERSION` of the Julia that will run the code.")


@module_pass("julia-check-runtime", required=True)
def run(module: Module, options: Options, report: Report) -> None:
    """Refuses a module that does not match the version of Julia on the worker.

    Code that keeps Julia's runtime works only in the Julia that it was compiled for, so
    `julia-gpu<runtime>` starts with this check. It changes nothing, and requires that:

    - the option `version`, if given, is exactly the worker's Julia version, including the patch
      number;
    - the module's target is the worker's own kind of system;
    - the worker's Julia has each `julia.*` intrinsic that the module declares, with the same type.
    """
    own = llvm.JULIA_VERSION or JULIA_RELEASE
    if options.version and options.version != own:
        raise RefusedError(
            f"the code is for Julia {options.version}, and this toolchain has Julia {own}; "
            "give the worker the same Julia as the client"
        )
    # Structures such as an exception handler differ with the processor and the C library.
    if module.triple and not re.fullmatch(rf"{_MACHINE}-(\w+-)?linux(-gnu)?", module.triple):
        raise RefusedError(
            f"this toolchain has Julia's runtime for {_MACHINE}-linux-gnu, not for {module.triple}"
        )
    for function in module.functions:
        name = function.name
        if not (function.is_declaration and name.startswith("julia.")):
            continue
        if "-ni:10:11:12:13" not in module.layout:
            raise RefusedError(
                "the data layout lacks Julia's 'ni:10:11:12:13', so LLVM could hide a reference "
                "from the collector"
            )
        if _OF_ANY_TYPE.fullmatch(name):
            continue
        if name not in _INTRINSICS or function.value_type != module.type(_INTRINSICS[name]):
            raise RefusedError(
                f"the module is not the unoptimized IR of Julia {own}, "
                f"which has no intrinsic {name} of type {function.value_type}"
            )

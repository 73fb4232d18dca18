"""Point out accesses that a GPU performs one byte at a time.

`unsafe_load` and `unsafe_store!` promise no alignment, and Julia means that: on a CPU any address
will do. Assuming more would fault on a GPU, so only the author can change it.
"""

from ...framework import NoOptions, Report, function_pass
from ...ir import Call, ConstantInt, Function, Instruction, Load, Store, called_name

EXAMPLE = """
target triple = "nvptx64-nvidia-cuda"
define float @first(ptr %values) {
  %value = load float, ptr %values, align 1
  ret float %value
}
"""

READ = "Core.Intrinsics.pointerref(p, i, Base.datatype_alignment(T))"
WRITE = "Core.Intrinsics.pointerset(p, x, i, Base.datatype_alignment(T))"


def _splits_accesses(triple: str) -> bool:
    """Under HSA, AMD's GPUs take any address."""
    return triple.startswith("nvptx") or (triple.startswith("amdgcn") and "amdhsa" not in triple)


def _unaligned(access: Instruction) -> tuple[str, int, str] | None:
    """What it does, to how many bytes, and the call that would do it with an alignment."""
    if isinstance(access, Load | Store):
        if access.alignment > 1 or not access.access_type.has_fixed_size:
            return None
        verb, remedy = ("loads", READ) if isinstance(access, Load) else ("stores", WRITE)
        return verb, access.access_type.store_size, remedy
    if not called_name(access).startswith(("llvm.memcpy.", "llvm.memmove.")):
        return None
    assert isinstance(access, Call)
    size = access.arguments[2]
    remedies = [
        remedy
        for index, remedy in enumerate((WRITE, READ))
        if access.attribute("align", index) in (None, "1")
    ]
    if remedies and isinstance(size, ConstantInt):
        return "copies", size.unsigned, " and ".join(reversed(remedies))
    return None


@function_pass("julia-byte-accesses", example=EXAMPLE, required=True)
def run(function: Function, options: NoOptions, report: Report) -> None:
    """Points out the Julia lines that make a GPU load or store a value one byte at a time.

    `unsafe_load` and `unsafe_store!` promise an alignment of only 1, so a GPU may have to split
    each access into single bytes. Ask for remarks to see each such line, and the aligned call to
    use in its place. The pass changes nothing, and `julia-gpu` runs it at every level.
    """
    if not report.wants_remarks or not _splits_accesses(function.module.triple):
        return
    said = set()
    for access in function.instructions("load", "store", "call"):
        found, frames = _unaligned(access), access.locations
        if not found or found[1] < 2 or (frames and (found, *frames) in said):
            continue
        said.add((found, *frames))
        verb, size, remedy = found
        # The innermost frame, which a remark names, is in Base.
        line = f" at {frames[-1][0]}:{frames[-1][1]}" if frames else ""
        message = f"the access{line} {verb} {size} bytes one at a time, since its alignment is 1"
        report.missed(access, "SingleBytes", f"{message}; if `p` is aligned, use {remedy}")

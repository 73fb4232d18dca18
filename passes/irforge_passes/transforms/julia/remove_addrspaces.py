"""Move every pointer in Julia's address spaces to space 0.

The four spaces only tell the collector what a pointer is; all of them address generic memory. So
the mapping keeps every address and every field offset, provided that the layout gives them the
size and alignment of space 0.
"""

from ...framework import NoOptions, RefusedError, Report, module_pass
from ...ir import Module
from .dialect import JULIA_SPACES

EXAMPLE = """
define i64 @first_field(ptr addrspace(10) %object) {
  %field = addrspacecast ptr addrspace(10) %object to ptr addrspace(11)
  %value = load i64, ptr addrspace(11) %field
  ret i64 %value
}
"""


def pointer_shape(module: Module, space: int) -> tuple[int, int, int]:
    pointer = module.type(f"ptr addrspace({space})")
    return pointer.bits, pointer.alignment, pointer.index_type.bits


@module_pass("julia-remove-addrspaces", example=EXAMPLE, required=True)
def run(module: Module, options: NoOptions, report: Report) -> None:
    """Turns pointers to Julia objects into ordinary pointers, which every back end accepts.

    Julia marks those pointers with the address spaces 10 to 13, for its garbage collector. The pass
    changes them to address space 0 in every type, constant, attribute and metadata node. Run it
    after the passes that need the marks, as `julia-gpu` does.

    Casts that no longer do anything are deleted, and LLVM's intrinsics are renamed to match their
    new types.
    """
    for space in JULIA_SPACES:
        if f"p{space}:" in module.layout and pointer_shape(module, space) != pointer_shape(
            module, 0
        ):
            raise RefusedError(f"the data layout makes pointers in spaces {space} and 0 differ")
    if not module.map_address_spaces([(space, 0) for space in JULIA_SPACES]):
        return
    if first := next((each for each in module.functions if not each.is_declaration), None):
        report.passed(first, "MappedSpaces", "the module's spaces 10 to 13 are now space 0")

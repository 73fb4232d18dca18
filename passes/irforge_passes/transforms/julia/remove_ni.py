"""Make Julia's address spaces integral. Once no collector moves or traces objects, an address is
just a number. The target's own non-integral spaces stay as they are.
"""

from ...framework import NoOptions, Report, module_pass
from ...ir import Module
from .dialect import JULIA_SPACES

EXAMPLE = """
target datalayout = "e-i64:64-ni:10:11:12:13"
"""


def without_julia_spaces(part: str) -> str:
    kind, *spaces = part.split(":")
    if kind != "ni":
        return part
    kept = [space for space in spaces if int(space) not in JULIA_SPACES]
    return ":".join([kind, *kept]) if kept else ""


@module_pass("julia-remove-ni", example=EXAMPLE, required=True)
def run(module: Module, options: NoOptions, report: Report) -> None:
    """Lets LLVM treat the address of a Julia object as a plain number.

    Julia's pointers to objects are in the address spaces 10 to 13. Its data layout lists these as
    *non-integral* (`ni`), which stops LLVM from turning the pointers into integers that the garbage
    collector cannot see. The pass takes them off that list. `julia-gpu` runs it once nothing needs
    the collector.
    """
    layout = "-".join(filter(None, map(without_julia_spaces, module.layout.split("-"))))
    if layout == module.layout:
        return
    module.layout = layout
    if first := next((each for each in module.functions if not each.is_declaration), None):
        report.passed(first, "MadeIntegral", "the module's spaces 10 to 13 are now integral")

"""Turn what `code_llvm` prints into a module that needs no Julia process around it.

Wrappers, safepoints and the task argument serve only the runtime, which a device lacks. An
exception that nothing catches ends the program, as a trap does. Each step's file says more.
"""

from dataclasses import dataclass

from ....framework import Report, module_pass, option
from ....ir import Module
from ..cpu_features import fold_runtime_queries
from ..host_addresses import keep_addresses_symbolic
from .boxed_entries import unbox_entries
from .callees import bind_callees
from .exports import choose_entries, drop_wrappers, export_only, rename_for_device
from .launch import make_kernel
from .task import drop_safepoints, drop_task_arguments
from .throws import trap_throws

EXAMPLE = """
define swiftcc i64 @julia_half_1(ptr swiftself %pgcstack, i64 %n) {
  %negative = icmp slt i64 %n, 0
  br i1 %negative, label %fail, label %pass
fail:
  call swiftcc void @j_throw_domainerror_2(ptr swiftself %pgcstack, i64 %n)
  unreachable
pass:
  %half = lshr i64 %n, 1
  ret i64 %half
}
declare swiftcc void @j_throw_domainerror_2(ptr swiftself, i64) noreturn
"""


BIND_BY_NAME = "Take an undefined `j_f_1` for a linked-in `julia_f_2`, whatever its Julia module."


@dataclass(frozen=True)
class Options:
    entry: str = option("", "The one function to export, by its symbol or its Julia name.")
    kernel: bool = option(False, "Make the entry a kernel that can be launched.")
    bind_by_name: bool = option(False, BIND_BY_NAME)


@module_pass("julia-prepare", example=EXAMPLE, required=True)
def run(module: Module, options: Options, report: Report) -> None:
    """Readies `code_llvm` output for a device: drops `jfptr_*` wrappers, safepoints and the
    `pgcstack` argument, and turns throws into traps.

    Whatever can only end in a throw becomes a trap, and the code that only builds the exception
    goes. Stores, atomics and loops that may not end stay.

    Every visible `julia_*` function stays exported, with the C convention, unless `entry` picks
    one. Throws stay if the module has a `try`. On a GPU, characters such as `!` in exported names
    become `_`, and a `kernel` takes structs and tuples by value; on a CPU it takes their addresses.
    A method emitted only as `japi1_f_1` becomes `julia_f_1`, with one parameter for each object.
    """
    drop_wrappers(module, report)
    drop_safepoints(module, report)
    drop_task_arguments(module, report)
    if options.bind_by_name:
        bind_callees(module, report)
    unbox_entries(module, report)
    entries = choose_entries(module, options.entry)
    export_only(module, entries)
    fold_runtime_queries(module, report)
    keep_addresses_symbolic(module)
    trap_throws(module, entries, report)
    rename_for_device(module, entries, report)
    if options.kernel:
        make_kernel(module, entries, report)

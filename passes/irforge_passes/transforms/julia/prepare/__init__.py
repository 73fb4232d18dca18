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


BIND_BY_NAME = (
    "Send calls of an undefined `j_f_1` to a `julia_f_2` that you linked in. Only you can know "
    "that both are the same `f`, since the IR does not name their Julia modules."
)


@dataclass(frozen=True)
class Options:
    entry: str = option("", "The one function to export, by its symbol or its Julia name.")
    kernel: bool = option(False, "Make the exported function a kernel that a GPU can launch.")
    bind_by_name: bool = option(False, BIND_BY_NAME)


@module_pass("julia-prepare", example=EXAMPLE, required=True)
def run(module: Module, options: Options, report: Report) -> None:
    """Strips what only Julia's runtime needs from `code_llvm` output, and turns throws into traps.

    This is the first step of `julia-gpu`. It removes:

    - the `jfptr_*` wrappers, through which the runtime calls a method;
    - the *safepoints*, where the garbage collector may run;
    - the `pgcstack` argument, through which a function finds its current task.

    Code that can only end in a throw becomes a trap, which stops the program, and the code that
    only builds the exception is deleted. Stores, atomic operations and loops that may never end are
    kept. If the module has a `try`, its throws stay as they are.

    Every `julia_*` function that was exported stays so, with the C calling convention. Set `entry`
    to export only one. On a GPU, characters such as `!` in an exported name become `_`. With
    `kernel`, that function takes structs and tuples by value on a GPU, and by address on a CPU.

    For some methods, Julia emits only a function such as `japi1_f_1`, which takes an array of
    objects. That becomes `julia_f_1`, with one parameter for each object.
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

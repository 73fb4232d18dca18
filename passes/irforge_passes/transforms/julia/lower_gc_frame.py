"""Run Julia code without its collector: allocate, and never free.

Nothing is collected, so barriers and safepoints have no work to do. The allocator promises less
than Julia's did, and each call makes up the difference: the alignment it stated, zeroes if it
promised them, and the type tag in the word before the object if anything might look there. The
old call's attributes describe the old allocator, so none is carried over.
"""

from dataclasses import dataclass

from ...framework import Report, module_pass, option
from ...ir import RESULT, Builder, Call, ConstantInt, Function, Gep, Instruction, Module, Value
from .allocator import allocator_of, call_with_size
from .dialect import (
    ALLOCATE,
    LOADED,
    POINTER_FROM_OBJREF,
    TYPEOF,
    WRITE_BARRIERS,
    erase_unused,
    in_julia_space,
)
from .lowering import calls_to_lower, convert, erase_with_operands

EXAMPLE = """
define ptr addrspace(10) @box(ptr %task, ptr addrspace(10) %type, i64 %x) {
  %box = call ptr addrspace(10) @julia.gc_alloc_obj(ptr %task, i64 8, ptr addrspace(10) %type)
  store i64 %x, ptr addrspace(10) %box
  ret ptr addrspace(10) %box
}
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
"""

COLLECTOR_HOOKS = (*WRITE_BARRIERS, "julia.safepoint")
HEAP_ALIGNMENT = 16
ZEROED = 16
"""The bit of `allockind`."""


@dataclass(frozen=True)
class Options:
    tags: bool = option(False, "Store every object's type, for code outside the module to read.")


def points_at_object(value: Value) -> bool:
    return in_julia_space(value) and value.type.address_space != LOADED


def may_lead_to_tag(instruction: Instruction) -> bool:
    """It reads a tag, steps back from an object, or hands one to where we cannot follow."""
    if isinstance(instruction, Gep):
        return points_at_object(instruction.pointer) and not all(
            isinstance(index, ConstantInt) and index.signed >= 0 for index in instruction.indices
        )
    if not isinstance(instruction, Call):
        return points_at_object(instruction.operands[0]) and not points_at_object(instruction)
    name, callee = instruction.callee_name, instruction.callee
    if name in (TYPEOF, POINTER_FROM_OBJREF):
        return instruction.is_used
    if name.startswith(("llvm.", "julia.")) and not name.startswith("julia.call"):
        return False
    is_foreign = callee is None or callee.is_declaration
    return is_foreign and any(map(points_at_object, instruction.arguments))


def needs_tags(module: Module) -> bool:
    return any(
        may_lead_to_tag(instruction)
        for function in module.functions
        for instruction in function.instructions(
            "getelementptr", "addrspacecast", "ptrtoint", "call", "invoke"
        )
    )


def allocate(module: Module, call: Call, allocator: Function, tagged: bool) -> Value:
    _, size, tag, *_ = call.arguments
    build, byte, word = Builder.before(call), module.type("i8"), call.type.index_type
    alignment = max(int(call.attribute("align", RESULT) or HEAP_ALIGNMENT), word.store_size)
    realigned = alignment > 2 * word.store_size
    # One step of the alignment leaves room for the tag, and for rounding up.
    padding = alignment if tagged or realigned else 0
    total = build.binary("add", size, size.type.integer(padding)) if padding else size
    address = convert(build, call_with_size(build, allocator, total), call.type)
    if padding:
        offset: Value = word.integer(padding)
        if realigned:
            excess = build.binary("and", convert(build, address, word), word.integer(padding - 1))
            offset = build.binary("sub", offset, excess)
        address = build.gep(byte, address, [offset])
    if tagged:
        build.store(tag, build.gep(word, address, [word.integer(-1)]), word.store_size)
    if int(call.attribute("allockind") or 0) & ZEROED:
        memset = module.intrinsic(
            "llvm.memset", module.type(f"void ({call.type}, i8, {size.type}, i1)")
        )
        build.call(memset, [address, byte.zero, size, module.type("i1").zero])
    return address


@module_pass("julia-lower-gc-frame", example=EXAMPLE, required=True)
def run(module: Module, options: Options, report: Report) -> None:
    """Lets Julia code allocate objects without the garbage collector, by never freeing them.

    Each allocation becomes a call of `gc_pool_alloc(i64)`. The pass also deletes the calls that
    only serve the collector: *write barriers*, which report stores to it, and *safepoints*, where
    it may run. `julia-gpu` runs it after optimizing.

    Unless the module defines `gc_pool_alloc`, the pass adds one that calls `malloc` and traps when
    memory runs out. **Nothing is freed.** On a target without `malloc`, such as an AMD GPU, link in
    your own `gc_pool_alloc`, which must align its results to 16 bytes.

    Julia keeps an object's type in the word before it, called its *type tag*. Objects get a tag
    only if something in the module might read one, or if you set `tags`.
    """
    for hook in calls_to_lower(module, *COLLECTOR_HOOKS):
        report.passed(hook, "RemovedHook", f"removed {hook.target.name}: there is no collector")
        erase_with_operands(hook)
    if allocations := calls_to_lower(module, ALLOCATE, arguments=3):
        tagged = options.tags or needs_tags(module)
        allocator = allocator_of(module)
        message = f"allocated by {allocator.name}, {'with' if tagged else 'without'} a type tag"
        for call in allocations:
            if not call.is_erased:
                report.passed(call, "LoweredAllocation", message)
                erase_with_operands(call, allocate(module, call, allocator, tagged))
    erase_unused(module, ALLOCATE, *COLLECTOR_HOOKS)

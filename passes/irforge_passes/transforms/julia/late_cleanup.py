"""Lower the intrinsics and annotations that only the collector and Julia's own passes needed.

With no collector every object lives for ever and never moves, so preserves and roots say nothing
and an object's address is a plain pointer.

Julia calls memory constant when it stays so once the object is built. LLVM takes that to mean
always, and after lowering it can see the stores that build the object. So such a load from an
object loses all its alias claims: they would let it pass those stores, or have them deleted.
"""

from collections.abc import Callable

from ...framework import NoOptions, RefusedError, Report, module_pass
from ...ir import Alloca, Builder, Call, Function, Module, Value
from .constness import claims_constant, forget_claims, has_constant_tag
from .dialect import (
    GC_LOADED,
    POINTER_FROM_OBJREF,
    PRESERVE_BEGIN,
    PRESERVE_END,
    ROOTS_BUNDLE,
    TYPEOF,
    erase_unused,
    in_julia_space,
)
from .lowering import calls_to_lower, convert, erase_with_operands

EXAMPLE = """
define ptr @address(ptr addrspace(11) %object) {
  %address = call ptr @julia.pointer_from_objref(ptr addrspace(11) %object)
  ret ptr %address
}
declare ptr @julia.pointer_from_objref(ptr addrspace(11))
"""

MARKERS = (PRESERVE_END, PRESERVE_BEGIN, "julia.gcroot_flush")
"""An end goes before its begin, whose token it uses."""
BOXED_CALLS = {"julia.call": 1, "julia.call2": 2, "julia.call3": 1}
BOXED_CONVENTIONS = {37: 1, 38: 2}
"""Both give the number of leading arguments that stay out of the array."""
COLLECTOR_BITS = 0b1111


def read_tag(call: Call) -> Value:
    build, [boxed, *_] = Builder.before(call), call.arguments
    word = boxed.type.index_type
    header = build.load(word, build.gep(word, boxed, [word.integer(-1)]), word.store_size)
    tag = build.binary("and", header, word.integer(~COLLECTOR_BITS))
    return convert(build, convert(build, tag, call.function.module.type("ptr")), call.type)


def cast_last_argument(call: Call) -> Value:
    return convert(Builder.before(call), call.arguments[-1], call.type)


VALUES: dict[str, Callable[[Call], Value]] = {
    TYPEOF: read_tag,
    POINTER_FROM_OBJREF: cast_last_argument,
    GC_LOADED: cast_last_argument,
}


def pass_in_array(call: Call, target: Value, arguments: list[Value], leading: int) -> None:
    """`target(function, array, count)`, and then the method if there is one."""
    if call.is_terminator or len(arguments) < leading:
        raise RefusedError("this is not how Julia makes a boxed call", call)
    *method, function = arguments[:leading]
    rest, module, build = arguments[leading:], call.function.module, Builder.before(call)
    pointer, i32 = module.type("ptr"), module.type("i32")
    array: Value = pointer.zero
    if rest:
        element = rest[0].type
        at_entry = Builder.before(call.function.entry.insertion_point)
        slots = at_entry.alloca(module.type(f"[{len(rest)} x {element}]"), element.alignment)
        for index, argument in enumerate(rest):
            slot = build.gep(element, slots, [i32.integer(index)], inbounds=True)
            build.store(argument, slot, element.alignment)
        array = convert(build, slots, pointer)
    call.redirect(target, [function, array, i32.integer(len(rest)), *method])


def lower_calls(function: Function, report: Report) -> None:
    for call in function.instructions("call", "invoke"):
        assert isinstance(call, Call)
        if leading := BOXED_CALLS.get(call.callee_name):
            target, *arguments = call.arguments
        elif leading := BOXED_CONVENTIONS.get(call.convention_number):
            target, arguments = call.target, call.arguments
        else:
            if any(tag == ROOTS_BUNDLE for tag, _ in call.bundles):
                report.passed(call, "RemovedRoots", "removed the call's roots")
                call.strip_bundles(ROOTS_BUNDLE)
            continue
        report.passed(call, "LoweredCall", "the boxed arguments are now passed in an array")
        pass_in_array(call, target, arguments, leading)


def points_into_object(value: Value) -> bool:
    """On the heap, or on the stack."""
    if not value.type.is_pointer:
        return False
    base = value.underlying_object
    return in_julia_space(value) or in_julia_space(base) or isinstance(base, Alloca)


def forget_constness(function: Function, report: Report) -> None:
    for access in function.instructions("load", "store", "call"):
        if not claims_constant(access):
            continue
        if any(map(points_into_object, access.operands)):
            report.passed(access, "MadeMutable", "the object no longer counts as constant memory")
            forget_claims(access)
        elif has_constant_tag(access) and (tag := access.metadata("tbaa")):
            access.set_metadata("tbaa", function.module.metadata(tag.items[:3]))


@module_pass("julia-late-cleanup", example=EXAMPLE, required=True)
def run(module: Module, options: NoOptions, report: Report) -> None:
    """Turns Julia's own intrinsics into plain IR, for code that runs without the garbage collector.

    `julia-gpu` runs it after optimizing, because a back end does not know these intrinsics. It
    makes these changes:

    - `julia.typeof` becomes a load of the object's type, which is stored just before the object.
    - `julia.pointer_from_objref` and `julia.gc_loaded` become pointer casts.
    - A call through `julia.call` or its variants, whose arguments are all Julia objects, now passes
      them in an array.
    - `GC.@preserve` regions and `jl_roots` operand bundles are deleted. They only kept objects
      alive.
    - Metadata that calls an object's memory constant is deleted. Julia means constant once the
      object is built, but LLVM would take it to mean always, and could lose the stores that build
      it.
    """
    for name in MARKERS:
        for call in calls_to_lower(module, name):
            report.passed(call, "RemovedMarker", f"removed {name}")
            call.erase()
    for name, lower in VALUES.items():
        for call in calls_to_lower(module, name, arguments=1):
            if not call.is_erased:
                report.passed(call, "LoweredIntrinsic", f"lowered {name}")
                erase_with_operands(call, lower(call) if call.is_used else None)
    for function in module.functions:
        forget_constness(function, report)
        lower_calls(function, report)
    erase_unused(module, *MARKERS, *VALUES, *BOXED_CALLS)

"""Hand a kernel's state to every function that asks for it, as a first parameter.

The state is one value for the whole launch. Each function that can reach the getter receives it
and passes it on, so parameter 0 equals the getter's result everywhere. That needs every caller to
be known, so a function whose address is taken is refused.
"""

from ...framework import NoOptions, RefusedError, Report, module_pass
from ...ir import Builder, Call, Function, Instruction, Module
from .dialect import calls_of, calls_to
from .symbols import STATE_GETTER, address_taker, listed_kernels

_MARK = "julia.kernel_state"

EXAMPLE = """
define void @kernel(ptr %out) {
  %seed = call i64 @seed()
  store i64 %seed, ptr %out
  ret void
}
define internal i64 @seed() {
  %state = call [1 x i64] @julia.gpu.state_getter()
  %seed = extractvalue [1 x i64] %state, 0
  ret i64 %seed
}
declare [1 x i64] @julia.gpu.state_getter()
!julia.kernel = !{!0}
!0 = !{ptr @kernel}
"""

ADDED_EXAMPLE = """
define i64 @seed([1 x i64] %state) {
  %asked = call [1 x i64] @julia.gpu.state_getter()
  %seed = extractvalue [1 x i64] %asked, 0
  ret i64 %seed
}
declare [1 x i64] @julia.gpu.state_getter()
"""

LOWERED_EXAMPLE = """
define i64 @seed([1 x i64] %state) {
  %seed = extractvalue [1 x i64] %state, 0
  ret i64 %seed
}
declare [1 x i64] @julia.gpu.state_getter()
"""


def _needing_state(getter: Function, kernels: list[Function]) -> list[Function]:
    found: dict[Function, None] = {}
    pending = [*kernels, *(call.function for call in calls_of(getter))]
    while pending:
        function = pending.pop()
        if function not in found and not function.has_attribute(_MARK, 0):
            found[function] = None
            pending += (call.function for call in calls_of(function))
    return list(found)


def _check_can_change(function: Function, changing: set[Function]) -> None:
    if user := address_taker(function):
        reason = f"'{function.name}' needs the kernel state, but its address is taken"
        raise RefusedError(reason, user if isinstance(user, Instruction) else function)
    for call in function.instructions("call"):
        if isinstance(call, Call) and call.is_must_tail and call.callee not in changing:
            raise RefusedError("a musttail call keeps the kernel state from being added", call)


def _prepend_state(function: Function, getter: Function) -> Function:
    # Only the first two parameters may be sret; without it the pointer is passed like any other.
    if function.has_attribute("sret", 1):
        function.remove_attribute("sret", 1)
        for call in calls_of(function):
            call.remove_attribute("sret", 1)
    state_type = getter.value_type.parts[0]
    function = function.with_parameters([state_type, *range(len(function.arguments))])
    function.arguments[0].name = "state"
    function.set_attribute(_MARK, at=0)
    for call in calls_of(function):
        state = Builder.before(call).call(getter, [])
        call.with_arguments([state, *range(len(call.arguments))])
    return function


@module_pass("julia-add-kernel-state", example=EXAMPLE, required=True)
def add(module: Module, options: NoOptions, report: Report) -> None:
    """Passes a GPU kernel's state to every function that needs it, as a new first parameter.

    The *kernel state* is one value for a whole launch, such as a random seed, which code reads by
    calling `julia.gpu.state_getter`. The pass adds a parameter `state` to each kernel listed in the
    metadata `!julia.kernel`, and to each function that calls the getter, directly or through
    others. Follow it with `julia-lower-kernel-state` and `julia-cleanup-kernel-state`, as
    `julia-gpu` does.

    The state's type is the getter's return type, so a module that does not declare the getter is
    left alone. A function that needs the state is refused if its address is taken, because its
    callers cannot all be found.
    """
    getter = module.function(STATE_GETTER)
    kernels = listed_kernels(module) if getter else []
    if not getter or not kernels:
        return
    state_type, *parameters = getter.value_type.parts
    if parameters or not state_type.has_fixed_size or address_taker(getter):
        raise RefusedError(f"{STATE_GETTER} must take nothing, return a value and only be called")
    functions = _needing_state(getter, kernels)
    changing = set(functions)
    for function in functions:
        _check_can_change(function, changing)
    for function in functions:
        report.passed(_prepend_state(function, getter), "StateAdded", "takes the kernel state")


def _has_state(call: Call) -> bool:
    function = call.function
    return any(
        first.type is call.type and (first.name == "state" or function.has_attribute(_MARK, 0))
        for first in function.arguments[:1]
    )


@module_pass("julia-lower-kernel-state", example=ADDED_EXAMPLE, required=True)
def lower(module: Module, options: NoOptions, report: Report) -> None:
    """Makes each function read a GPU kernel's state from its `state` parameter.

    Run it after `julia-add-kernel-state`, which adds that parameter. It replaces each call of
    `julia.gpu.state_getter` with the parameter. In a function that has none, the call stays and
    gets a remark.
    """
    for call in calls_to(module, STATE_GETTER):
        if _has_state(call):
            report.passed(call, "StateLowered", "reads the state parameter")
            call.replace_and_erase(call.function.arguments[0])
        else:
            report.missed(call, "NoState", "not lowered: the function has no state parameter")


@module_pass("julia-cleanup-kernel-state", example=LOWERED_EXAMPLE, required=True)
def cleanup(module: Module, options: NoOptions, report: Report) -> None:
    """Deletes the declaration of `julia.gpu.state_getter` once nothing calls it.

    Run it after `julia-lower-kernel-state`, which replaces the calls.
    """
    getter = module.function(STATE_GETTER)
    if getter and not getter.is_used:
        getter.erase()
        report.count("GetterDeleted")
    for call in calls_to(module, STATE_GETTER):
        report.missed(call, "StillUsed", "the getter stays: this call was not lowered")

"""Drop what every function does with Julia's current task.

A safepoint only waits for the collector, and there is none. The `pgcstack` argument always equals
`julia.get_pgcstack()`, so a function that still needs it asks for it, and is judged later.
"""

from ....framework import Report
from ....ir import Builder, Call, Cast, Function, Gep, Instruction, Load, Module, Value
from ..dialect import TLS_GETTERS, calls_of, calls_to, erase_unused
from ..symbols import address_taker

_C_CONVENTION = 0
_SAFEPOINT = "julia.safepoint"


def _task_index(function: Function) -> int | None:
    for index in range(len(function.arguments)):
        if function.has_attribute("swiftself", index) or function.has_attribute("gcstack", index):
            return index
    return None


def _steps_from_task(pointer: Value) -> list[Instruction]:
    """The loads and offsets that lead to it from the task, last first. Empty if none do."""
    steps: list[Instruction] = []
    while isinstance(pointer, Load | Gep | Cast) and pointer not in steps:
        steps.append(pointer)
        pointer = pointer.operands[0]
    is_task = isinstance(pointer, Call) and pointer.callee_name in TLS_GETTERS
    return steps if is_task else []


def _fences_around(poll: Instruction) -> list[Instruction]:
    fences = [each for each in (poll.previous, poll.next) if each and each.opcode == "fence"]
    return fences if len(fences) == 2 else []


def _is_older_safepoint(load: Load) -> bool:
    """Before Julia 1.10 it was spelled out as a read of a guard page."""
    is_poll = load.is_volatile and not load.is_used and _fences_around(load)
    return bool(is_poll and _steps_from_task(load.pointer))


def drop_safepoints(module: Module, report: Report) -> None:
    polls: list[Instruction] = [*calls_to(module, _SAFEPOINT)]
    for function in dict.fromkeys(call.function for call in calls_to(module, *TLS_GETTERS)):
        fenced = (fence.next for fence in function.instructions("fence"))
        polls += (each for each in fenced if isinstance(each, Load) and _is_older_safepoint(each))
    for poll in polls:
        report.passed(poll, "SafepointDropped", "dropped: there is no collector to wait for")
        for each in [*_fences_around(poll), poll, *_steps_from_task(poll.operands[0])]:
            if not each.is_used:
                each.erase()
    erase_unused(module, _SAFEPOINT)


def drop_task_arguments(module: Module, report: Report) -> None:
    changing = {}
    for function in module.functions:
        if (index := _task_index(function)) is None:
            continue
        if address_taker(function):
            report.missed(function, "AddressTaken", "keeps pgcstack: its address is taken")
        else:
            changing[function] = index
    for function, index in changing.items():
        task = function.arguments[index]
        if task.is_used:
            getter = module.declare(TLS_GETTERS[0], module.type("ptr ()"))
            task.replace_uses_with(Builder.before(function.entry.insertion_point).call(getter, []))
        kept = [each.index for each in function.arguments if each is not task]
        replacement = function.with_parameters(kept)
        replacement.convention = _C_CONVENTION
        for call in calls_of(replacement):
            call.with_arguments([each for each in range(len(call.arguments)) if each != index])
        report.count("TaskArgumentDropped")

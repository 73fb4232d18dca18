"""Delete the calls that fetch Julia's thread-local state, where nothing depends on them.

The getters have no effect of their own. A value computed from one matters only if it reaches a
side effect or a terminator; the rest is dead, cycles of phis included.
"""

from collections.abc import Sequence

from ...framework import NoOptions, Report, module_pass
from ...ir import Call, Instruction, Module
from .dialect import TLS_GETTERS, erase_unused
from .lowering import calls_to_lower

EXAMPLE = """
define i64 @identity(i64 %x) {
  %pgcstack = call ptr @julia.get_pgcstack()
  %current_task = getelementptr i8, ptr %pgcstack, i64 -152
  ret i64 %x
}
declare ptr @julia.get_pgcstack()
"""


def must_stay(instruction: Instruction) -> bool:
    return instruction.has_side_effects or instruction.is_terminator or instruction.is_eh_pad


def dead_among_dependents(getters: Sequence[Call]) -> dict[Instruction, None]:
    dead: dict[Instruction, None] = dict.fromkeys(getters)
    pending, live = list(dead), set()
    while pending:
        for user in pending.pop().users:
            assert isinstance(user, Instruction)
            if must_stay(user):
                live.add(user)
            elif user not in dead:
                dead[user] = None
                pending.append(user)
    pending = list(live)
    while pending:
        for operand in pending.pop().operands:
            if isinstance(operand, Instruction) and operand in dead:
                del dead[operand]
                pending.append(operand)
    return dead


@module_pass("julia-lower-ptls", example=EXAMPLE, required=True)
def run(module: Module, options: NoOptions, report: Report) -> None:
    """Deletes unused lookups of Julia's current task and thread, which a GPU does not have.

    Julia functions call `julia.get_pgcstack` or `julia.ptls_states` to find these, even when
    nothing needs the result. The pass deletes each call that nothing depends on. `julia-gpu` runs
    it after `julia-lower-gc-frame`, since allocations use the task.

    A call that is still needed stays, and `julia-validate` reports it.
    """
    getters = calls_to_lower(module, *TLS_GETTERS)
    dead = dead_among_dependents(getters)
    for getter in getters:
        if getter in dead:
            report.passed(getter, "Removed", "removed: nothing needs the thread-local state")
        else:
            report.missed(getter, "StillUsed", "kept: the code uses Julia's thread-local state")
    for instruction in dead:
        if instruction.is_used:
            instruction.replace_uses_with(instruction.type.poison)
        instruction.erase()
    erase_unused(module, *TLS_GETTERS)

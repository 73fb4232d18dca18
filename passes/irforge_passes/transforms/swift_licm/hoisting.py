"""Carry out the plans: move instructions and checks to the end of each preheader."""

from ...framework import Report
from ...ir import Block, Builder, Call, Load, Value
from .editing import (
    drop_alias_scopes,
    ensure_preheader,
    erase_unused_failures,
    named_after,
    remap,
    remove_check,
)
from .planning import CheckMove, Move, Plan


def hoist_all(plans: list[Plan], report: Report) -> None:
    removed = []
    for plan in plans:
        if not plan.moves:
            continue
        preheader = ensure_preheader(plan.loop)
        for move in plan.moves:
            if isinstance(move, Move):
                _hoist(move, preheader, report)
            else:
                preheader = _hoist_check(move, preheader, report)
                removed.append(move.check)
    erase_unused_failures(removed)


def _hoist(move: Move, preheader: Block, report: Report) -> None:
    instruction = move.instruction
    if isinstance(instruction, Load):
        report.passed(instruction, "HoistedLoad", "hoisted: the loop does not write what it reads")
    elif isinstance(instruction, Call):
        report.passed(instruction, "HoistedCall", "hoisted: the loop cannot change its result")
    else:
        report.passed(instruction, "Hoisted", "hoisted: its operands are invariant")
    instruction.move_before(preheader.terminator)
    instruction.drop_location()
    if move.speculated:
        instruction.drop_ub_annotations()
    if move.speculated or move.leaves_scope:
        drop_alias_scopes(instruction)


def _hoist_check(move: CheckMove, preheader: Block, report: Report) -> Block:
    """Returns the new preheader, which the check leads to when it passes."""
    check = move.check
    if move.reordered:
        message = "hoisted: the check is invariant, and now precedes earlier effects or checks"
        report.passed(check.branch, "ReorderedCheck", message)
    else:
        message = "hoisted: the check is invariant, and nothing observable precedes it"
        report.passed(check.branch, "HoistedCheck", message)
    passed = preheader.split_before(
        preheader.terminator, named_after(check.branch.block, "checked")
    )
    jump = preheader.terminator
    builder = Builder.before(jump)
    targets: dict[Value, Value] = {
        check.passed: passed,
        check.failure.blocks[0]: _copy_failure(move, passed),
    }
    if move.reordered:  # What it now precedes may have kept a poison condition from being tested.
        targets[check.condition] = builder.freeze(
            check.condition, named_after(check.condition, "frozen")
        )
    branch = builder.copy(check.branch)
    remap(branch, targets)
    branch.set_metadata("llvm.loop", None)
    jump.erase()
    remove_check(check)
    return passed


def _copy_failure(move: CheckMove, before: Block) -> Block:
    """The original may be shared with other checks, or fall through into the loop."""
    failure = move.check.failure
    block = before.function.add_block(named_after(failure.blocks[0], "hoisted"), before=before)
    builder = Builder.at_end(block)
    copies: dict[Value, Value] = {}
    for step in failure.steps:
        copy = copies[step] = builder.copy(step)
        remap(copy, move.phi_values)
        remap(copy, copies)
        drop_alias_scopes(copy)
    if copy.is_terminator:  # An invoke keeps its handler, and still never returns.
        never = before.function.add_block(named_after(block, "never"), before=before)
        remap(copy, {failure.blocks[-1].successors[0]: never})
        builder = Builder.at_end(never)
    builder.unreachable()
    return block

"""Remove invariant checks that cannot move, by running the first iteration ahead of the loop.

The loop is then entered only after a whole iteration. That iteration passed every check that
dominates the latches, and computed every invariant there, so the loop need repeat neither.
"""

from typing import NamedTuple

from ...framework import Report
from ...ir import Alloca, Block, Builder, Instruction, Loop, Phi, Value
from .calls import can_copy
from .checks import Check, Checks, PhiIndex
from .editing import (
    drop_alias_scopes,
    ensure_preheader,
    erase_unused_failures,
    merge,
    named_after,
    remap,
    remove_check,
)
from .options import Options
from .planning import Plan, Planner


class Peel(NamedTuple):
    loop: Loop
    invariants: list[Instruction]
    checks: list[Check]


def peel_all(loops: list[Loop], options: Options, report: Report) -> None:
    checks = Checks()
    plans = [Planner(loop, checks, options, report=None).plan() for loop in loops]
    peels = [peel for plan in plans if (peel := _choose(plan, options, report))]
    preheaders = [ensure_preheader(peel.loop) for peel in peels]
    for peel in peels:
        peel.loop.header.close_loop()
    exits = PhiIndex()
    all_copies = [
        _copy_first_iteration(peel.loop, preheader, exits)
        for peel, preheader in zip(peels, preheaders, strict=True)
    ]
    for peel, copies in zip(peels, all_copies, strict=True):
        for check in peel.checks:
            remove_check(check)
        for instruction in peel.invariants:
            instruction.replace_and_erase(copies[instruction])
    erase_unused_failures([check for peel in peels for check in peel.checks])


def _why_not_peel(loop: Loop, options: Options) -> str | None:
    function, instructions = loop.header.function, loop.instructions()
    if function.has_attribute("optsize") or function.has_attribute("minsize"):
        return "the function is optimized for size"
    if len(instructions) > options.peel_limit:
        return f"its {len(instructions)} instructions exceed peel-limit={options.peel_limit}"
    if not all(map(can_copy, instructions)):
        return "it holds an instruction that cannot be copied"
    if any(isinstance(each, Alloca) for each in instructions):
        return "it allocates a stack slot, which not every user may take through a phi"
    if loop.preheader and loop.preheader.terminator.opcode == "indirectbr":
        return "an indirect branch enters it"
    return None


def _choose(plan: Plan, options: Options, report: Report) -> Peel | None:
    loop = plan.loop
    refusal = _why_not_peel(loop, options)
    reused: dict[Instruction, None] = {}

    def is_settled(instruction: Instruction, operands: list[Value]) -> bool:
        # A trap that falls through is a way round it, as far as SSA form can tell.
        return all(map(instruction.block.dominates, loop.latches)) and all(
            each in reused or loop.is_invariant(each) for each in operands
        )

    for instruction in () if refusal else plan.invariants:
        if is_settled(instruction, instruction.operands):
            reused[instruction] = None
    removed = []
    for check, obstacle in plan.kept:
        if not refusal and is_settled(check.branch, [check.condition]):
            removed.append(check)
            message = f"made in a peeled first iteration only: it is invariant, but {obstacle}"
            report.passed(check.branch, "PeeledCheck", message)
        else:
            reason = refusal or "a path through the loop avoids the check"
            message = f"not hoisted: {obstacle}; the loop is not peeled: {reason}"
            report.missed(check.branch, "CheckKept", message)
    return Peel(loop, list(reused), removed) if removed else None


def _copy_first_iteration(loop: Loop, preheader: Block, exits: PhiIndex) -> dict[Value, Value]:
    header = loop.header
    starts = {phi: [source for _, source in phi.incoming].index(preheader) for phi in header.phis}
    reentry = preheader.split_edge(header)
    blocks = {
        block: header.function.add_block(named_after(block, "peeled"), before=reentry)
        for block in loop.blocks
    }
    copies: dict[Value, Value] = {phi: phi.operands[index] for phi, index in starts.items()}
    phis: dict[Phi, Phi] = {}
    others = []
    for block, new_block in blocks.items():
        builder = Builder.at_end(new_block)
        for instruction in block.instructions:
            if not isinstance(instruction, Phi):
                others.append(builder.copy(instruction))
                copies[instruction] = others[-1]
            elif block is not header:
                copies[instruction] = phis[instruction] = builder.phi(instruction.type)
        copies[block] = new_block
    copies[header] = reentry

    def copied_edges(phi: Phi) -> list[tuple[Value, Block]]:
        return [
            (copies.get(v, v), blocks[source]) for v, source in phi.incoming if source in blocks
        ]

    for copy in others:
        remap(copy, copies)
        drop_alias_scopes(copy)
    for phi, new_phi in phis.items():
        for edge in copied_edges(phi):
            new_phi.add_incoming(*edge)
    for latch in loop.latches:
        blocks[latch].terminator.set_metadata("llvm.loop", None)
    for source, target in ((each, to) for each in blocks for to in each.successors):
        for phi in () if target in blocks else target.phis:
            value = exits.value(phi, source)
            phi.add_incoming(copies.get(value, value), blocks[source])
    for phi, index in starts.items():
        phi.set_operand(index, merge(copied_edges(phi), phi, reentry))
    remap(preheader.terminator, {reentry: blocks[header]})
    return copies

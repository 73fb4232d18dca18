"""Decide what leaves a loop, by following its first iteration. Nothing is edited here."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

from ...framework import Report
from ...ir import RESULT, Alloca, Call, InlineAsm, Instruction, Load, Loop, Phi, Value
from . import calls
from .checks import Check, Checks, Failure
from .iteration import Stage, stages, terminates
from .memory import Writes
from .options import Options

_LARGEST_HANDLER = 16
"""In blocks. Many checks may share one, and each looks at all of it."""


class Move(NamedTuple):
    instruction: Instruction
    speculated: bool
    leaves_scope: bool
    """It passes the declaration of alias scopes that it may name."""


class CheckMove(NamedTuple):
    check: Check
    phi_values: dict[Value, Value]
    reordered: bool


@dataclass
class Plan:
    loop: Loop
    moves: list[Move | CheckMove] = field(default_factory=list)
    invariants: dict[Instruction, None] = field(default_factory=dict)
    """In order, whether they can move or not."""
    kept: list[tuple[Check, str]] = field(default_factory=list)
    """Invariant checks that cannot move, and why."""


def can_have_preheader(loop: Loop) -> bool:
    if loop.preheader:
        return True
    first = loop.header.instructions[len(loop.header.phis)]
    entries = (each.terminator.opcode for each in loop.header.predecessors)
    return not first.is_eh_pad and {"indirectbr", "callbr"}.isdisjoint(entries)


def is_pinned(instruction: Instruction) -> bool:
    """Its place matters, whatever it does to memory."""
    if isinstance(instruction, Call):
        return (
            isinstance(instruction.target, InlineAsm)
            or instruction.has_attribute("strictfp")  # It may depend on the rounding mode.
            or instruction.has_attribute("noalias", at=RESULT)  # Each result is a new object.
            or not calls.can_copy(instruction)
            or bool(instruction.bundles)
        )
    if isinstance(instruction, Load):
        return not instruction.is_simple
    return isinstance(instruction, Alloca) or instruction.is_eh_pad


class Planner:
    def __init__(self, loop: Loop, checks: Checks, options: Options, report: Report | None) -> None:
        self._loop, self._checks, self._options, self._report = loop, checks, options, report
        self._blocks = set(loop.blocks)
        self._writes = Writes(loop, options.high_level)
        self._plan = Plan(loop)
        self._hoisted: set[Instruction] = set()
        self._unproven: set[Value] = set()
        """Values that rest on annotations which speculation drops, such as `!dereferenceable`."""
        # What the first iteration has met so far that stays in the loop, each as a reason.
        self._bypass: str | None = None
        self._guard: str | None = None
        self._effect: str | None = None

    def plan(self) -> Plan:
        if not can_have_preheader(self._loop):
            reason = "an indirect branch or an exception enters the loop"
            self._miss(self._loop.header.terminator, "NoPreheader", reason)
            return self._plan
        for stage in stages(self._loop, self._checks):
            if stage.on_every_trip and not stage.inner:
                self._visit(stage)
            else:
                self._pass_over(stage)
            if not self._blocks.issuperset(stage.successors):
                self._bypass = self._bypass or "the loop may exit before it"
        return self._plan

    def _visit(self, stage: Stage) -> None:
        *body, terminator = stage.block.instructions
        for instruction in body:
            if isinstance(instruction, Phi):
                continue
            if not (self._is_invariant(instruction) and self._try_hoist(instruction)):
                self._leave(instruction)
        self._leave(terminator)
        if stage.check and not self._try_hoist_check(stage.check):
            self._guard = self._guard or "an earlier check stays in the loop"

    def _pass_over(self, stage: Stage) -> None:
        if stage.check:
            self._guard = self._guard or "an earlier check stays in the loop"
            self._miss(stage.check.branch, "Conditional", "only some iterations run the check")
        if self._bypass:
            return
        if stage.inner and not terminates(stage.inner, self._checks):
            self._bypass = "an earlier inner loop may never end"
            return
        for instruction in stage.instructions():
            self._leave(instruction)

    def _leave(self, instruction: Instruction) -> None:
        if calls.is_convergent(instruction):
            self._effect = "other threads take part in an earlier call"
        if self._bypass or not instruction.has_side_effects:
            return
        if calls.is_inert(instruction, self._options.high_level):
            return
        if instruction.may_write:
            self._effect = "an earlier store or call has an effect"
        if not instruction.always_continues:
            self._guard = self._guard or "an earlier instruction may throw or never return"

    def _is_query(self, instruction: Instruction) -> bool:
        return self._options.high_level and calls.is_array_query(instruction)

    def _all_known(self, values: list[Value], known: Container[Instruction]) -> bool:
        """Each is defined outside the loop, or is among `known`."""
        for each in values:
            if isinstance(each, Instruction) and each.block in self._blocks and each not in known:
                return False
        return True

    def _is_invariant(self, instruction: Instruction) -> bool:
        if instruction.may_write and not self._is_query(instruction):
            return False
        if not self._all_known(instruction.operands, self._plan.invariants):
            return False
        if is_pinned(instruction):
            return False
        if instruction.may_read and (threat := self._writes.threat_to(instruction)):
            self._miss(instruction, "Clobbered", threat)
            return False
        self._plan.invariants[instruction] = None
        return True

    def _try_hoist(self, instruction: Instruction) -> bool:
        operands = instruction.operands
        if not self._all_known(operands, self._hoisted):
            return False
        obstacle = self._bypass or self._guard
        if not (instruction.always_continues or self._is_query(instruction)):
            if obstacle := obstacle or self._effect:
                self._miss(instruction, "MayNotReturn", f"it may throw or hang, and {obstacle}")
                return False
        elif obstacle:
            unproven = not self._unproven.isdisjoint(operands)
            start = self._loop.header.insertion_point
            if (unproven and instruction.may_read) or not calls.is_speculatable(instruction, start):
                self._miss(instruction, "Guarded", f"it is unsafe to run early, and {obstacle}")
                return False
            if unproven or isinstance(instruction, Load | Call):
                self._unproven.add(instruction)
        leaves_scope = instruction.may_read and self._writes.declares_scopes
        self._plan.moves.append(Move(instruction, bool(obstacle), leaves_scope))
        self._hoisted.add(instruction)
        return True

    def _try_hoist_check(self, check: Check) -> bool:
        if not self._all_known([check.condition], self._plan.invariants):
            self._miss(check.branch, "VariantCheck", "the condition may change in the loop")
            return False
        earlier = self._guard or self._effect
        may_reorder = self._options.reorder_checks and check.failure.is_bare_trap
        obstacle = self._bypass or (None if may_reorder else earlier)
        if not obstacle and not self._all_known([check.condition], self._hoisted):
            obstacle = "its condition is unsafe to compute early"
        phi_values = {} if obstacle else self._checks.phi_values(check)
        if obstacle := obstacle or self._why_failure_stays(check, phi_values):
            self._plan.kept.append((check, obstacle))
            return False
        self._plan.moves.append(CheckMove(check, phi_values, reordered=bool(earlier)))
        return True

    def _why_failure_stays(self, check: Check, phi_values: dict[Value, Value]) -> str | None:
        steps = check.failure.steps
        if steps[-1].is_terminator and not self._handler_stands_apart(check.failure):
            return "its failure unwinds to a handler that depends on the loop"
        if not all(map(calls.can_copy, steps)):
            return "its failure cannot be copied"
        own = set(steps)
        used = (phi_values.get(each, each) for step in steps for each in step.operands)
        if not self._all_known([each for each in used if each not in own], self._hoisted):
            return "its failure uses values of the loop"
        return None

    def _handler_stands_apart(self, failure: Failure) -> bool:
        """Whether nothing that follows the throw needs to have come through the loop."""
        handler = failure.blocks[-1].successors[-1]
        if handler.instructions[0].opcode != "landingpad":  # Nor may it have a phi.
            return False
        reached, bypassed = [handler], self._blocks.union(failure.blocks)
        for block in reached:
            if block in bypassed or len(reached) > _LARGEST_HANDLER:
                return False
            for value in (each for step in block.instructions for each in step.operands):
                is_bypassed = isinstance(value, Instruction) and value.block in bypassed
                if is_bypassed and value not in self._hoisted:
                    return False
            reached += [each for each in dict.fromkeys(block.successors) if each not in reached]
        return True

    def _miss(self, at: Instruction, name: str, reason: str) -> None:
        if self._report:
            self._report.missed(at, name, f"not hoisted: {reason}")

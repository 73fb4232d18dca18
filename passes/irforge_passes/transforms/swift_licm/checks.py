"""Recognise failure checks: branches with one edge to code that never returns."""

from dataclasses import dataclass
from typing import NamedTuple

from ...ir import Block, Branch, Call, Instruction, Phi, Value
from .calls import is_part_of_trap, never_returns

_LONGEST_PATH = 4
_MOST_STEPS = 64


class Failure(NamedTuple):
    blocks: list[Block]
    """Joined by jumps. The last may fall through, though no run gets that far."""
    steps: list[Instruction]
    """What a failing run executes, without the phis and jumps."""

    @property
    def is_bare_trap(self) -> bool:
        return never_returns(self.steps[-1]) and all(map(is_part_of_trap, self.steps))


@dataclass(frozen=True)
class Check:
    branch: Branch
    condition: Value
    passed: Block
    failure: Failure


class PhiIndex:
    """A phi's value by edge, in constant time: thousands of edges may share one exit."""

    def __init__(self) -> None:
        self._incoming: dict[Phi, dict[Block, Value]] = {}

    def value(self, phi: Phi, source: Block) -> Value:
        if phi not in self._incoming:
            self._incoming[phi] = {block: value for value, block in phi.incoming}
        return self._incoming[phi][source]


class Checks:
    """Remembers what it found, since many checks share a trap. Good until the next edit."""

    def __init__(self) -> None:
        self._failures: dict[Block, Failure | None] = {}
        self._phis = PhiIndex()

    def ending(self, block: Block) -> Check | None:
        branch = block.terminator
        if not isinstance(branch, Branch) or (condition := branch.condition) is None:
            return None
        if_true, if_false = block.successors
        on_true, on_false = self._failure(if_true), self._failure(if_false)
        if on_true and not on_false:
            return Check(branch, condition, if_false, on_true)
        if on_false and not on_true:
            return Check(branch, condition, if_true, on_false)
        return None

    def phi_values(self, check: Check) -> dict[Value, Value]:
        """What the failure's phis hold when this check is the one that failed."""
        values: dict[Value, Value] = {}
        source = check.branch.block
        for block in check.failure.blocks:
            for phi in block.phis:
                value = self._phis.value(phi, source)
                values[phi] = values.get(value, value)
            source = block
        return values

    def _failure(self, block: Block) -> Failure | None:
        if block not in self._failures:
            self._failures[block] = _trace_failure(block)
        return self._failures[block]


def _trace_failure(block: Block) -> Failure | None:
    path = Failure([], [])
    while len(path.blocks) < _LONGEST_PATH and block.loop_header is not block:
        path.blocks.append(block)
        instructions = block.instructions
        end = instructions[-1]
        for step in instructions:
            if isinstance(step, Call) and never_returns(step):
                path.steps.append(step)
                return path
            if step is not end and not isinstance(step, Phi):
                path.steps.append(step)
        if end.opcode == "unreachable" and path.steps and isinstance(path.steps[-1], Call):
            return path
        if not isinstance(end, Branch) or end.condition or len(path.steps) > _MOST_STEPS:
            break
        [block] = block.successors
    return None

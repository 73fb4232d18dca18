"""One trip round a loop as an acyclic graph, with each inner loop as a single stage."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...ir import Block, Instruction, Loop
from .checks import Check, Checks


@dataclass
class Stage:
    block: Block
    inner: Loop | None
    check: Check | None
    successors: list[Block]
    """Without a check's failing edge."""
    on_every_trip: bool = False
    """No iteration comes back to the header without running it."""

    def instructions(self) -> list[Instruction]:
        return self.inner.instructions() if self.inner else self.block.instructions


def _may_be_caught(check: Check, loop: Loop) -> bool:
    """A throw that the loop itself handles is one more way round it."""
    last = check.failure.steps[-1]
    return last.is_terminator and last.block.successors[-1] in loop


def _stage(block: Block, loop: Loop, checks: Checks) -> Stage:
    if block is not loop.header and block.loop_header is block:
        inner = Loop(block, *block.describe_loop())
        return Stage(block, inner, None, [target for _, target in inner.exit_edges])
    check = checks.ending(block)
    if check and check.passed in loop and not _may_be_caught(check, loop):
        return Stage(block, None, check, [check.passed])
    return Stage(block, None, None, block.successors)


def _reverse_postorder(loop: Loop, checks: Checks) -> list[Stage]:
    first = _stage(loop.header, loop, checks)
    seen, order, stack = {loop.header}, [], [(first, iter(first.successors))]
    while stack:
        for block in stack[-1][1]:
            if block not in seen and block in loop:
                seen.add(block)
                stage = _stage(block, loop, checks)
                stack.append((stage, iter(stage.successors)))
                break
        else:
            order.append(stack.pop()[0])
    return order[::-1]


def stages(loop: Loop, checks: Checks) -> Iterator[Stage]:
    """In order, up to the first edge that goes back: nothing after it is on every trip."""
    done: set[Block] = set()
    waiting: set[Block] = set()
    for stage in _reverse_postorder(loop, checks):
        done.add(stage.block)
        waiting.discard(stage.block)
        stage.on_every_trip = not waiting
        yield stage
        if not done.isdisjoint(stage.successors):
            return
        waiting.update(block for block in stage.successors if block in loop)


def terminates(loop: Loop, checks: Checks) -> bool:
    """Scalar evolution bounds the trips, and no trip holds a cycle of its own."""
    if loop.inner_headers or not loop.header.loop_is_bounded():
        return False
    done: set[Block] = set()
    for stage in _reverse_postorder(loop, checks):
        if stage.block is not loop.header:
            done.add(stage.block)
        if not done.isdisjoint(stage.successors):
            return False
    return True

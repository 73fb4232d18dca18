"""Edits that hoisting and peeling share. None asks for an analysis."""

from collections.abc import Mapping

from ...ir import Block, Builder, Instruction, Loop, Phi, Value
from .checks import Check


def named_after(value: Value, suffix: str) -> str:
    return f"{value.name}.{suffix}" if value.name else ""


def remap(instruction: Instruction, values: Mapping[Value, Value]) -> None:
    for index, operand in enumerate(instruction.operands):
        if operand in values:
            instruction.set_operand(index, values[operand])


def drop_alias_scopes(instruction: Instruction) -> None:
    """A scope holds for one run of its declaration, which a moved or copied access is not in."""
    instruction.set_metadata("alias.scope", None)
    instruction.set_metadata("noalias", None)


def merge(incoming: list[tuple[Value, Block]], like: Phi, block: Block) -> Value:
    """The value that these edges bring to `block`."""
    if len({value for value, _ in incoming}) == 1:
        return incoming[0][0]
    phi = Builder.before(block.terminator).phi(like.type, named_after(like, "first"))
    for value, source in incoming:
        phi.add_incoming(value, source)
    return phi


def ensure_preheader(loop: Loop) -> Block:
    if loop.preheader:
        return loop.preheader
    header = loop.header
    entries = [each for each in header.predecessors if each not in loop]
    preheader = header.function.add_block(named_after(header, "preheader"), before=header)
    Builder.at_end(preheader).jump(header)
    for phi in header.phis:
        outside = [(value, source) for value, source in phi.incoming if source not in loop]
        phi.add_incoming(merge(outside, phi, preheader), preheader)
    for entry in entries:
        header.remove_predecessor(entry)
        remap(entry.terminator, {header: preheader})
    return preheader


def remove_check(check: Check) -> None:
    branch = check.branch
    check.failure.blocks[0].remove_predecessor(branch.block)
    Builder.before(branch).jump(check.passed).set_metadata(
        "llvm.loop", branch.metadata("llvm.loop")
    )
    branch.erase()


def erase_unused_failures(checks: list[Check]) -> None:
    for block in (block for check in checks for block in check.failure.blocks):
        if block.is_erased or block.is_used:
            continue
        # Only code that has just become unreachable can still use these.
        for instruction in block.instructions:
            if instruction.is_used:
                instruction.replace_uses_with(instruction.type.poison)
        block.erase()

"""The typed view of LLVM IR that passes are written on.

The classes come from the bridge; `bridge/llvm.pyi` is their reference. One LLVM value is always
the same Python object, so `is`, `isinstance`, sets and dicts work, and sets iterate in the same
order on every worker. Using a value that has been erased raises `ErasedError`.

Analyses are methods (`block.dominates`, `store.may_modify`, `pointer.split_address`). They are
never stale: an edit marks its function, and the next question recomputes what the edit spoiled.
That costs time in proportion to the function, so ask first and edit afterwards.
"""

from dataclasses import dataclass
from functools import cached_property

from .bridge.llvm import (
    Alloca,
    Argument,
    AtomicRmw,
    Block,
    Branch,
    Builder,
    Call,
    Cast,
    Compare,
    CompareExchange,
    Constant,
    ConstantExpr,
    ConstantFloat,
    ConstantInt,
    ErasedError,
    ExtractValue,
    Function,
    Gep,
    Global,
    GlobalVariable,
    InlineAsm,
    Instruction,
    Linkage,
    Load,
    Metadata,
    Module,
    Phi,
    Select,
    Store,
    Type,
    Undef,
    Value,
)

__all__ = [
    "RESULT",
    "Alloca",
    "Argument",
    "AtomicRmw",
    "Block",
    "Branch",
    "Builder",
    "Call",
    "Cast",
    "Compare",
    "CompareExchange",
    "Constant",
    "ConstantExpr",
    "ConstantFloat",
    "ConstantInt",
    "ErasedError",
    "ExtractValue",
    "Function",
    "Gep",
    "Global",
    "GlobalVariable",
    "InlineAsm",
    "Instruction",
    "Linkage",
    "Load",
    "Loop",
    "Metadata",
    "Module",
    "Phi",
    "Select",
    "Store",
    "Type",
    "Undef",
    "Value",
    "called_name",
    "loops",
]

RESULT = -1
"""For `at=`: the attributes of a function's or call's result."""


@dataclass(frozen=True, eq=False)
class Loop:
    """A natural loop as LLVM saw it when asked. After editing its blocks, ask again."""

    header: Block
    blocks: list[Block]
    """The header first, and the blocks of inner loops included."""
    preheader: Block | None
    inner_headers: list[Block]

    @staticmethod
    def containing(block: Block) -> "Loop | None":
        """The innermost one."""
        header = block.loop_header
        return Loop(header, *header.describe_loop()) if header else None

    def __contains__(self, item: Value) -> bool:
        """Whether a block or an instruction lies in the loop."""
        return (item.block if isinstance(item, Instruction) else item) in self._members

    def is_invariant(self, value: Value) -> bool:
        return value not in self

    @cached_property
    def _members(self) -> frozenset[Value]:
        return frozenset(self.blocks)

    @cached_property
    def latches(self) -> list[Block]:
        return [block for block in dict.fromkeys(self.header.predecessors) if block in self]

    @cached_property
    def exit_edges(self) -> list[tuple[Block, Block]]:
        return [
            (block, successor)
            for block in self.blocks
            for successor in dict.fromkeys(block.successors)
            if successor not in self._members
        ]

    def instructions(self) -> list[Instruction]:
        return [instruction for block in self.blocks for instruction in block.instructions]


def called_name(instruction: Instruction) -> str:
    """Empty for an invoke, which cannot be moved or erased as a call can."""
    if isinstance(instruction, Call) and not instruction.is_terminator:
        return instruction.callee_name
    return ""


def loops(function: Function) -> list[Loop]:
    """Every loop, each after those inside it."""
    return [Loop(header, *header.describe_loop()) for header in reversed(function.loop_headers())]

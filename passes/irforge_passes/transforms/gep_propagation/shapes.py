"""Which derived values are still a base plus an offset, and so can pass through a selector.

The general form is `zext(base + offset) + excess`. The first sum wraps at the reference's width.
The excess is what was added after a cast to a wider type, where sums wrap differently.
"""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from ...framework import RefusedError
from ...ir import Constant, ConstantExpr, ConstantInt, Gep, Instruction, Type, Undef, Value
from .derivation import uses_of
from .heap import SELECTORS, Heap, describe
from .selectors import choices

_LOSSLESS_CASTS = ("ptrtoint", "ptrtoaddr", "inttoptr", "zext", "trunc", "bitcast", "addrspacecast")
_SIGN_EXTENDED_SPACE = 270  # x86's and AArch64's `__ptr32 __sptr`.


@dataclass
class Shape:
    carrier: Value | None = None
    """The operand that brings the address. A selector has none."""
    has_excess: bool = False
    may_be_number: bool = False
    """On some path it is an integer of unknown origin, and no address that we know of."""
    spoiled_by: Instruction | None = None
    """Where it stopped being a base plus an offset."""


def literal_address(value: Value) -> int | None:
    """Of a number, null, or a number cast to a pointer. Undef may be anything, so it is 0."""
    if isinstance(value, ConstantInt):
        return value.unsigned
    if isinstance(value, ConstantExpr) and value.opcode == "inttoptr":
        number = literal_address(value.operands[0])
        return None if number is None else number % (1 << value.type.bits)
    return (
        0 if isinstance(value, Undef) or (isinstance(value, Constant) and value.is_zero) else None
    )


def escaped_constant(value: Value, heap: Heap) -> Value | None:
    """The reference that a constant casts to another address space."""
    if isinstance(value, ConstantExpr) and value.opcode == "addrspacecast":
        [source] = value.operands
        if source.type is heap.reference and keeps_address(source.type, value.type):
            return source
    return None


def keeps_address(source: Type, result: Type) -> bool:
    return source.address_space != _SIGN_EXTENDED_SPACE or result.bits <= source.bits


def find_shapes(derived: list[Instruction], heap: Heap) -> dict[Value, Shape]:
    """In the order given. It refuses unless every derived selector can be split."""
    solver = _Solver({each: Shape() for each in derived}, heap)
    # A shape only gains properties, so each is revisited a few times at most.
    pending = deque(derived)
    queued = set(derived)
    while pending:
        instruction = pending.popleft()
        queued.remove(instruction)
        if solver.update(instruction):
            for user, _ in uses_of(instruction):
                if user in solver.shapes and user not in queued:
                    queued.add(user)
                    pending.append(user)
    return solver.shapes


class _Solver(NamedTuple):
    shapes: dict[Value, Shape]
    heap: Heap

    def update(self, instruction: Instruction) -> bool:
        """Whether its users must be looked at again."""
        old = self.shapes[instruction]
        is_selector = instruction.opcode in SELECTORS
        new = self._merge(instruction) if is_selector else self._step(instruction)
        self.shapes[instruction] = new
        return (
            new.has_excess > old.has_excess
            or new.may_be_number > old.may_be_number
            or (new.spoiled_by is not None and old.spoiled_by is None)
        )

    def _step(self, instruction: Instruction) -> Shape:
        operands = instruction.operands
        inputs = [self.shapes[each] for each in operands if each in self.shapes]
        shape = Shape(self._carrier(instruction, operands))
        for each in inputs:
            shape.has_excess |= each.has_excess
            shape.may_be_number |= each.may_be_number
            shape.spoiled_by = shape.spoiled_by or each.spoiled_by
        if shape.may_be_number and instruction.opcode == "inttoptr":
            reason = "makes a pointer of what is a reference on one path and a number on another"
            raise RefusedError(
                f"{describe(instruction)} {reason}: its base is unknown", instruction
            )
        if shape.carrier is None or shape.spoiled_by:
            shape.spoiled_by = shape.spoiled_by or instruction
        elif instruction.type.bits == self.heap.bits:
            shape.has_excess = False
        elif instruction.opcode not in _LOSSLESS_CASTS:
            shape.has_excess = True
        elif shape.has_excess and instruction.type.bits > shape.carrier.type.bits:
            shape.spoiled_by = instruction
        return shape

    def _carrier(self, instruction: Instruction, operands: list[Value]) -> Value | None:
        result, opcode = instruction.type, instruction.opcode
        if not self._holds_address(result):
            return None
        first = operands[0]
        if isinstance(instruction, Gep):
            has_plain_indices = self.shapes.keys().isdisjoint(operands[1:])
            is_sum = result is self.heap.reference or self._adds_plainly(result)
            return first if has_plain_indices and is_sum else None
        if opcode in _LOSSLESS_CASTS:
            is_kept = self._holds_address(first.type) and (
                opcode != "addrspacecast" or keeps_address(first.type, result)
            )
            return first if is_kept else None
        if opcode in ("add", "sub") and self._adds_plainly(result):
            if operands[1] not in self.shapes:
                return first
            if opcode == "add" and first not in self.shapes:
                return operands[1]
        return None

    def _holds_address(self, type: Type) -> bool:
        return type is self.heap.reference or (
            (type.is_integer or type.is_pointer) and type.bits >= self.heap.bits
        )

    def _adds_plainly(self, type: Type) -> bool:
        """Where indices are narrower than pointers, a GEP does not carry into the upper bits."""
        return self.heap.offset.bits == self.heap.bits and (
            type.is_integer or type.index_type.bits == type.bits
        )

    def _merge(self, selector: Instruction) -> Shape:
        shape = Shape()
        for choice in choices(selector):
            each = self.shapes.get(choice) or self._foreign(choice, selector)
            if each.spoiled_by:
                reason = f"after {describe(each.spoiled_by)} it is no longer a base plus an offset"
                raise _unsplittable(selector, reason)
            shape.has_excess |= each.has_excess
            shape.may_be_number |= each.may_be_number
        return shape

    def _foreign(self, choice: Value, selector: Instruction) -> Shape:
        """The shape of an input that is no derived instruction."""
        heap, type = self.heap, choice.type
        if not (type.is_integer or type.is_pointer):
            raise _unsplittable(selector, "its derived values lie in a vector or an aggregate")
        number = literal_address(choice)
        if type is heap.reference or escaped_constant(choice, heap):
            return Shape()
        if number is not None and number >> heap.offset.bits == 0:
            return Shape()
        if number is None and type.is_pointer:
            raise _unsplittable(selector, "it mixes references with unmanaged pointers")
        if not self._adds_plainly(type):
            raise _unsplittable(selector, "one input is a number that may not fit an offset")
        return Shape(has_excess=type.bits > heap.bits, may_be_number=number is None)


def _unsplittable(selector: Instruction, reason: str) -> RefusedError:
    return RefusedError(f"cannot split {describe(selector)}: {reason}", selector)

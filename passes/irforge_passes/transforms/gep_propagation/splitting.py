"""Replace derived selectors, and links of long chains, with a base plus an offset."""

from typing import NamedTuple, cast

from ...framework import RefusedError, Report
from ...ir import (
    Builder,
    Constant,
    ConstantExpr,
    ConstantInt,
    Gep,
    Instruction,
    Phi,
    Select,
    Type,
    Value,
)
from .heap import SELECTORS, Heap, describe
from .selectors import choices, fold
from .shapes import Shape, escaped_constant, keeps_address, literal_address

_LONGEST_CHAIN = 8
"""Each use copies its whole chain, so longer ones are summed up to keep the code linear."""
_ROLES = ("base", "offset", "excess")


class Parts(NamedTuple):
    """The value `zext(base + offset) + excess`. An excess of zero may be of any integer type."""

    base: Value
    offset: Value
    excess: Value


def split(
    shapes: dict[Value, Shape],
    differences: list[Instruction],
    heap: Heap,
    optimize: bool,
    report: Report,
) -> bool:
    """Whether there was anything to split."""
    targets = _targets(shapes)
    if not targets and not differences:
        return False
    splitter = _Splitter(targets, shapes, heap)
    parts = splitter.take_apart()
    distances = [splitter.distance(each) for each in differences]
    folded = fold(splitter.selectors) if optimize else {}
    for target in targets:
        if target.opcode in SELECTORS:
            report.passed(target, "Split", f"{target.opcode} split into a base and an offset")
        else:
            report.passed(target, "Flattened", "a long chain became one base and one offset")
        final = Parts(*(folded.get(each, each) for each in parts[target]))
        target.replace_and_erase(_assemble(final, target, heap))
    for difference, distance in zip(differences, distances, strict=True):
        report.passed(
            difference, "Cancelled", "both addresses lie in one object: only offsets differ"
        )
        difference.replace_and_erase(distance)
    for selector in filter(folded.__contains__, splitter.selectors):
        report.passed(selector, "Folded", f"no {selector.opcode} needed: it has one value")
        selector.erase()
    for frozen in splitter.frozen_conditions:
        if optimize and len(frozen.users) < 2:
            frozen.replace_and_erase(frozen.operands[0])
    return True


def _targets(shapes: dict[Value, Shape]) -> list[Instruction]:
    targets = []
    lengths: dict[Value | None, int] = {}
    for value, shape in shapes.items():
        instruction = cast(Instruction, value)
        length = lengths.get(shape.carrier, 0) + 1
        if instruction.opcode in SELECTORS or (length > _LONGEST_CHAIN and not shape.spoiled_by):
            targets.append(instruction)
            length = 1
        lengths[instruction] = length
    return targets


def _is_zero(value: Value) -> bool:
    return isinstance(value, Constant) and value.is_zero


def _resize(builder: Builder, number: Value, type: Type) -> Value:
    """Never wider, unless it is zero."""
    return type.zero if _is_zero(number) else builder.cast("trunc", number, type)


def _add(builder: Builder, total: Value, term: Value) -> Value:
    if _is_zero(term):
        return total
    return term if _is_zero(total) else builder.binary("add", total, term, "offset")


def _assemble(parts: Parts, original: Instruction, heap: Heap) -> Value:
    """Never `inbounds`: the base may be null, and the offset may leave the object."""
    type, byte = original.type, heap.module.type("i8")
    place = original.block.insertion_point if isinstance(original, Phi) else original
    builder = Builder.before(place).located_at(original)
    value = parts.base
    if not _is_zero(parts.offset):
        value = builder.gep(byte, value, [parts.offset])
    if type.is_integer:
        value = builder.cast("ptrtoint", value, type)
    elif keeps_address(heap.reference, type):
        value = builder.cast("addrspacecast", value, type)
    else:
        value = builder.cast("inttoptr", builder.cast("ptrtoint", value, type.index_type), type)
    if _is_zero(parts.excess):
        return value
    if type.is_integer:
        return builder.binary("add", value, parts.excess)
    return builder.gep(byte, value, [parts.excess])


class _Splitter:
    def __init__(self, targets: list[Instruction], shapes: dict[Value, Shape], heap: Heap) -> None:
        self._targets, self._shapes, self._heap = targets, shapes, heap
        self._parts: dict[Value, Parts] = {}
        self._zero = heap.offset.zero
        # Asked at the entry: at a select, LLVM would walk all its dominators for each one.
        self._undecided = {
            each
            for each in targets
            if isinstance(each, Select)
            and not each.condition.is_well_defined(each.function.entry.insertion_point)
        }
        self.selectors: list[Instruction] = []
        self.frozen_conditions: list[Instruction] = []

    def take_apart(self) -> dict[Value, Parts]:
        phis = [each for each in self._targets if isinstance(each, Phi)]
        for phi in phis:
            self._open_phi(phi)
        for target in self._targets:
            if isinstance(target, Select):
                self._split_select(target)
            elif target.opcode == "freeze":
                self._split_freeze(target)
            else:
                self._parts_of(target, target)
        for phi in phis:
            for value, block in phi.incoming:
                for new, part in zip(self._parts[phi], self._input(value, phi), strict=False):
                    cast(Phi, new).add_incoming(part, block)
        return self._parts

    def distance(self, difference: Instruction) -> Value:
        """The upper bits of a wider type hold the borrow, for which addresses are compared."""
        pointers = [each.operands[0] for each in difference.operands]
        left, right = (self._parts_of(each, difference).offset for each in pointers)
        builder, type = Builder.before(difference), difference.type
        low = builder.binary("sub", left, right)
        if type.bits <= self._heap.bits:
            return builder.cast("trunc", low, type)
        borrow = builder.cast("sext", builder.compare("ult", pointers[0], pointers[1]), type)
        high = builder.binary("shl", borrow, type.integer(self._heap.bits))
        return builder.binary("or", high, builder.cast("zext", low, type))

    def _types(self, selector: Instruction) -> list[Type]:
        """Of the parts that it needs."""
        types = [self._heap.reference, self._heap.offset]
        if self._shapes[selector].has_excess:
            types.append(self._excess_type(selector))
        return types

    def _excess_type(self, value: Value) -> Type:
        return value.type if value.type.is_integer else value.type.index_type

    def _record(self, selector: Instruction, parts: list[Value]) -> None:
        self._parts[selector] = Parts(*[*parts, self._zero][:3])

    def _names(self, selector: Instruction) -> list[str]:
        return [f"{selector.name}.{role}".lstrip(".") for role in _ROLES]

    def _open_phi(self, phi: Phi) -> None:
        if phi.block.terminator.is_eh_pad:
            reason = "no code can stand in a catchswitch block"
            raise RefusedError(f"cannot split {describe(phi)}: {reason}", phi)
        made = list(map(Builder.before(phi).phi, self._types(phi), self._names(phi)))
        self.selectors += made
        self._record(phi, [*made])

    def _split_select(self, select: Select) -> None:
        if_true, if_false = (self._input(each, select) for each in choices(select))
        builder, condition = Builder.before(select), select.condition
        if condition in self._shapes:  # A bit of an address: read it once, for all the selects.
            condition = builder.compare("ne", condition, condition.type.zero)
        if select in self._undecided:  # Or the base and the offset could come from different arms.
            condition = builder.freeze(condition, "condition")
            self.frozen_conditions.append(cast(Instruction, condition))
        made = [
            builder.select(condition, *arms)
            for arms in zip(if_true, if_false, self._names(select), strict=False)
        ]
        for each in made:
            each.set_metadata("prof", select.metadata("prof"))
        self.selectors += made
        self._record(select, [*made])

    def _split_freeze(self, freeze: Instruction) -> None:
        parts = self._input(freeze.operands[0], freeze)
        builder = Builder.before(freeze)
        frozen = [
            part if isinstance(part, ConstantInt) else builder.freeze(part, name)
            for part, name in zip(parts, self._names(freeze), strict=False)
        ]
        self._record(freeze, frozen)

    def _input(self, value: Value, selector: Instruction) -> list[Value]:
        return [
            type.zero if _is_zero(part) else part
            for part, type in zip(
                self._parts_of(value, selector), self._types(selector), strict=False
            )
        ]

    def _parts_of(self, value: Value, user: Instruction) -> Parts:
        chain = []
        while value not in self._parts and value in self._shapes:
            chain.append(cast(Instruction, value))
            value = cast(Value, self._shapes[value].carrier)
        parts = self._parts.get(value) or self._leaf(value, chain[-1] if chain else user)
        for link in reversed(chain):
            parts = self._parts[link] = self._advance(parts, link)
        return parts

    def _leaf(self, value: Value, user: Instruction) -> Parts:
        """It puts no code on an edge, so an invoke's result is an input like any other."""
        heap, zero = self._heap, self._zero
        value = escaped_constant(value, heap) or value
        if isinstance(value, ConstantExpr) and heap.is_derived_constant(value):
            base, offset, _ = self._leaf(value.operands[0], user)
            # At the entry, in case an index is a constant that does not fold.
            entry = user.function.entry
            builder = Builder.before(user if user.block is entry else entry.terminator)
            return Parts(base, _add(builder, offset, builder.gep_offset(value)), zero)
        number, null = literal_address(value), heap.reference.zero
        if number is not None and number >> heap.offset.bits == 0:
            return Parts(null, heap.offset.integer(number), zero)
        if value.type is heap.reference:
            return Parts(value, zero, zero)
        if number is not None:
            value = self._excess_type(value).integer(number)
        return Parts(null, value, zero) if value.type is heap.offset else Parts(null, zero, value)

    def _advance(self, parts: Parts, link: Instruction) -> Parts:
        """The sums stand where the link does, so they dominate all that it dominates."""
        builder = Builder.before(link)
        base, offset, excess = parts
        is_wide = link.type.bits > self._heap.bits
        term = self._term(builder, link)
        if term is None and is_wide:
            return Parts(base, offset, _resize(builder, excess, self._excess_type(link)))
        if term is None:
            term = _resize(builder, excess, self._heap.offset)
        elif is_wide:
            return Parts(base, offset, _add(builder, excess, term))
        return Parts(base, _add(builder, offset, term), self._zero)

    def _term(self, builder: Builder, link: Instruction) -> Value | None:
        """What the link adds to the address, or None for a cast."""
        if isinstance(link, Gep):
            return builder.gep_offset(link)
        if link.opcode == "sub":
            return builder.binary("sub", link.type.zero, link.operands[1])
        if link.opcode == "add":
            left, right = link.operands
            return right if left is self._shapes[link].carrier else left
        return None

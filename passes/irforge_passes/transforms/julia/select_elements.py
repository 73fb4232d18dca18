"""Keep a small tuple in registers though it is indexed by a variable.

A load from a stack slot must lie inside the slot, so a variable offset has few possible values.
The load becomes a choice among loads at each of them, which are in bounds and harmless. With only
constant offsets left, SROA removes the slot, and its loop can be vectorized.
"""

from dataclasses import dataclass, field

from ...framework import NoOptions, Report, function_pass
from ...ir import (
    Alloca,
    Builder,
    ConstantInt,
    Function,
    Gep,
    Instruction,
    Load,
    Store,
    Value,
    called_name,
)
from .escapes import uses_of

EXAMPLE = """
define i64 @either(i64 %a, i64 %b, i64 %index) {
  %pair = alloca [2 x i64]
  %second = getelementptr i64, ptr %pair, i64 1
  store i64 %a, ptr %pair
  store i64 %b, ptr %second
  %at = getelementptr i64, ptr %pair, i64 %index
  %value = load i64, ptr %at
  ret i64 %value
}
"""

MOST_BYTES, MOST_CHOICES, MOST_LOADS = 128, 4, 4


@dataclass
class Slot:
    alloca: Alloca
    writes: list[Instruction] = field(default_factory=list)
    indexed: list[tuple[Load, list[Gep]]] = field(default_factory=list)
    """Each load at a variable offset, with the steps that lead to it."""

    def follow(self, pointer: Value, steps: list[Gep]) -> bool:
        """Whether SROA could remove the slot, but for the indexed loads."""
        is_indexed = any(map(_is_variable, steps))
        for user, index in uses_of(pointer):
            if isinstance(user, Gep) and user.type.is_pointer:
                if not self.follow(user, [*steps, user]):
                    return False
            elif user.opcode == "addrspacecast":
                if not self.follow(user, steps):
                    return False
            elif isinstance(user, Load) and user.is_simple:
                self.indexed += [(user, steps)] * is_indexed
            elif is_indexed:
                return False
            elif _fills(user, index):
                self.writes.append(user)
            elif not called_name(user).startswith("llvm.lifetime."):
                return False
        return True


def _is_variable(step: Gep) -> bool:
    is_constant = all(isinstance(index, ConstantInt) for index in step.indices)
    return not (is_constant and step.source_type.has_fixed_size)


def _fills(user: Instruction, index: int) -> bool:
    if isinstance(user, Store):
        return user.is_simple and index == 1
    is_bulk = called_name(user).startswith(("llvm.memcpy.", "llvm.memset."))
    return is_bulk and index == 0 and isinstance(user.operands[2], ConstantInt)


def _pays(load: Load, slot: Slot) -> bool:
    """A slot that is filled once and read often is cheaper as it is. A CPU would choose between
    floats by branching."""
    on_gpu = load.function.module.triple.startswith(("nvptx", "amdgcn"))
    fits = load.type.is_integer or load.type.is_pointer or (on_gpu and load.type.is_float)
    return fits and any(each.block.loop_header is load.block.loop_header for each in slot.writes)


@dataclass(frozen=True)
class Choice:
    load: Load
    offset: Value
    """The variable part of the load's offset."""
    places: dict[int, int]
    """For each value that it can have, the place in the slot."""


def _choice(load: Load, steps: list[Gep], size: int) -> Choice | None:
    variable = [each for each in steps if _is_variable(each)]
    if len(variable) != 1:
        return None
    build = Builder.before(load)
    offsets = {each: build.gep_offset(each) for each in steps}
    offset = offsets.pop(variable[0])
    fixed = sum(each.signed for each in offsets.values() if isinstance(each, ConstantInt))
    zeros, ones = offset.known_bits(load)
    values = {place - fixed: place for place in range(size - load.type.store_size + 1)}
    places = {v: place for v, place in values.items() if not v & zeros and v & ones == ones}
    return Choice(load, offset, places)


def _select(choice: Choice, slot: Alloca) -> Value:
    load, offset = choice.load, choice.offset
    build, byte = Builder.before(load), load.function.module.type("i8")
    chosen: Value | None = None
    for value, place in choice.places.items():
        address = build.gep(byte, slot, [slot.type.index_type.integer(place)], inbounds=True)
        either = place | slot.alignment
        element = build.load(load.type, address, either & -either)
        is_here = build.compare("eq", offset, offset.type.integer(value))
        chosen = build.select(is_here, element, chosen) if chosen else element
    assert chosen
    return chosen


@function_pass("julia-select-elements", example=EXAMPLE)
def run(function: Function, options: NoOptions, report: Report) -> None:
    """Lets a small tuple stay in registers even though it is indexed by a variable.

    A variable index forces a tuple onto the stack. The pass loads each element that the index could
    name, and picks one with `select`. Run `sroa` afterwards to move the tuple into registers.
    `julia-gpu` does both at `O2` and `O3`.

    The index must have at most four possible values. If a loop reads the tuple, the same loop must
    fill it, because a tuple that is filled once and read often is cheaper on the stack.
    Floating-point elements are left alone on a CPU, which would choose between them by branching.
    """
    for alloca in function.instructions("alloca"):
        assert isinstance(alloca, Alloca)
        [count], contents = alloca.operands, alloca.allocated_type
        if not isinstance(count, ConstantInt) or not contents.has_fixed_size:
            continue
        size, slot = count.unsigned * contents.alloc_size, Slot(alloca)
        if size > MOST_BYTES or not slot.follow(alloca, []) or len(slot.indexed) > MOST_LOADS:
            continue
        if not all(_pays(load, slot) for load, _ in slot.indexed):
            continue
        choices = [each for load, steps in slot.indexed if (each := _choice(load, steps, size))]
        is_whole = len(choices) == len(slot.indexed)
        if is_whole and all(0 < len(each.places) <= MOST_CHOICES for each in choices):
            # Before any load goes, since one may be another's offset.
            selected = [_select(each, alloca) for each in choices]
            for each, value in zip(choices, selected, strict=True):
                message = f"chooses among {len(each.places)} elements, in place of a load"
                report.passed(each.load, "Selected", message)
                each.load.replace_and_erase(value)
        else:
            for each in choices:
                if isinstance(each.offset, Instruction) and not each.offset.is_erased:
                    each.offset.erase_if_dead()

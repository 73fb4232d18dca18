"""What each value of a module may point into, followed through memory and calls.

This is Andersen's analysis with byte offsets. It ignores the order of instructions, and numbers
carry pointers as pointers do. All memory that the module did not make is one object, `OUTSIDE`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...ir import (
    RESULT,
    Alloca,
    Argument,
    Call,
    Compare,
    Constant,
    ConstantInt,
    Function,
    Gep,
    GlobalVariable,
    Instruction,
    Load,
    Module,
    Store,
    Value,
)
from . import allocator
from .symbols import address_taker

OUTSIDE = None
Base = Value | None
Targets = dict[Base, int | None]
"""The offset in each, or None if it varies."""

_KEEPS_OFFSET = (
    *("phi", "select", "freeze", "addrspacecast", "bitcast", "ptrtoint", "inttoptr"),
    *("extractvalue", "insertvalue"),
)
_COPIES = ("llvm.memcpy.", "llvm.memmove.")
_MASKED_WRITES = ("llvm.masked.store.", "llvm.masked.scatter.", "llvm.masked.compressstore.")


class Span(NamedTuple):
    start: int
    size: int


class Write(NamedTuple):
    at: Instruction
    into: Targets
    what: Targets


def _join(into: Targets, more: Targets) -> bool:
    """Whether that added anything."""
    changes = {
        base: None if base in into else offset
        for base, offset in more.items()
        if base not in into or into[base] not in (None, offset)
    }
    into |= changes
    return bool(changes)


def _span(start: int | None, size: int | None) -> Span | None:
    return None if start is None or size is None else Span(start, size)


def _overlap(one: Span | None, other: Span | None) -> bool:
    return not one or not other or -one.size < one.start - other.start < other.size


def _constant_offset(gep: Gep) -> int | None:
    first, *rest = gep.indices
    if isinstance(first, ConstantInt) and all(isinstance(i, Constant) and i.is_zero for i in rest):
        return first.signed * gep.source_type.alloc_size
    return None


def is_foreign(call: Call) -> bool:
    callee = call.callee
    return not callee or (callee.is_declaration and not callee.name.startswith("llvm."))


def _is_allocation(call: Call) -> bool:
    return call.callee_name in (allocator.NAME, "malloc") or (
        is_foreign(call) and call.has_attribute("noalias", RESULT)
    )


def _is_immutable(parameter: Argument) -> bool:
    """A struct that Julia passes by reference, or a launch by value."""
    function, index = parameter.function, parameter.index
    facts = ("readonly", "dereferenceable")
    return function.has_attribute("byval", index) or all(
        function.has_attribute(each, index) for each in facts
    )


class PointsTo:
    def __init__(self, module: Module, is_base: Callable[[Constant], bool]) -> None:
        """`is_base` picks the constants, other than variables, that stand for an object."""
        self._is_base = is_base
        self._targets: defaultdict[Value, Targets] = defaultdict(dict)
        self._constants: dict[Value, Targets] = {}
        self._cells: defaultdict[Base, dict[Span | None, Targets]] = defaultdict(dict)
        self._results: defaultdict[Function, Targets] = defaultdict(dict)
        self._is_changing = True
        self.escaped: dict[Base, None] = {OUTSIDE: None}
        """What code outside the module can reach."""
        self.writes: list[Write] = []
        defined = [each for each in module.functions if not each.is_declaration]
        self.entries = [each for each in defined if not each.is_internal or address_taker(each)]
        self.code = [
            instruction
            for function in defined
            for block in function.reverse_postorder()
            for instruction in block.instructions
        ]
        self._start(module)
        while self._is_changing:
            self._is_changing, self.writes = False, []
            for instruction in self.code:
                self._step(instruction)
            for entry in self.entries:
                self._escape(self._results[entry])
            for base in list(self.escaped):
                for cell in list(self._cells[base].values()):
                    self._escape(cell)

    def of(self, value: Value) -> Targets:
        if not isinstance(value, Constant):
            return self._targets[value]
        if value not in self._constants:
            if isinstance(value, GlobalVariable) or self._is_base(value):
                self._constants[value] = {value: 0}
            else:
                parts = [] if isinstance(value, Function) else value.operands
                self._constants[value] = self._anywhere_in(parts)
        return self._constants[value]

    def _anywhere_in(self, values: Iterable[Value]) -> Targets:
        return {base: None for each in values for base in self.of(each)}

    def _start(self, module: Module) -> None:
        for variable in module.variables:
            if variable.initializer:
                self._put(variable, None, self.of(variable.initializer))
            if not variable.is_internal and not variable.name.startswith("llvm."):
                self.escaped[variable] = None
        for parameter in (each for entry in self.entries for each in entry.arguments):
            if _is_immutable(parameter):
                self._add(parameter, {parameter: 0})
                self._put(parameter, None, {OUTSIDE: 0})
            else:
                self._add(parameter, {OUTSIDE: 0})

    def _add(self, value: Value, targets: Targets) -> None:
        self._is_changing |= _join(self._targets[value], targets)

    def _put(self, base: Base, span: Span | None, targets: Targets) -> None:
        if targets:
            self._is_changing |= _join(self._cells[base].setdefault(span, {}), targets)

    def _escape(self, targets: Targets) -> None:
        for base in targets:
            if base not in self.escaped and not (
                isinstance(base, Constant) and self._is_base(base)
            ):
                self.escaped[base] = None
                self._is_changing = True

    def _contents(self, pointer: Value, size: int | None) -> Iterator[tuple[Span | None, Targets]]:
        """Each span counts from the pointer."""
        for base, offset in list(self.of(pointer).items()):
            if base in self.escaped:
                yield None, {OUTSIDE: 0}
            for span, targets in list(self._cells[base].items()):
                if _overlap(span, _span(offset, size)):
                    start = span.start - offset if span and offset is not None else None
                    yield _span(start, span.size if span else None), targets

    def _read(self, reader: Instruction, pointer: Value, size: int | None) -> None:
        for _, targets in self._contents(pointer, size):
            self._add(reader, targets)

    def _write(self, at: Instruction, pointer: Value, span: Span | None, what: Targets) -> None:
        if what:
            self.writes.append(Write(at, self.of(pointer), what))
            for base, offset in self.of(pointer).items():
                start = offset + span.start if span and offset is not None else None
                self._put(base, _span(start, span.size if span else None), what)

    def _step(self, each: Instruction) -> None:
        operands = each.operands
        if isinstance(each, Alloca):
            self._add(each, {each: 0})
        elif isinstance(each, Load):
            self._read(each, each.pointer, each.access_type.store_size)
        elif isinstance(each, Store):
            span = Span(0, each.access_type.store_size)
            self._write(each, each.pointer, span, self.of(each.value))
        elif isinstance(each, Gep):
            self._step_gep(each)
        elif isinstance(each, Call):
            self._step_call(each)
        elif each.opcode in ("atomicrmw", "cmpxchg"):
            size = operands[-1].type.store_size
            self._write(each, operands[0], Span(0, size), self._anywhere_in(operands[-1:]))
            self._read(each, operands[0], size)
        elif each.opcode == "ret":
            for operand in operands:
                self._is_changing |= _join(self._results[each.function], self.of(operand))
        elif each.opcode in _KEEPS_OFFSET:
            for operand in operands[each.opcode == "select" :]:
                self._add(each, self.of(operand))
        elif not isinstance(each, Compare) and not each.is_terminator:
            self._add(each, self._anywhere_in(operands))

    def _step_gep(self, gep: Gep) -> None:
        step = _constant_offset(gep)
        moved = {
            base: None if offset is None or step is None else offset + step
            for base, offset in self.of(gep.pointer).items()
        }
        is_absolute = isinstance(gep.pointer, Constant) and gep.pointer.is_zero
        self._add(gep, self._anywhere_in(gep.indices) if is_absolute else moved)

    def _step_call(self, call: Call) -> None:
        callee, name, arguments = call.callee, call.callee_name, call.arguments
        if _is_allocation(call):
            self._add(call, {call: 0})
        elif is_foreign(call) or not callee:
            self._escape(self._anywhere_in(arguments))
            self._add(call, {OUTSIDE: 0})
        elif not callee.is_declaration:
            for parameter, argument in zip(callee.arguments, arguments, strict=False):
                self._add(parameter, self.of(argument))
            self._add(call, self._results[callee])
        elif name.startswith(_COPIES):
            target, source, length, *_ = arguments
            size = length.unsigned if isinstance(length, ConstantInt) else None
            for span, what in self._contents(source, size):
                self._write(call, target, span or _span(0, size), what)
        elif name.startswith(_MASKED_WRITES):
            self._write(call, arguments[1], None, self._anywhere_in(arguments[:1]))
        elif not call.type.is_void:
            self._add(call, self._anywhere_in(arguments))
            for argument in arguments if call.may_read else ():
                self._read(call, argument, None)

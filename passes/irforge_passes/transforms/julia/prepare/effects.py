"""What running some code could show to whoever launched the kernel, given that a trap follows.

The launcher sees the memory that it passed, the module's variables, Julia's globals, what is
printed and what foreign code does. It cannot see the stack, or objects that the kernel made.
Effects are read from the instructions and summed up over the call graph.

Some things cannot be read. They are assumed of Julia's own source alone, never of the user's: the
pointers that it loads lead to the data of Julia objects; what it calls dynamically or in C writes
only to its arguments and to Julia objects; and, as it builds a message, its loops end and its
checks pass.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ....ir import (
    Argument,
    Call,
    Constant,
    ConstantExpr,
    Function,
    Global,
    Instruction,
    Load,
    Store,
    Undef,
    Value,
)
from ..dialect import (
    ALLOCATE,
    GC_LOADED,
    POINTER_FROM_OBJREF,
    TLS_GETTERS,
    TRACKED,
    TYPEOF,
    WRITE_BARRIERS,
    in_julia_space,
)
from ..sources import Sources
from ..symbols import DISPATCHERS, HANDLER_ENTRIES, is_runtime, method_name, object_name
from .origins import brings_objects, holders, is_fresh, is_host_constant, origins
from .undefined_methods import is_named_as_builder

TRAP = "llvm.trap"
_BOXED_CALLS = ("julia.call", "julia.call2")
_MEMORY_WRITERS = ("llvm.memcpy.", "llvm.memmove.", "llvm.memset.")
_MARKERS = (
    *(ALLOCATE, GC_LOADED, POINTER_FROM_OBJREF, TYPEOF, *TLS_GETTERS, "julia.except_enter"),
    *("julia.cpu.", "llvm.julia.", "llvm.lifetime.", "llvm.assume", "llvm.experimental.noalias"),
)
_ACTS_ON_PROCESS = re.compile(
    r"i?jl_(exit|uv_put[sbc]|(safe_)?printf"
    r"|checked_(assign\w+|swap|replace|modify)|f_(set|swap|replace|modify)global\w*)"
)
_STREAMS = re.compile(r"\*(Main\.)?Base\.std(in|out|err)#")
_GLOBAL_DATA = ("jl_global#", "*")
_BASE_TYPES = ("+Core.", "+Main.Base.", "+Base.")


@dataclass
class Effects:
    written: set[Value] = field(default_factory=set)
    """Of the function's parameters and its fresh memory."""
    writes_objects: bool = False
    """Julia objects that it reached in another way."""
    is_visible: bool = False
    """Whatever it is given, it may write to the launcher's memory, call out, or never end."""
    trusts_base: bool = False
    """It is harmless only if a loop or a loaded pointer in Julia's own source is."""
    may_trap: bool = False
    trusts_check: bool = False
    """It could trap, but only in Julia's own source."""
    needs_host: bool = False
    """It uses Julia's runtime or the Julia process's objects, so no device could run it."""

    def add_flags(self, other: "Effects") -> None:
        self.writes_objects |= other.writes_objects
        self.is_visible |= other.is_visible
        self.trusts_base |= other.trusts_base
        self.may_trap |= other.may_trap
        self.trusts_check |= other.trusts_check
        self.needs_host |= other.needs_host


def real_callee(call: Call) -> Function | None:
    target = call.arguments[0] if call.callee_name in _BOXED_CALLS else call.target
    return target if isinstance(target, Function) else None


def defined_callees(instructions: Iterable[Instruction]) -> dict[Call, Function]:
    calls = (each for each in instructions if isinstance(each, Call))
    return {
        call: callee
        for call in calls
        if (callee := real_callee(call)) and not callee.is_declaration
    }


def callees_first(roots: Iterable[Function]) -> list[Function]:
    """All that they reach. Only a call that closes a cycle goes to a later function."""
    order: list[Function] = []
    seen = set()
    pending = [(each, False) for each in roots]
    while pending:
        function, is_done = pending.pop()
        if is_done:
            order.append(function)
        elif function not in seen:
            seen.add(function)
            callees = defined_callees(function.instructions("call", "invoke")).values()
            pending += [(function, True), *((each, False) for each in callees)]
    return order


def jumps_back(function: Function) -> list[Instruction]:
    """Every cycle has one."""
    rank = {block: index for index, block in enumerate(function.reverse_postorder())}
    return [
        each.terminator for each in rank if any(rank[to] <= rank[each] for to in each.successors)
    ]


def _constructs_base_type(call: Call) -> bool:
    """Whether the function dispatched on is one of Julia's own types, such as `AssertionError`."""
    skipped = _BOXED_CALLS.index(call.callee_name) + 1 if call.callee_name in _BOXED_CALLS else 0
    return any(
        all(
            isinstance(each, Load) and object_name(each.pointer).startswith(_BASE_TYPES)
            for each in origins(function)
        )
        for function in call.arguments[skipped : skipped + 1]
    )


class EffectAnalysis:
    """A function's summary is kept, so edits after it was asked about may only remove effects."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._summaries: dict[Function, Effects] = {}

    def of(self, instructions: list[Instruction]) -> Effects:
        """Loops among them are not counted; see `add_loops`."""
        callees = defined_callees(instructions).values()
        if unknown := [each for each in callees if each not in self._summaries]:
            self._summarize(
                [each for each in callees_first(unknown) if each not in self._summaries]
            )
        return self._gather(instructions)

    def add_loops(self, effects: Effects, jumps: Iterable[Instruction]) -> None:
        for jump in jumps:
            if self._sources.is_written_in_julias(jump):
                effects.trusts_base = True
            elif not (jump.block.loop_header and jump.block.loop_is_bounded()):
                effects.is_visible = True

    def _summarize(self, functions: list[Function]) -> None:
        position = {each: index for index, each in enumerate(functions)}
        cycles = {each: self._cycles(each, position) for each in functions}
        self._summaries |= {each: Effects() for each in functions}
        is_changing = True
        while is_changing:
            is_changing = False
            for function in functions:
                summary = self._gather(function.instructions())
                summary.add_flags(cycles[function])
                summary.written = {each for each in summary.written if isinstance(each, Argument)}
                is_changing |= summary != self._summaries[function]
                self._summaries[function] = summary

    def _cycles(self, function: Function, position: dict[Function, int]) -> Effects:
        effects = Effects()
        self.add_loops(effects, jumps_back(function))
        for call, callee in defined_callees(function.instructions("call", "invoke")).items():
            if position.get(callee, -1) >= position[function]:
                effects.trusts_base = True
                effects.is_visible |= not self._sources.is_julias(call)
        return effects

    def _gather(self, instructions: list[Instruction]) -> Effects:
        effects = Effects()
        for each in instructions:
            if isinstance(each, Call):
                self._add_call(effects, each)
            elif isinstance(each, Load):
                self._add_load(effects, each)
            elif isinstance(each, Store):
                effects.is_visible |= each.is_volatile and not self._sources.is_julias(each)
                self._add_write(effects, each.pointer, each)
            elif each.opcode in ("atomicrmw", "cmpxchg"):
                self._add_write(effects, each.operands[0], each)
            elif each.has_side_effects:
                effects.is_visible |= not self._sources.is_julias(each)
        return effects

    def _add_check(self, effects: Effects, at: Instruction) -> None:
        effects.trusts_check = True
        effects.may_trap |= not self._sources.is_julias(at)

    def _add_load(self, effects: Effects, load: Load) -> None:
        effects.is_visible |= load.is_volatile and not self._sources.is_julias(load)
        effects.is_visible |= bool(_STREAMS.match(object_name(load.pointer)))
        effects.needs_host |= is_host_constant(load)

    def _add_write(self, effects: Effects, pointer: Value, at: Instruction) -> None:
        for origin in origins(pointer):
            if is_fresh(origin) or isinstance(origin, Argument):
                effects.written.add(origin)
            elif is_host_constant(origin):
                effects.is_visible |= not self._sources.is_julias(at)
            elif isinstance(origin, Constant):
                effects.is_visible |= self._is_address(origin, at)
            elif isinstance(origin, Call) and origin.callee_name in TLS_GETTERS:
                effects.needs_host = True
            elif in_julia_space(origin):
                self._add_object_write(effects, [origin], at)
            elif self._is_objects_data(origin):
                effects.trusts_base = True
                self._add_object_write(effects, [origin], at)
            else:
                effects.is_visible = True

    def _is_address(self, constant: Constant, at: Instruction) -> bool:
        """A user's null may have an offset added, and it is where shared memory starts."""
        if isinstance(constant, Global | ConstantExpr):
            return True
        is_placeholder = isinstance(constant, Undef) or in_julia_space(constant)
        return not (is_placeholder or self._sources.is_julias(at))

    def _add_object_write(self, effects: Effects, objects: list[Value], at: Instruction) -> None:
        """They may be parts of a global, such as an array's elements."""
        effects.writes_objects = True
        if self._sources.is_julias(at):
            return
        for holder in holders(objects):
            if isinstance(holder, Argument) and brings_objects(holder):
                effects.written.add(holder)
            elif isinstance(holder, Global):
                effects.is_visible |= object_name(holder).startswith(_GLOBAL_DATA)

    def _is_objects_data(self, pointer: Value) -> bool:
        """Base also loads pointers from the user's structs, but then has no object at hand."""
        if not isinstance(pointer, Instruction) or not self._sources.is_julias(pointer):
            return False
        function = pointer.function
        return any(map(brings_objects, function.arguments)) or any(
            each.type.address_space == TRACKED for each in function.instructions("call")
        )

    def _add_call(self, effects: Effects, call: Call) -> None:
        callee, arguments = real_callee(call), call.arguments
        name = callee.name if callee else ""
        if callee and not callee.is_declaration:
            summary = self._summaries[callee]
            effects.add_flags(summary)
            if summary.trusts_check and not summary.needs_host:
                self._add_check(effects, call)
            if summary.writes_objects and not summary.needs_host:
                self._add_object_write(effects, arguments, call)
            if callee is call.callee:
                for index, parameter in enumerate(callee.arguments):
                    if parameter in summary.written:
                        self._add_write(effects, arguments[index], call)
            else:
                effects.writes_objects |= bool(summary.written)
        elif name == TRAP:
            self._add_check(effects, call)
        elif name.startswith((*_MEMORY_WRITERS, *WRITE_BARRIERS)):
            self._add_write(effects, arguments[0], call)
        elif name.startswith(_MARKERS):
            effects.needs_host |= name in (ALLOCATE, *HANDLER_ENTRIES)
        elif name.startswith("llvm."):
            effects.is_visible |= call.has_side_effects
        else:
            self._add_foreign_call(effects, call, callee)

    def _add_foreign_call(self, effects: Effects, call: Call, callee: Function | None) -> None:
        effects.needs_host = True
        effects.trusts_check |= not call.has_attribute("nounwind")
        if callee and method_name(callee):
            effects.is_visible |= not is_named_as_builder(callee)
            effects.may_trap = True
            if call.has_attribute("sret", 0):
                self._add_write(effects, call.arguments[0], call)
            return
        if callee and callee.name.removeprefix("i") in DISPATCHERS:
            if not _constructs_base_type(call):
                effects.is_visible |= not self._sources.is_julias(call)
                effects.writes_objects = True
            return
        if callee and _ACTS_ON_PROCESS.fullmatch(callee.name):
            effects.is_visible = True
        elif not (callee and is_runtime(callee)):
            effects.is_visible |= not self._sources.is_written_in_julias(call)
        # Boxing only makes an object.
        if callee and callee.name.startswith(("ijl_box_", "jl_box_")):
            return
        effects.writes_objects = True
        for argument in call.arguments:
            if argument.type.is_pointer and not in_julia_space(argument):
                for origin in origins(argument):
                    if not isinstance(origin, Constant) and not is_host_constant(origin):
                        self._add_write(effects, origin, call)

"""Turn throws into traps, and drop the code that only built their exceptions.

A throw is a call of the runtime's. A method that can only end in one becomes a bare trap, and then
so do its calls. A block is doomed when every path from it traps. Doomed blocks are swept backwards,
so an instruction is judged after all that could use it or read what it wrote. Whatever the kernel's
launcher could see stays, and so does a loop that may not end: `effects.py` tells which is which.
"""

import re

from ....framework import Report
from ....ir import (
    Argument,
    Block,
    Builder,
    Call,
    Function,
    Instruction,
    Load,
    Module,
    Value,
    loops,
)
from ..dialect import (
    ALLOCATE,
    DERIVED,
    LOADED,
    PRESERVE_BEGIN,
    PRESERVE_END,
    TRACKED,
    calls_of,
    calls_to,
)
from ..sources import Sources
from ..symbols import HANDLER_ENTRIES
from .effects import (
    TRAP,
    EffectAnalysis,
    Effects,
    callees_first,
    defined_callees,
    jumps_back,
    real_callee,
)
from .exports import drop_unreached
from .origins import brings_objects, is_fresh, is_host_constant, may_hold_callers_objects, origins
from .undefined_methods import is_named_as_throw

_RUNTIME_THROW = re.compile(
    r"i?jl_((f_)?throw\w*|rethrow\w*|(\w+_)?errorf?|(bounds|type)_error\w+|too_(few|many)_args)"
)
_ARGUMENT_FACTS = ("noundef", "nonnull", "dereferenceable", "dereferenceable_or_null")
_PREAMBLE = (PRESERVE_BEGIN, PRESERVE_END, ALLOCATE)


def _is_trap(instruction: Instruction | None) -> bool:
    return isinstance(instruction, Call) and instruction.callee_name == TRAP


def _never_returns(call: Call) -> bool:
    after = call.next
    return after is not None and (
        call.has_attribute("noreturn") or _is_trap(after) or after.opcode == "unreachable"
    )


def _is_throw(call: Instruction) -> bool:
    if not isinstance(call, Call) or not (callee := real_callee(call)):
        return False
    if not callee.is_declaration:
        return not call.is_terminator and _is_trap(callee.entry.instructions[0])
    is_named = _RUNTIME_THROW.fullmatch(callee.name) or is_named_as_throw(callee)
    return bool(is_named) and _never_returns(call)


class _Sweep:
    def __init__(self, module: Module, sources: Sources, entries: list[Function]) -> None:
        self._trap = module.intrinsic(TRAP, module.type("void ()"))
        self._analysis = EffectAnalysis(sources)
        self._is_given_objects = any(
            brings_objects(each) for entry in entries for each in entry.arguments
        )
        self._ingredients: set[Value] = set()
        """What went into the instructions erased so far."""
        self.traps: list[Call] = []

    def run(self, function: Function) -> None:
        function.remove_unreachable_blocks()
        # Julia may know that a call throws where the callee, compiled for wider types, does not.
        calls = defined_callees(function.instructions("call"))
        self._ingredients.update(call for call in calls if _never_returns(call))
        for call in function.instructions("call"):
            if not call.is_erased and _is_throw(call):
                self._trap_at(call)
        function.remove_unreachable_blocks()
        self._clear_doomed_blocks(function)
        while self._drop_doomed_loop(function):
            self._clear_doomed_blocks(function)
        self._drop_unused_arguments(function)

    def _trap_at(self, first: Instruction) -> None:
        """Replace it, and the rest of its block."""
        block = first.block
        for successor in block.successors:
            successor.remove_predecessor(block)
        rest = block.instructions
        rest = rest[rest.index(first) :]
        builder = Builder.at_end(block).located_at(first)
        for each in reversed(rest):
            if each.is_used:
                each.replace_uses_with(each.type.poison)
            self._erase(each)
        self.traps.append(builder.call(self._trap, []))
        builder.unreachable()

    def _clear_doomed_blocks(self, function: Function) -> None:
        ends = function.instructions("unreachable")
        ready = [end.block for end in ends if _is_trap(end.previous)]
        keeps_code: dict[Block, bool] = {}
        waiting: dict[Block, int] = {}
        while ready:
            block = ready.pop()
            keeps_code[block] = self._clear(block, any(keeps_code[s] for s in block.successors))
            for before in block.predecessors:
                if before not in waiting:
                    waiting[before] = len(before.successors)
                waiting[before] -= 1
                if not waiting[before] and before.terminator.opcode in ("br", "switch"):
                    ready.append(before)
        function.remove_unreachable_blocks()

    def _clear(self, block: Block, code_follows: bool) -> bool:
        """Whether anything is left to run between the block's start and the trap."""
        if block.successors and not code_follows:
            self._trap_at(block.terminator)
        for each in reversed(block.instructions[: -1 if block.successors else -2]):
            if each.is_used or not self._is_needless(each, code_follows):
                code_follows = True
            else:
                self._erase(each)
        return code_follows

    def _drop_doomed_loop(self, function: Function) -> bool:
        """A loop of Base's that was inlined to build a message."""
        for loop in reversed(loops(function)):
            exits = [to for _, to in loop.exit_edges]
            if not exits or not all(_is_trap(each.instructions[0]) for each in exits):
                continue
            code = loop.instructions()
            effects = self._analysis.of(code)
            self._analysis.add_loops(
                effects, (each for each in jumps_back(function) if each in loop)
            )
            if self._is_invisible(effects, code) and self._only_serves_exception(effects, code):
                for each in code:
                    self._note_ingredients(each)
                self._trap_at(loop.header.insertion_point)
                function.remove_unreachable_blocks()
                return True
        return False

    def _is_needless(self, unused: Instruction, code_follows: bool) -> bool:
        if unused.is_eh_pad:
            return False
        if not unused.has_side_effects or (isinstance(unused, Load) and not unused.is_volatile):
            return True
        if isinstance(unused, Call) and unused.callee_name in _PREAMBLE:
            return True
        effects = self._analysis.of([unused])
        if code_follows and (_may_skip(effects) or _may_write_for_others(unused, effects)):
            return False
        code = [unused]
        return self._is_invisible(effects, code) and self._only_serves_exception(effects, code)

    def _is_invisible(self, effects: Effects, code: list[Instruction]) -> bool:
        # Code that a device can run needs no trust.
        if effects.is_visible or (effects.trusts_base and not effects.needs_host):
            return False
        # A result's place is read only after a return.
        if any(isinstance(each, Argument) and not _is_for_result(each) for each in effects.written):
            return False
        if not self._is_given_objects:
            return True
        if effects.writes_objects:
            return not any(map(may_hold_callers_objects, code))
        return not any(map(_may_be_published, effects.written))

    def _only_serves_exception(self, effects: Effects, code: list[Instruction]) -> bool:
        """`println(x)` before a throw is no part of it, so it is left to be refused."""
        if not (effects.needs_host and (effects.writes_objects or effects.trusts_check)):
            return True
        objects = (
            origin
            for each in code
            for value in each.operands
            if value.type.address_space in (TRACKED, LOADED)
            for origin in origins(value)
        )
        return not self._ingredients.isdisjoint([*code, *effects.written, *objects])

    def _drop_unused_arguments(self, function: Function) -> None:
        """A message that went only into the throw is then unused in the callers too."""
        if not function.is_internal or not function.has_attribute("noreturn"):
            return
        for parameter in function.arguments:
            if parameter.is_used or function.has_attribute("byval", parameter.index):
                continue
            for call in calls_of(function):
                self._note_ingredients(call)
                call.set_operand(parameter.index, parameter.type.zero)
            holders: list[Function | Call] = [function, *calls_of(function)]
            for holder in holders:
                for fact in _ARGUMENT_FACTS:
                    holder.remove_attribute(fact, parameter.index)

    def _note_ingredients(self, instruction: Instruction) -> None:
        for operand in instruction.operands:
            self._ingredients.update(
                each
                for each in origins(operand)
                if isinstance(each, Instruction)
                and not is_host_constant(each)
                and (each.type.is_pointer or isinstance(each, Call))
            )

    def _erase(self, instruction: Instruction) -> None:
        self._note_ingredients(instruction)
        instruction.erase()


def _may_skip(effects: Effects) -> bool:
    """What follows, by trapping. Base's printing is trusted not to."""
    return effects.may_trap or (effects.trusts_check and not effects.needs_host)


def _may_write_for_others(instruction: Instruction, effects: Effects) -> bool:
    """To memory that later code could read."""
    reached = [*effects.written]
    if effects.writes_objects:
        if not isinstance(instruction, Call):
            return True
        for value in instruction.arguments:
            # A struct that is passed by reference is immutable, and its objects come beside it.
            if value.type.is_aggregate or value.type.address_space not in (None, DERIVED):
                reached += (each for each in origins(value) if not isinstance(each, Function))
    return not all(
        is_host_constant(each) or (is_fresh(each) and each.users == [instruction])
        for each in reached
    )


def _is_for_result(parameter: Argument) -> bool:
    return parameter.function.has_attribute("sret", parameter.index) and (
        parameter.function.is_internal
    )


def _may_be_published(memory: Value) -> bool:
    """Whether a fresh object may have been stored where the caller finds it."""
    if not isinstance(memory, Call):
        return False
    views: list[Value] = [memory]
    for view in views:
        for user, index in view.uses:
            assert isinstance(user, Instruction)
            if user.opcode in ("getelementptr", "addrspacecast", "bitcast"):
                views.append(user)
            elif isinstance(user, Call) and user.callee_name.startswith(("llvm.", "julia.write")):
                continue
            elif user.opcode != "load" and (user.opcode, index) != ("store", 1):
                return may_hold_callers_objects(memory)
    return False


def trap_throws(module: Module, entries: list[Function], report: Report) -> None:
    defined = [each for each in module.functions if not each.is_declaration]
    throws = [each for function in defined for each in function.instructions("call")]
    throws = [each for each in throws if _is_throw(each)]
    if not throws:
        return
    sources = Sources(module)
    # Base's printing has a `try` of its own. It goes with the message, or is refused later.
    handlers = (each for each in calls_to(module, *HANDLER_ENTRIES) if not sources.is_julias(each))
    if handler := next(handlers, None):
        for throw in throws:
            reason = f"not made a trap: {handler.function.name} has a try that may catch it"
            report.missed(throw, "MayBeCaught", reason)
        return
    sweep = _Sweep(module, sources, entries)
    for function in callees_first(defined):
        sweep.run(function)
    drop_unreached(module)
    traps = {each for each in sweep.traps if not each.is_erased}
    for function in module.functions:
        for trap in filter(traps.__contains__, function.instructions("call")):
            report.passed(trap, "ThrowTrapped", "traps instead of throwing")

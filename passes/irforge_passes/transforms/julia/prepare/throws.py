"""Turn throws into traps, and drop the code that only built their exceptions.

A block is doomed when every path from it traps. Doomed blocks are swept backwards, so an
instruction is judged after all that could use it or read what it wrote. Whatever could be seen from
outside stays: stores to others' memory, and calls of C functions, of linked-in methods and of
methods that are not known to build a message or an exception.
"""

import re

from ....framework import Report
from ....ir import Alloca, Block, Builder, Call, Function, Instruction, Load, Module, Store, Value
from ..dialect import (
    ALLOCATE,
    GC_LOADED,
    POINTER_FROM_OBJREF,
    PRESERVE_BEGIN,
    PRESERVE_END,
    TYPEOF,
    WRITE_BARRIERS,
    calls_to,
)
from ..symbols import DISPATCHERS, HANDLER_ENTRIES, is_runtime, method_name

_RUNTIME_THROW = re.compile(
    r"i?jl_((f_)?throw\w*|rethrow\w*|(\w+_)?errorf?|(bounds|type)_error\w+|too_(few|many)_args)"
)
_THROWING_METHOD = re.compile(r"[_#]*throw.*|error(_.*)?|.*domain_error")
_DESCRIBING_METHOD = re.compile(r"#?_?(print_to_|assert_to|dims2)?string(#\d+)?|repr|summary")
# A user's type is spelled with its module, and its constructor may do anything.
_BASE_CONSTRUCTOR = re.compile(r"\(::Type\{(Base\.|Core\.|\w+[{}])")
_BASE_TYPES = ("+Core.", "+Main.Base.", "+Base.")
_BOOKKEEPING = {ALLOCATE, GC_LOADED, POINTER_FROM_OBJREF, PRESERVE_BEGIN, TYPEOF}
_MEMORY_WRITERS = ("llvm.memcpy.", "llvm.memmove.", "llvm.memset.")
_BOXED_CALLS = ("julia.call", "julia.call2")


def _real_callee(call: Call) -> Function | None:
    target = call.arguments[0] if call.callee_name in _BOXED_CALLS else call.target
    return target if isinstance(target, Function) else None


def _is_trap(instruction: Instruction | None) -> bool:
    return isinstance(instruction, Call) and instruction.callee_name == "llvm.trap"


def _never_returns(call: Call) -> bool:
    after = call.next
    return after is not None and (
        call.has_attribute("noreturn") or _is_trap(after) or after.opcode == "unreachable"
    )


def _throws(module: Module) -> list[Call]:
    return [
        call
        for function in module.functions
        if function.is_declaration
        and (
            _RUNTIME_THROW.fullmatch(function.name)
            or _THROWING_METHOD.fullmatch(method_name(function) or "")
        )
        for call in dict.fromkeys(function.users)
        if isinstance(call, Call) and _real_callee(call) is function and _never_returns(call)
    ]


def _is_private(pointer: Value) -> bool:
    base = pointer.underlying_object
    return isinstance(base, Alloca) or (isinstance(base, Call) and base.callee_name == ALLOCATE)


def _writes_private_memory(instruction: Instruction) -> bool:
    if instruction.is_volatile:
        return False
    if isinstance(instruction, Store):
        return _is_private(instruction.pointer)
    return (
        isinstance(instruction, Call)
        and instruction.callee_name.startswith((*_MEMORY_WRITERS, *WRITE_BARRIERS))
        and _is_private(instruction.arguments[0])
    )


def _dispatches_to_type(call: Call) -> bool:
    """Whether the function called is one of Julia's own types, such as `AssertionError`."""
    skipped = _BOXED_CALLS.index(call.callee_name) + 1 if call.callee_name in _BOXED_CALLS else 0
    for operand in call.arguments[skipped : skipped + 1]:
        function = operand.underlying_object
        return isinstance(function, Load) and function.pointer.name.startswith(_BASE_TYPES)
    return False


def _only_describes(call: Call) -> bool:
    callee = _real_callee(call)
    if not callee or not callee.is_declaration:
        return False
    if callee.name.removeprefix("i") in DISPATCHERS:
        return _dispatches_to_type(call)
    name = method_name(callee) or ""
    if name[:1].isupper():  # Older Julia gives no signature to tell a type from a function.
        signature = callee.attribute("julia.fsig")
        return not signature or bool(_BASE_CONSTRUCTOR.match(signature))
    return is_runtime(callee) or bool(_DESCRIBING_METHOD.fullmatch(name))


class _Sweep:
    def __init__(self, module: Module) -> None:
        self._trap = module.intrinsic("llvm.trap", module.type("void ()"))
        self._ingredients: set[Value] = set()
        """What went into the instructions erased so far."""

    def trap_at(self, first: Instruction) -> None:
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
        builder.call(self._trap, [])
        builder.unreachable()

    def clear_doomed_blocks(self, function: Function) -> None:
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
            self.trap_at(block.terminator)
        for each in reversed(block.instructions[: -1 if block.successors else -2]):
            if each.is_used or not self._is_needless(each, code_follows):
                code_follows = True
            else:
                self._erase(each)
        return code_follows

    def _is_needless(self, unused: Instruction, code_follows: bool) -> bool:
        if unused.is_eh_pad:
            return False
        if not unused.has_side_effects or (isinstance(unused, Load) and not unused.is_volatile):
            return True
        if isinstance(unused, Call) and unused.callee_name in (*_BOOKKEEPING, PRESERVE_END):
            return True
        if code_follows:
            return False
        if isinstance(unused, Call) and _only_describes(unused):
            result = unused.arguments[0] if unused.has_attribute("sret", 0) else unused
            return result.underlying_object in self._ingredients
        return _writes_private_memory(unused)

    def _erase(self, instruction: Instruction) -> None:
        self._ingredients.update(each.underlying_object for each in instruction.operands)
        instruction.erase()


def trap_throws(module: Module, report: Report) -> None:
    throws = _throws(module)
    if not throws:
        return
    if handlers := calls_to(module, *HANDLER_ENTRIES):
        for throw in throws:
            reason = f"not made a trap: {handlers[0].function.name} has a try that may catch it"
            report.missed(throw, "MayBeCaught", reason)
        return
    sweep = _Sweep(module)
    functions = dict.fromkeys(throw.function for throw in throws)
    for throw in throws:
        if not throw.is_erased:
            report.passed(throw, "ThrowTrapped", "traps instead of throwing")
            sweep.trap_at(throw)
    for function in functions:
        function.remove_unreachable_blocks()
        sweep.clear_doomed_blocks(function)

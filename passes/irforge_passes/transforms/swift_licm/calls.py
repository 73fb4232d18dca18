"""Calls whose meaning is known beyond their attributes."""

from ...ir import Call, InlineAsm, Instruction, Module, called_name

_LIFETIME_MARKERS = ("__swift_fixLifetime", "swift_fixLifetime")
_RETAINS = ("swift_retain", "swift_retain_n", "swift_nonatomic_retain", "swift_nonatomic_retain_n")
_OTHER_RETAINS = tuple(
    f"swift_{atomicity}{kind}Retain{count}"
    for atomicity in ("", "nonatomic_")
    for kind in ("bridgeObject", "unknownObject")
    for count in ("", "_n")
)
"""Their object may be Objective-C's, or behind a tagged pointer."""
_ARRAY_QUERIES = ("array.get_count", "array.get_capacity")
_TRAPS = ("llvm.trap", "llvm.ubsantrap")
SCOPE_DECLARATION = "llvm.experimental.noalias.scope.decl"
_HINTS = ("llvm.assume", "llvm.pseudoprobe", SCOPE_DECLARATION)


def _calls_runtime(call: Instruction, names: tuple[str, ...]) -> bool:
    """A function of that name that does work of its own is not the runtime's."""
    if not (isinstance(call, Call) and called_name(call) in names and (callee := call.callee)):
        return False
    is_opaque = callee.is_declaration or callee.entry.insertion_point.opcode == "ret"
    return is_opaque and bool(call.arguments) and not call.bundles


def is_lifetime_marker(instruction: Instruction) -> bool:
    return _calls_runtime(instruction, _LIFETIME_MARKERS) and instruction.type.is_void


def has_lifetime_markers(module: Module) -> bool:
    return any(map(module.function, _LIFETIME_MARKERS))


def is_retain(instruction: Instruction, high_level: bool) -> bool:
    names = _RETAINS + _OTHER_RETAINS if high_level else _RETAINS
    return _calls_runtime(instruction, names) and instruction.operands[0].type.is_pointer


def is_array_query(instruction: Instruction) -> bool:
    return (
        isinstance(instruction, Call)
        and not instruction.is_terminator
        and instruction.attribute("irforge.semantics") in _ARRAY_QUERIES
    )


def is_inert(instruction: Instruction, high_level: bool) -> bool:
    """It returns and has no effect at run time, whatever LLVM assumes of it."""
    return isinstance(instruction, Call) and (
        called_name(instruction) in _HINTS
        or is_lifetime_marker(instruction)
        or (high_level and is_array_query(instruction))
    )


def is_speculatable(instruction: Instruction, at: Instruction) -> bool:
    return instruction.is_speculatable(at) or called_name(instruction).startswith("llvm.expect.")


def never_returns(instruction: Instruction) -> bool:
    return isinstance(instruction, Call) and instruction.has_attribute("noreturn")


def is_convergent(instruction: Instruction) -> bool:
    return isinstance(instruction, Call) and instruction.has_attribute("convergent")


def is_part_of_trap(instruction: Instruction) -> bool:
    """Swift puts empty assembly before each trap, so that traps are not merged."""
    if isinstance(instruction, Call) and isinstance(target := instruction.target, InlineAsm):
        return not target.text
    return called_name(instruction) in _TRAPS


def can_copy(instruction: Instruction) -> bool:
    if isinstance(instruction, Call) and (
        instruction.is_must_tail
        or is_convergent(instruction)
        or instruction.has_attribute("noduplicate")
    ):
        return False
    fixed = ("indirectbr", "callbr", "catchret", "cleanupret")
    return instruction.opcode not in fixed and not instruction.type.is_token

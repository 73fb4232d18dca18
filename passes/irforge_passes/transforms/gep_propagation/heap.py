"""What the pass and its checker agree on: which values are references, and which derive from one.

A value is derived if it changes when an object moves and yet is no base: a GEP of a reference, a
cast of one to an integer or another address space, and anything computed from those.
Comparisons, memory accesses and ordinary calls consume an address without passing it on.
"""

from dataclasses import dataclass

from ...framework import option
from ...ir import (
    Call,
    Cast,
    Constant,
    ConstantExpr,
    Function,
    Gep,
    Global,
    Instruction,
    Module,
    Type,
    Value,
)

_OPERATORS = (
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor fneg fadd fsub fmul fdiv frem"
)
ARITHMETIC = frozenset(_OPERATORS.split())
_REPACKING = "extractelement insertelement shufflevector extractvalue insertvalue"
SELECTORS = frozenset(("phi", "select", "freeze"))
"""Each picks one of several values, and could pick another if it ran again."""
FORWARDING = SELECTORS | frozenset(_REPACKING.split())
_COMPUTING = FORWARDING | ARITHMETIC
_ESCAPES = ("ptrtoint", "ptrtoaddr", "addrspacecast")
_OFFSETTING = ("llvm.ptrmask.", "llvm.preserve.")
_RETURNING = ("llvm.launder.invariant.group.", "llvm.ptr.annotation.", "llvm.annotation.")
_PASSING_THROUGH = ("llvm.masked.load.", "llvm.masked.gather.", "llvm.masked.expandload.")
_INSPECTING = ("llvm.is.constant.", "llvm.objectsize.")
_COLLECTOR_BUNDLES = ("deopt", "gc-live")


@dataclass(frozen=True)
class HeapOptions:
    address_space: int = option(
        271, "The address space of pointers that the collector manages.", maximum=2**24 - 1
    )
    gc: str = option("ark", "Work only on functions whose `gc` attribute has this value.")

    def covers(self, function: Function) -> bool:
        return function.gc == self.gc and function.name != "gc.safepoint_poll"


class Heap:
    def __init__(self, module: Module, address_space: int) -> None:
        self.module = module
        self.reference = module.type(f"ptr addrspace({address_space})")
        self.offset = self.reference.index_type
        self.bits = self.reference.bits

    def _is_references(self, type: Type) -> bool:
        return type is self.reference or (type.is_vector and type.parts[0] is self.reference)

    def starts_derivation(self, instruction: Instruction) -> bool:
        if isinstance(instruction, Gep):
            return self._is_references(instruction.type)
        if isinstance(instruction, Cast):
            return instruction.opcode in _ESCAPES and self._is_references(instruction.source.type)
        return (
            isinstance(instruction, Call)
            and instruction.callee_name.startswith(_OFFSETTING)
            and self._is_references(instruction.type)
        )

    def is_derived_constant(self, value: Value) -> bool:
        """A constant GEP of references, or a vector or aggregate that holds one."""
        if not isinstance(value, Constant) or isinstance(value, Global):
            return False
        if isinstance(value, ConstantExpr):
            return value.opcode == "getelementptr" and self._is_references(value.type)
        return any(map(self.is_derived_constant, value.operands))


def passes_on(user: Instruction, operand: int) -> bool:
    """Whether the instruction's result is derived if that operand is."""
    if isinstance(user, Call):
        return _is_computation(user) and _is_repeatable(user)
    opcode = user.opcode
    if opcode == "select":
        return operand > 0
    return opcode in _COMPUTING or isinstance(user, Gep | Cast)


def _is_computation(call: Call) -> bool:
    """An intrinsic whose result depends on the bits of its arguments, and on nothing else."""
    name = call.callee_name
    return (
        name.startswith("llvm.")
        and not (name.startswith(_INSPECTING) or call.may_read or call.may_write)
        and not (call.type.is_void or call.type.is_token)
    )


def _is_repeatable(call: Call) -> bool:
    return not (call.is_terminator or call.has_side_effects or call.has_attribute("convergent"))


def hands_back(call: Call, argument: int) -> bool:
    """Whether a call that cannot be repeated gives that argument as a result that is used."""
    if not call.is_used:
        return False
    if _is_computation(call):
        return not _is_repeatable(call)
    if call.callee_name.startswith(_PASSING_THROUGH):
        return argument == len(call.arguments) - 1
    return call.has_attribute("returned", argument) or (
        not argument and call.callee_name.startswith(_RETURNING)
    )


def recorded_values(call: Call) -> list[tuple[str, Value]]:
    """What the collector and the deoptimizer read during the call, with each bundle's name."""
    return [
        (tag, value)
        for tag, values in call.bundles
        if tag in _COLLECTOR_BUNDLES
        for value in values
    ]


def describe(instruction: Instruction) -> str:
    """For a refusal, which may take its time."""
    return f"`{' '.join(str(instruction).split()).partition(', !')[0][:200]}`"

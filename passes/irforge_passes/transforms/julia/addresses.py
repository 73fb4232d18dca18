"""Which operands are addresses that an instruction accesses, and rebuilding them elsewhere."""

from ...ir import Builder, Call, Gep, Instruction, Value


def address_operands(instruction: Instruction) -> tuple[int, ...]:
    if not isinstance(instruction, Call):
        opcode = instruction.opcode
        return (
            (1,)
            if opcode == "store"
            else (0,)
            if opcode in ("load", "atomicrmw", "cmpxchg")
            else ()
        )
    name = instruction.callee_name
    if name.startswith(("llvm.memcpy.", "llvm.memmove.")):
        return (0, 1)
    return (0,) if name.startswith("llvm.memset.") else ()


def rebased(gep: Gep, base: Value) -> Gep:
    """The same offset from a base that may be in another address space."""
    return Builder.before(gep).gep(gep.source_type, base, gep.indices, gep.is_inbounds, gep.name)

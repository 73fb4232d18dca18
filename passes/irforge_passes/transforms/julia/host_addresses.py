"""Refuse code that relies on what lies at an address of the Julia process.

An address is followed through arithmetic, calls, tables and stack slots. It cannot be followed
through other memory, so an object that holds data may not be stored there. Types, symbols and
plain numbers may: they are stored to be compared.
"""

from collections.abc import Iterator

from ...framework import RefusedError
from ...ir import (
    Alloca,
    Call,
    Compare,
    ConstantExpr,
    ConstantInt,
    Global,
    GlobalVariable,
    Instruction,
    Load,
    Module,
    Store,
    Value,
)
from .dialect import calls_of

_TAGS = ("+", "jl_sym#")
# Outside this range lie Julia's small tags and sentinels such as -1.
_PROCESS_MEMORY = range(1 << 16, 1 << 56)
_POINTER_STEPS = ("getelementptr", "addrspacecast", "phi", "select")


def _dereferences(user: Value, index: int) -> bool:
    if isinstance(user, Call):
        if user.callee_name.startswith("llvm."):
            return user.callee_name.startswith(("llvm.mem", "llvm.masked."))
        callee = user.callee
        return not callee or callee.is_declaration or index >= len(callee.arguments)
    if isinstance(user, Store):
        return index == 1
    accesses = ("load", "atomicrmw", "cmpxchg")
    return isinstance(user, Instruction) and user.opcode in accesses and index == 0


def _accesses(base: Value) -> Iterator[tuple[Value, int]]:
    """The uses of every pointer that is derived from it."""
    pointers, seen = [base], {base}
    for pointer in pointers:
        for user, index in pointer.uses:
            if not (isinstance(user, Instruction | ConstantExpr) and user.opcode in _POINTER_STEPS):
                yield user, index
            elif user not in seen:
                seen.add(user)
                pointers.append(user)


def _is_other_field(load: Load, store: Store) -> bool:
    key, offset = load.pointer.split_address(load)
    stored_key, stored_offset = store.pointer.split_address(store)
    distance = offset - stored_offset
    overlaps = -load.access_type.store_size < distance < store.access_type.store_size
    return key == stored_key and not overlaps


def _readers(store: Store) -> Iterator[Load]:
    slot = store.pointer.underlying_object
    if isinstance(slot, Alloca):
        for user, _ in _accesses(slot):
            if isinstance(user, Load) and not _is_other_field(user, store):
                is_number = user.type.is_integer or user.type.is_float
                if not is_number or user.pointer is store.pointer:
                    yield user


def _is_read_only_by_loads(memory: Value) -> bool:
    return all(
        isinstance(user, Load)
        or (isinstance(user, Store) and index == 1)
        or (isinstance(user, Call) and index == 0 and user.callee_name.startswith("llvm.mem"))
        or (isinstance(user, Call) and user.callee_name.startswith("llvm.lifetime."))
        for user, index in _accesses(memory)
    )


def _loses_track(user: Value) -> bool:
    if isinstance(user, Store):
        slot = user.pointer.underlying_object
        return not isinstance(slot, Alloca) or not _is_read_only_by_loads(slot)
    if isinstance(user, GlobalVariable):
        return not user.name.startswith("llvm.") and not _is_read_only_by_loads(user)
    return isinstance(user, Instruction) and user.opcode in ("atomicrmw", "cmpxchg")


def _carriers(user: Value, index: int) -> Iterator[Value]:
    """The values that may hold an address, given that this operand does."""
    if isinstance(user, GlobalVariable):
        yield from (each for each, _ in _accesses(user) if isinstance(each, Load))
    elif isinstance(user, Store):
        yield from _readers(user)
    elif isinstance(user, Call) and user.callee and not user.callee.is_declaration:
        yield user.callee.arguments[index]
    elif isinstance(user, Instruction) and user.opcode == "ret":
        yield from calls_of(user.function)
    elif not isinstance(user, Compare):
        yield user


def _literals(module: Module) -> Iterator[tuple[Value, int]]:
    """Addresses with no name: a `const` pointer, or any object in older Julia."""
    pending = [
        operand
        for function in module.functions
        for each in function.instructions(
            "load", "store", "atomicrmw", "cmpxchg", "call", "ret", "getelementptr", "phi", "select"
        )
        for operand in each.operands
        if isinstance(operand, ConstantExpr)
    ]
    for constant in pending:
        match constant.operands:
            case [ConstantInt() as number] if constant.type.address_space == 0:
                if number.unsigned in _PROCESS_MEMORY:
                    yield constant, number.unsigned
            case operands:
                pending += (each for each in operands if isinstance(each, ConstantExpr))


def _check(start: Value, what: str, holds_data: bool, seen: set[Value]) -> None:
    pending = [start]
    while pending:
        for user, index in pending.pop().uses:
            is_access = isinstance(user, Instruction) and _dereferences(user, index)
            if is_access or (holds_data and _loses_track(user)):
                use = "access to" if is_access else "stored reference to"
                reason = f"{use} {what} in the Julia process that made the module"
                at = user if isinstance(user, Instruction) else None
                raise RefusedError(f"{reason}; pass its contents as an argument", at)
            for carrier in _carriers(user, index):
                if carrier not in seen:
                    seen.add(carrier)
                    pending.append(carrier)


def check_addresses(module: Module, objects: list[Global]) -> None:
    seen: set[Value] = set()
    # Data first, since what has passed the stricter check needs no other.
    for each in sorted(objects, key=lambda each: each.name.startswith(_TAGS)):
        what = f"{each.name.removesuffix('.jit')}, an object"
        _check(each, what, not each.name.startswith(_TAGS), seen)
    for constant, number in dict(_literals(module)).items():
        _check(constant, f"{number:#x}, an address", False, seen)

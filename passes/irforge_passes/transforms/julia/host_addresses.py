"""Find code that relies on what lies at an address of the Julia process.

An address is followed through arithmetic, calls, the stack, the heap and variables. It may be
compared, as types and symbols are, but never accessed. An object that holds data may not leave the
module either, since whoever gets it would look inside.

`IRForge.compile` gives made-up addresses, so that its requests are the same in every process. One
of those means nothing to the caller: it may not leave, or be compared with what comes from outside.
"""

from collections.abc import Iterator

from ...ir import (
    Call,
    Compare,
    Constant,
    ConstantExpr,
    ConstantInt,
    Global,
    GlobalVariable,
    Instruction,
    Linkage,
    Module,
    Value,
)
from .addresses import address_operands
from .faults import Fault, Kind
from .points_to import OUTSIDE, PointsTo, Targets, is_foreign
from .symbols import references

_TAGS = ("+", "jl_sym#")
# Outside this range lie Julia's small tags and sentinels such as -1.
_PROCESS_MEMORY = range(1 << 16, 1 << 56)
# The optimizer may store an address as a plain number. Where Linux puts the heap and mappings, a
# number is taken for one.
_LIKELY_ADDRESSES = range(0x5500 << 32, 1 << 47)
_STAND_INS = range(1 << 40, 1 << 41)


def is_named_object(value: Value) -> bool:
    return isinstance(value, Global) and ".jit" in value.name and not value.is_declaration


def _address(constant: Value) -> int | None:
    """Of an object with a name, of a `const` pointer, or of any object in older Julia."""
    if isinstance(constant, ConstantInt):
        return constant.unsigned if constant.unsigned in _LIKELY_ADDRESSES else None
    if is_named_object(constant) and not isinstance(constant, GlobalVariable):
        return next(filter(None, map(_address, constant.operands)), _PROCESS_MEMORY.start)
    if isinstance(constant, ConstantExpr) and constant.type.address_space == 0:
        match constant.operands:
            case [ConstantInt() as number] if number.unsigned in _PROCESS_MEMORY:
                return number.unsigned
    return None


def _is_host(constant: Value) -> bool:
    return _address(constant) is not None


def _is_stand_in(host: Value) -> bool:
    return is_named_object(host) and (_address(host) or 0) in _STAND_INS


def _must_stay_inside(host: Value) -> bool:
    return _is_stand_in(host) or (is_named_object(host) and not host.name.startswith(_TAGS))


def keep_addresses_symbolic(module: Module) -> None:
    """Or LLVM folds arithmetic on an object's address into a number that is no longer traced.

    A tag stays foldable, since that resolves `typeof`.
    """
    for alias in filter(is_named_object, module.aliases):
        if not alias.name.startswith(_TAGS):
            alias.linkage = Linkage.LINKONCE


def _hosts(targets: Targets) -> list[Value]:
    return [each for each in targets if isinstance(each, Constant) and _is_host(each)]


def _fault(use: str, host: Value, at: Instruction | None) -> Fault:
    name = host.name.removesuffix(".jit")
    what = f"{name}, an object" if name else f"{_address(host):#x}, an address"
    reason = f"{use} {what} in the Julia process that made the module"
    return Fault(Kind.HOST_ADDRESS, f"{reason}; pass its contents as an argument", at)


def _accessed(each: Instruction) -> list[Value]:
    if not isinstance(each, Call):
        return [each.operands[index] for index in address_operands(each)]
    if is_foreign(each):
        # A number that only looks like an address is no business of ours.
        return [value for value in each.operands if not isinstance(value, ConstantInt)]
    if each.callee and not each.callee.is_declaration:
        return each.arguments[len(each.callee.arguments) :]
    if not (each.may_read or each.may_write):
        return []
    stored = each.callee_name.startswith(("llvm.masked.store.", "llvm.masked.scatter."))
    return [
        value
        for value in each.arguments[stored:]
        if any(type.is_pointer for type in (value.type, *value.type.parts))
    ]


def _instruction_faults(each: Instruction, analysis: PointsTo) -> Iterator[Fault]:
    for pointer in _accessed(each):
        yield from (_fault("access to", host, each) for host in _hosts(analysis.of(pointer)))
    if isinstance(each, Compare):
        left, right = map(analysis.of, each.operands)
        for one, other in ((left, right), (right, left)):
            if OUTSIDE in other or any(not is_named_object(host) for host in _hosts(other)):
                for host in filter(_is_stand_in, _hosts(one)):
                    yield _fault("comparison of the caller's data with", host, each)
    elif each.opcode == "ret" and each.function in analysis.entries:
        for value in each.operands:
            for host in filter(_is_stand_in, _hosts(analysis.of(value))):
                yield _fault("return of", host, each)


def _mentions_host(module: Module) -> bool:
    code = (each for function in module.functions for each in function.instructions())
    pending = [operand for each in (*code, *module.variables) for operand in each.operands]
    constants: list[Value] = [each for each in dict.fromkeys(pending) if isinstance(each, Constant)]
    for each in constants:
        if _is_host(each):
            return True
        constants += () if isinstance(each, Global) else each.operands
    return False


def address_faults(module: Module) -> Iterator[Fault]:
    if not _mentions_host(module):
        return
    analysis = PointsTo(module, _is_host)
    for each in analysis.code:
        yield from _instruction_faults(each, analysis)
    for at, into, what in analysis.writes:
        if any(base in analysis.escaped for base in into):
            for host in filter(_must_stay_inside, _hosts(what)):
                yield _fault("stored reference to", host, at)
    for variable in module.variables:
        if variable.initializer and variable in analysis.escaped:
            uses = (each for each in references(variable) if isinstance(each, Instruction))
            for host in filter(_must_stay_inside, _hosts(analysis.of(variable.initializer))):
                yield _fault("stored reference to", host, next(uses, None))

"""Where a pointer comes from, in Julia's unoptimized IR."""

from collections.abc import Iterable, Iterator

from ....ir import Alloca, Argument, Call, ConstantExpr, Instruction, Load, Store, Value
from ..dialect import ALLOCATE, DERIVED, GC_LOADED, POINTER_FROM_OBJREF, TRACKED, in_julia_space
from ..symbols import is_host_object

_FIRST_OPERAND = ("getelementptr", "addrspacecast", "bitcast", "extractvalue", "freeze")
_ARITHMETIC = ("add", "sub", "and", "or")


def _computed_from(number: Value) -> list[Value]:
    """The pointers that went into it."""
    steps = [number]
    for each in steps:
        if isinstance(each, Instruction) and each.opcode in _ARITHMETIC:
            steps += (operand for operand in each.operands if operand not in steps)
    casts = [each for each in steps if isinstance(each, Instruction) and each.opcode == "ptrtoint"]
    return [each.operands[0] for each in casts]


def _steps_back(pointer: Value) -> list[Value]:
    if isinstance(pointer, Call):
        is_view = pointer.callee_name in (GC_LOADED, POINTER_FROM_OBJREF)
        return pointer.arguments[:1] if is_view else []
    if not isinstance(pointer, Instruction | ConstantExpr):
        return []
    operands = pointer.operands
    match pointer.opcode:
        case "phi" | "insertvalue":
            return operands
        case "select":
            return operands[1:]
        case "inttoptr":
            # With two pointers in a sum, either could be the offset of a third that is a number.
            return found if len(found := _computed_from(operands[0])) == 1 else []
    return operands[:1] if pointer.opcode in _FIRST_OPERAND else []


def origins(pointer: Value) -> Iterator[Value]:
    """All that it may be derived from. For an array's data, that is the owner."""
    found, seen = [pointer], {pointer}
    for each in found:
        steps = _steps_back(each)
        if not steps:
            yield each
        found += (step for step in steps if step not in seen)
        seen.update(steps)


def _stored_in(memory: Value) -> Iterator[Value]:
    views = [memory]
    for view in views:
        for user, index in view.uses:
            if isinstance(user, Store) and index == 1:
                yield user.value
            elif isinstance(user, Instruction) and user.opcode in _FIRST_OPERAND:
                views.append(user)


def holders(values: Iterable[Value]) -> Iterator[Value]:
    """The parameters and constants through which the code may have come by these objects."""
    found = list(values)
    seen = set(found)
    for value in found:
        for origin in origins(value):
            if is_fresh(origin):
                steps = [each for each in _stored_in(origin) if in_julia_space(each)]
            elif isinstance(origin, Load):
                steps = [origin.pointer]
            elif isinstance(origin, Call):
                steps = [each for each in origin.arguments if each.type.is_pointer]
            else:
                yield origin
                continue
            found += (step for step in steps if step not in seen)
            seen.update(steps)


def is_fresh(origin: Value) -> bool:
    return isinstance(origin, Alloca) or (
        isinstance(origin, Call) and origin.callee_name == ALLOCATE
    )


def is_host_constant(origin: Value) -> bool:
    if isinstance(origin, Load):
        return any(map(is_host_object, origins(origin.pointer)))
    return is_host_object(origin)


def brings_objects(parameter: Argument) -> bool:
    """It is a Julia object, or an array of them. A struct's objects are passed beside it."""
    if parameter.type.address_space == DERIVED:
        return False
    if in_julia_space(parameter) or any(
        each.address_space == TRACKED for each in parameter.type.parts
    ):
        return True
    pointers: list[Value] = [parameter]
    for pointer in pointers:
        for user in pointer.users:
            if isinstance(user, Load) and user.type.address_space == TRACKED:
                return True
            if isinstance(user, Instruction) and user.opcode in _FIRST_OPERAND:
                pointers.append(user)
    return False


def may_hold_callers_objects(start: Value) -> bool:
    """Whether any chain of loads, stores and calls links it with an object of the caller's."""
    linked, seen = [start], {start}
    for each in linked:
        if isinstance(each, Argument):
            if brings_objects(each):
                return True
            continue
        if not isinstance(each, Instruction) or is_host_constant(each):
            continue
        neighbours = [*each.users, *([] if is_fresh(each) else each.operands)]
        for other in neighbours:
            type = other.type
            if other not in seen and (type.is_pointer or type.is_aggregate or type.is_void):
                seen.add(other)
                linked.append(other)
    return False

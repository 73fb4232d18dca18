"""Check that no derived value can be live across a safepoint.

It shares only `heap`'s definitions with the pass. One sweep is enough, with no fixpoint: a value
can come round a loop only through a phi, and a phi of a derived value is itself a fault.
"""

from typing import NoReturn, cast

from ...framework import RefusedError, Report, function_pass
from ...ir import Block, Call, Cast, Function, Gep, Instruction, Phi, Select, Value
from .heap import (
    FORWARDING,
    Heap,
    HeapOptions,
    describe,
    hands_back,
    passes_on,
    recorded_values,
)


@function_pass("verify-gep-propagation", required=True)
def verify(function: Function, options: HeapOptions, report: Report) -> None:
    """Checks that no pointer into the middle of a garbage-collected object is kept across a call.

    Run it after `gep-propagation`, to check that pass's work or to find out whether a later pass
    has undone it. It changes nothing.

    A *derived value* is a pointer into an object, or an integer made from the object's address. It
    goes stale if the collector moves the object during a call. The pass refuses the module, and
    names the instruction, unless all of these hold:

    - No `phi` or `select` carries a derived value.
    - Each `getelementptr` or cast that makes a derived value has only one use.
    - Each derived value is computed just before its uses, with only other derived values in
      between.
    - No call has a derived value in its `deopt` or `gc-live` operand bundle.
    - No call hands a derived value back as its result, as through a `returned` argument.
    """
    if not options.covers(function):
        return
    heap = Heap(function.module, options.address_space)
    for block in function.reverse_postorder():
        _check_block(block, heap)
    report.count("Verified")


def _fail(instruction: Instruction, rule: str) -> NoReturn:
    raise RefusedError(f"{describe(instruction)} {rule}", instruction)


def _check_block(block: Block, heap: Heap) -> None:
    fresh: dict[Value, Instruction] = {}  # The unbroken run of derived values that ends here.
    for instruction in block.instructions:
        if isinstance(instruction, Call):
            _check_call(instruction, fresh, heap)
        if _is_derived(instruction, fresh, heap):
            _check_selectors(instruction)
            fresh[instruction] = instruction
            continue
        for value in fresh.values():
            _check_uses(value, fresh, instruction)
        fresh.clear()


def _is_derived(instruction: Instruction, fresh: dict[Value, Instruction], heap: Heap) -> bool:
    if heap.starts_derivation(instruction):
        return True
    forwards = instruction.opcode in FORWARDING
    return (forwards or bool(fresh)) and any(
        (operand in fresh or (forwards and heap.is_derived_constant(operand)))
        and passes_on(instruction, index)
        for index, operand in enumerate(instruction.operands)
    )


def _check_selectors(value: Instruction) -> None:
    users = [user for user, operand in value.uses if operand or not isinstance(user, Select)]
    for each in (value, *users):
        if isinstance(each, Phi | Select):
            _fail(each, "carries a derived value: it must be split into a base and an offset")


def _check_uses(value: Instruction, fresh: dict[Value, Instruction], consumer: Instruction) -> None:
    users = cast(list[Instruction], value.users)
    if len(users) > 1 and isinstance(value, Gep | Cast):
        _fail(value, f"is derived and has {len(users)} uses: each needs its own copy")
    for user in users:
        if user is consumer or user in fresh:
            continue
        if user.block is not value.block:
            _fail(value, f"is derived and is used in another block, by {describe(user)}")
        _fail(value, f"is derived and {describe(consumer)} stands between it and its use")


def _check_call(call: Call, fresh: dict[Value, Instruction], heap: Heap) -> None:
    for tag, value in recorded_values(call):
        if value in fresh or heap.is_derived_constant(value):
            _fail(call, f"has a derived value in its {tag} bundle")
    if fresh and any(
        each in fresh and hands_back(call, n) for n, each in enumerate(call.arguments)
    ):
        _fail(call, "hands back a derived value, which would pass for a base")

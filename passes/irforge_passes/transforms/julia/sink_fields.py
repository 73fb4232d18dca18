"""Move a repeated assignment of an object's field to the end of its loop.

Julia stores a reference with release ordering, and LLVM then keeps all of the loop's memory out of
registers. What follows a release may move before it, and of two such stores in a row only the
second need happen. So one store at the exit will do, if the loop ends, synchronizes in no other
way and does not otherwise touch the field. Where that last is in doubt, addresses are compared
before the loop, and an overlap keeps the stores where they were.
"""

from functools import partial, reduce

from ...framework import NoOptions, Report, function_pass
from ...ir import Builder, Function, Instruction, Load, Loop, Store, Value
from .dialect import DERIVED

EXAMPLE = """
define void @adopt(ptr noalias %parent, ptr %child, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store atomic ptr %child, ptr %parent release, align 8
  store i64 %i, ptr %child
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
"""

MOST_CHECKS = 4
Access = Load | Store


def _is_field_store(store: Store) -> bool:
    return store.ordering == "release" and not store.is_volatile and store.value.type.is_pointer


def _can_compare(access: Access, loop: Loop) -> bool:
    is_generic = access.pointer.type.address_space in (0, DERIVED)
    return is_generic and loop.is_invariant(access.pointer) and access.access_type.has_fixed_size


def _doubts(store: Store, loop: Loop) -> list[Access] | None:
    """The accesses that may touch the field, or None if the store must stay."""
    if not all(map(loop.is_invariant, store.operands)):
        return None
    if not all(store.block.dominates(block) for block, _ in loop.exit_edges):
        return None
    doubts = []
    for each in loop.instructions():
        if each is store or not (each.may_read or each.has_side_effects):
            continue
        if not isinstance(each, Access) or each.is_volatile:
            return None
        if each.ordering not in ("not_atomic", "unordered"):
            return None
        if each.may_depend_on(store):
            doubts.append(each)
    if doubts and not all(_can_compare(each, loop) for each in (store, *doubts)):
        return None
    doubts = list({(each.pointer, each.access_type): each for each in doubts}.values())
    is_hopeless = any(each.pointer is store.pointer for each in doubts)
    return None if is_hopeless or len(doubts) > MOST_CHECKS else doubts


def _overlap(build: Builder, one: Access, other: Access) -> Value:
    module = one.function.module

    def bounds(access: Access) -> tuple[Value, Value]:
        start = build.cast(
            "addrspacecast", access.pointer, module.type(f"ptr addrspace({DERIVED})")
        )
        size = start.type.index_type.integer(access.access_type.store_size)
        return start, build.gep(module.type("i8"), start, [size])

    (start, end), (other_start, other_end) = bounds(one), bounds(other)
    return build.binary(
        "and", build.compare("ult", start, other_end), build.compare("ult", other_start, end)
    )


def _only_if(condition: Value, store: Instruction, wanted: bool) -> None:
    head = store.block
    assert store.next
    rest = head.split_before(store.next)
    guarded = head.split_before(store, "assign")
    targets = (guarded, rest) if wanted else (rest, guarded)
    Builder.before(head.terminator).branch(condition, *targets)
    head.terminator.erase()


def _sink(store: Store, loop: Loop, doubts: list[Access]) -> None:
    assert loop.preheader
    exits = dict.fromkeys(block for _, block in loop.exit_edges)
    copies = [Builder.before(block.insertion_point).copy(store) for block in exits]
    if not doubts:
        store.erase()
        return
    build = Builder.before(loop.preheader.terminator)
    # An access that never runs may have a poison address.
    overlaps = [build.freeze(_overlap(build, store, each)) for each in doubts]
    in_place = reduce(partial(build.binary, "or"), overlaps)
    _only_if(in_place, store, wanted=True)
    for copy in copies:
        _only_if(in_place, copy, wanted=False)


def _has_inner_cycle(loop: Loop) -> bool:
    """An inner loop, or a cycle with two ways in, which LLVM does not count as one."""
    order = {block: n for n, block in enumerate(loop.header.function.reverse_postorder())}
    return any(
        each in loop and each is not loop.header and order[each] <= order[block]
        for block in loop.blocks
        for each in block.successors
    )


def _is_ready(loop: Loop) -> bool:
    exits = [block for _, block in loop.exit_edges]
    is_dedicated = all(each in loop for block in exits for each in block.predecessors)
    is_simple = bool(loop.preheader) and is_dedicated and not _has_inner_cycle(loop)
    return is_simple and loop.header.loop_is_bounded()


@function_pass("julia-sink-fields", example=EXAMPLE)
def run(function: Function, options: NoOptions, report: Report) -> None:
    """Moves `object.field = other` to after a loop, if every iteration stores the same object.

    Julia makes such an assignment an atomic store, which stops LLVM from keeping the loop's other
    fields in registers. The pass moves it only out of a loop that is known to end.

    `julia-gpu` runs it at `O2` and `O3`. In your own pipeline, run `loop-simplify` and `licm`
    first, and `simple-loop-unswitch<nontrivial>` afterwards.

    The loop may use other fixed addresses that might overlap the field. The pass then compares them
    before the loop, and the assignment stays in the loop if they do overlap.
    """
    for store in function.instructions("store"):
        assert isinstance(store, Store)
        loop = Loop.containing(store.block) if _is_field_store(store) else None
        if loop and _is_ready(loop) and (doubts := _doubts(store, loop)) is not None:
            unless = ", unless another access overlaps it" * bool(doubts)
            report.passed(store, "Sunk", f"the field is assigned once, after the loop{unless}")
            _sink(store, loop, doubts)

"""Hoist Julia's allocations, preserves and write barriers out of loops.

LLVM cannot, since they look like side effects.

- An object that does not escape in the loop is unreachable once the next one is allocated, so one
  object, zeroed where each was allocated, serves all iterations. The last may escape afterwards.
- Preserving an object for longer is always safe. A loop's preserves become one, which keeps the
  number of ends to one an exit.
- A barrier records its parent until the next collection, so it may run early only if the loop
  cannot start one. It reads its operands' headers, so they must be objects there too.
"""

from ...framework import NoOptions, Report, function_pass
from ...ir import (
    RESULT,
    Argument,
    Block,
    Builder,
    Call,
    ConstantInt,
    Function,
    Instruction,
    Loop,
    Value,
    called_name,
    loops,
)
from .dialect import (
    ALLOCATE,
    GC_LOADED,
    POINTER_FROM_OBJREF,
    PRESERVE_BEGIN,
    PRESERVE_END,
    TLS_GETTERS,
    TYPEOF,
    WRITE_BARRIERS,
)
from .escapes import ObjectUses, flow, forget_freshness, uses_of, zero

EXAMPLE = """
declare token @llvm.julia.gc_preserve_begin(...)
declare void @llvm.julia.gc_preserve_end(token)
declare i1 @step()

define void @preserving(ptr addrspace(10) %object) {
entry:
  br label %loop
loop:
  %token = call token (...) @llvm.julia.gc_preserve_begin(ptr addrspace(10) %object)
  %again = call i1 @step()
  call void @llvm.julia.gc_preserve_end(token %token)
  br i1 %again, label %loop, label %done
done:
  ret void
}
"""

HOISTED = (ALLOCATE, PRESERVE_BEGIN, *WRITE_BARRIERS)
NEVER_COLLECT = (*WRITE_BARRIERS, *TLS_GETTERS, GC_LOADED, POINTER_FROM_OBJREF, TYPEOF)


def may_collect(call: Call) -> bool:
    return not call.callee_name.startswith("llvm.") and call.callee_name not in NEVER_COLLECT


def is_never_null(value: Value) -> bool:
    if isinstance(value, Argument):
        return value.function.has_attribute("nonnull", value.index)
    return isinstance(value, Call) and value.has_attribute("nonnull", RESULT)


def dominating_all(loop: Loop, blocks: list[Block]) -> set[Block]:
    chain = [blocks[0]]
    while chain[-1] is not loop.header and (above := chain[-1].immediate_dominator):
        chain.append(above)
    lowest = 0
    for block in blocks:
        while not chain[lowest].dominates(block):
            lowest += 1
    return set(chain[lowest:])


def reuse_obstacle(uses: ObjectUses, loop: Loop) -> str | None:
    for instructions, reason in (
        (uses.escapes, "it escapes in the loop"),
        (uses.exposures, "its address is taken in the loop"),
        (uses.reference_stores, "it receives a reference in the loop"),
    ):
        if any(each in loop for each in instructions):
            return reason
    return None


def exits_while_open(begin: Call, loop: Loop) -> set[Block]:
    """Those that leave the preserved region without passing one of its ends."""
    closing = {end.block for end, _ in uses_of(begin)}
    pending, seen = [begin.block], {begin.block}
    while pending:
        block = pending.pop()
        if block in loop and block not in closing:
            following = [each for each in block.successors if each not in seen]
            seen.update(following)
            pending += following
    return {block for block in seen if block not in loop}


class Hoister:
    def __init__(self, loop: Loop, preheader: Block, report: Report) -> None:
        self._loop, self._place, self._report = loop, preheader.terminator, report
        self._calls = [each for each in loop.instructions() if isinstance(each, Call)]

    def _invariant(self, *names: str) -> list[Call]:
        return [
            call
            for call in self._calls
            if not call.is_erased
            and called_name(call) in names
            and all(map(self._loop.is_invariant, call.operands))
        ]

    def _hoist(self, call: Instruction, kind: str) -> None:
        self._report.passed(call, f"Hoisted{kind.title()}", f"{kind} hoisted out of the loop")
        call.move_before(self._place)
        call.drop_location()

    def _leave(self, call: Call, kind: str, reason: str) -> None:
        self._report.missed(call, f"Left{kind.title()}", f"{kind} not hoisted: {reason}")

    def allocations(self, zeroed: set[Call]) -> None:
        allocations = [each for each in self._invariant(ALLOCATE) if len(each.arguments) == 3]
        if not allocations:
            return
        every_iteration = dominating_all(self._loop, self._loop.latches)
        for allocation in allocations:
            uses = ObjectUses.of(allocation)
            if allocation.block not in every_iteration:
                self._leave(allocation, "allocation", "some iterations do not allocate")
            elif not isinstance(uses.size, ConstantInt):  # The loop may check it first.
                self._leave(allocation, "allocation", "its size is not constant")
            elif obstacle := reuse_obstacle(uses, self._loop):
                self._leave(allocation, "allocation", obstacle)
            else:
                if allocation not in zeroed:
                    zeroed.add(allocation)
                    zero(Builder.before(allocation), allocation, uses.size)
                    forget_freshness(flow([allocation, *uses.raw_addresses]))
                self._hoist(allocation, "allocation")

    def preserves(self) -> None:
        loop = self._loop
        begins = []
        for begin in self._invariant(PRESERVE_BEGIN):
            if all(end in loop and called_name(end) == PRESERVE_END for end, _ in uses_of(begin)):
                begins.append(begin)
            else:
                self._leave(begin, "preserve", "it ends outside the loop")
        if not begins or not (callee := begins[0].callee):
            return
        still_open = {block for begin in begins for block in exits_while_open(begin, loop)}
        objects = list(dict.fromkeys(each for begin in begins for each in begin.arguments))
        merged = Builder.before(self._place).call(callee, objects)
        name = begins[0].name
        for begin in begins:
            self._report.passed(begin, "HoistedPreserve", "preserve hoisted out of the loop")
            for end, _ in uses_of(begin):
                end.erase()
            begin.erase()
        merged.name = name
        module = callee.module
        for block in dict.fromkeys(block for _, block in loop.exit_edges):
            is_dedicated = all(each in loop for each in block.predecessors)
            if block not in still_open and is_dedicated and not block.terminator.is_eh_pad:
                finish = module.declare(PRESERVE_END, module.type("void (token)"))
                Builder.before(block.insertion_point).call(finish, [merged])

    def barriers(self) -> None:
        loop = self._loop
        barriers = self._invariant(*WRITE_BARRIERS)
        if not barriers:
            return
        collects = any(
            not each.is_erased and each in loop and may_collect(each) for each in self._calls
        )
        certain = dominating_all(loop, [*loop.latches, *(block for block, _ in loop.exit_edges)])
        for barrier in barriers:
            if collects:
                self._leave(barrier, "barrier", "a call in the loop may collect garbage")
            elif barrier.block in certain or all(map(is_never_null, barrier.arguments)):
                self._hoist(barrier, "barrier")
            else:
                self._leave(barrier, "barrier", "it may not run, and an operand may be null")


@function_pass("julia-licm", example=EXAMPLE, needs="loop-simplify")
def run(function: Function, options: NoOptions, report: Report) -> None:
    """Moves Julia's allocations and garbage-collector calls out of loops, which `licm` cannot do.

    It moves a call only if the operands are the same in every iteration, so run `licm` first to
    move their computation out. `julia-gpu` does both at `O2` and `O3`. Three kinds of call can
    move:

    - **An allocation** of constant size moves if every iteration makes it, and one object then
      serves them all. The loop must not pass the object on, take its address, or store other
      objects in it.
    - **A `GC.@preserve` region**, which keeps objects alive, grows to cover the whole loop.
    - **A write barrier**, which tells the collector that one object now points to another, moves
      only if nothing in the loop can start a collection.
    """
    if not any(each and each.is_used for each in map(function.module.function, HOISTED)):
        return
    zeroed: set[Call] = set()
    for loop in loops(function):
        if loop.preheader:
            hoister = Hoister(loop, loop.preheader, report)
            hoister.allocations(zeroed)
            hoister.preserves()
            hoister.barriers()

"""Move Julia objects that do not escape to the stack, and delete those that nobody reads.

No reference to such an object outlives the function or the allocation's next run, so one slot in
the entry block serves all its runs. The slot is zeroed where the object was allocated. It gets no
lifetime markers, so nothing depends on where the object's last use is.

A raw address (`pointer_from_objref`) is valid in Julia only while its object is kept alive, so a
callee may be handed one, and finds the type tag in the word before it, as on the heap. Where the
function itself keeps the address for longer, the object stays on the heap all the same. So it does
where the address may reach `typeof`, which claims to read no memory and so would not keep a slot's
tag alive. Fields are not rooted: the code must run without a collector.
"""

from dataclasses import dataclass
from functools import cached_property

from ...framework import Report, function_pass, option
from ...ir import (
    RESULT,
    Alloca,
    Block,
    Builder,
    Call,
    Constant,
    ConstantInt,
    Function,
    Gep,
    Instruction,
    Phi,
    Store,
    Value,
    called_name,
)
from .addresses import rebased
from .dialect import ALLOCATE, GC_LOADED, POINTER_FROM_OBJREF, PRESERVE_BEGIN, TYPEOF
from .escapes import (
    ObjectUses,
    flow,
    forget_freshness,
    holds_references,
    uses_of,
    zero,
)

EXAMPLE = """
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))

define i64 @boxed(ptr %task, ptr addrspace(10) %type, i64 %x) {
  %ref = call ptr addrspace(10) @julia.gc_alloc_obj(ptr %task, i64 8, ptr addrspace(10) %type)
  store i64 %x, ptr addrspace(10) %ref
  %value = load i64, ptr addrspace(10) %ref
  ret i64 %value
}
"""

HEAP_ALIGNMENT = 16
MOST_SHARED_USES = 256
"""Keeps the time linear where many objects' addresses flow into one long computation."""


@dataclass(frozen=True)
class Options:
    max_size: int = option(65536, "The largest object to put on the stack, in bytes.")


def is_opaque_call(user: Instruction) -> bool:
    return isinstance(user, Call) and not user.callee_name.startswith(("llvm.", GC_LOADED))


class AddressLifetimes:
    """Whether raw addresses are kept for longer than a stack slot would hold their object."""

    def __init__(self, function: Function) -> None:
        self._function = function
        type_query = function.module.function(TYPEOF)
        self._types_are_read = bool(type_query and type_query.is_used)
        self._followed: set[tuple[Instruction, int]] = set()

    @cached_property
    def _repeating(self) -> set[Block]:
        """Every block in a cycle, irreducible ones included: a backward edge spans it."""
        order = {block: n for n, block in enumerate(self._function.reverse_postorder())}
        blocks, end = set(), -1
        for block, position in order.items():
            end = max([end, *(order.get(each, -1) for each in block.predecessors)])
            if position <= end:
                blocks.add(block)
        return blocks

    def obstacle(self, uses: ObjectUses) -> str | None:
        home = uses.allocation.block
        shared = 0
        for user, index in flow(uses.raw_addresses):
            shared += (user, index) in self._followed
            self._followed.add((user, index))
            if shared > MOST_SHARED_USES:
                return "its address is mixed with too many others"
            if user.opcode == "ret" or (isinstance(user, Call) and user.is_must_tail):
                return "its address outlives the function"
            if self._types_are_read and self._may_lead_to_tag(user, index):
                return "its type may be read through its address"
            if is_opaque_call(user) and holds_references(user.type):
                return "a call may return it as an object"
            if isinstance(user, Phi):
                carried = user.block is home or not home.dominates(user.block)
            elif isinstance(user, Call):
                carried = not uses.roots and is_opaque_call(user)
            elif isinstance(user, Store) and index == 0:
                holder = self._holder(user.pointer)
                if holder is not uses.allocation and not isinstance(holder, Alloca):
                    return "its address is stored"
                carried = holder is not uses.allocation  # A `Memory` points to its own data.
            elif user.opcode in ("atomicrmw", "cmpxchg") and index:
                return "its address is stored"
            else:
                continue
            if carried and home in self._repeating:
                return "its address may outlive the iteration"
        return None

    def _may_lead_to_tag(self, user: Instruction, index: int) -> bool:
        if isinstance(user, Store) and index == 0:
            return isinstance(self._holder(user.pointer), Alloca)
        if not isinstance(user, Call):
            return False
        return user.callee_name == TYPEOF or not (user.callee and user.callee.is_declaration)

    @staticmethod
    def _holder(pointer: Value) -> Value:
        base = pointer.underlying_object
        if isinstance(base, Call) and base.callee_name == POINTER_FROM_OBJREF:
            return base.arguments[0].underlying_object
        return base


def is_dead(uses: ObjectUses) -> bool:
    keeps_a_child_alive = uses.roots and uses.reference_stores
    return not (uses.is_read or uses.exposures or keeps_a_child_alive)


def erase_with_bookkeeping(uses: ObjectUses) -> None:
    """Once the accesses are gone: the object, and what told the collector about it."""
    for user, index in uses.roots:
        user.set_operand(index, user.operands[index].type.zero)
    for user in dict.fromkeys(user for user, _ in uses.roots):
        if called_name(user) == PRESERVE_BEGIN and all(
            isinstance(each, Constant) for each in user.operands
        ):
            for end, _ in uses_of(user):
                end.erase()
            user.erase()
    # The object was never stored, so a barrier that names it as one child of several can name
    # the parent in its place.
    for barrier, index in uses.barriers:
        if barrier.is_erased:
            continue
        parent, *children, _ = barrier.operands
        if index and len(children) > 1 and parent.type is children[index - 1].type:
            barrier.set_operand(index, parent)
        else:
            barrier.erase()
    for each in [*uses.lifetime_markers, *reversed(uses.derived), uses.allocation]:
        each.erase()


def delete(uses: ObjectUses) -> list[Call]:
    """Returns the allocations that were stored in the object: they may no longer escape."""
    stored = [
        each.value.underlying_object
        for each in uses.reference_stores
        if isinstance(each, Store) and each.value.type.is_pointer
    ]
    for access, _ in uses.accesses:
        access.erase()
    erase_with_bookkeeping(uses)
    return [each for each in stored if isinstance(each, Call) and each.callee_name == ALLOCATE]


def make_slot(uses: ObjectUses, size: int) -> Instruction:
    """The object's new address. It is tagged if the code takes its raw address."""
    allocation = uses.allocation
    function = allocation.function
    alignment = max(HEAP_ALIGNMENT, int(allocation.attribute("align", RESULT) or 0))
    header = alignment if uses.raw_addresses else 0
    slot_type = function.module.type(f"[{header + max(size, 1)} x i8]")
    slot = Builder.before(function.entry.insertion_point).alloca(slot_type, alignment)
    slot.drop_location()
    if not header:
        return slot
    build, byte, word = (
        Builder.before(allocation),
        function.module.type("i8"),
        allocation.type.index_type,
    )
    tag_address = build.gep(byte, slot, [word.integer(header - word.store_size)])
    build.store(uses.tag, tag_address, word.store_size)
    address = build.gep(byte, slot, [word.integer(header)])
    assert isinstance(address, Instruction)  # An alloca is no constant.
    return address


def move_to_stack(uses: ObjectUses, size: int) -> None:
    allocation = uses.allocation
    slot = make_slot(uses, size)
    name = allocation.name
    zero(Builder.before(allocation), slot, uses.size)
    forget_freshness([*uses.accesses, *flow(uses.raw_addresses)])

    moved: dict[Value, Value] = {allocation: slot}
    for pointer in uses.derived:
        if isinstance(pointer, Call):
            moved[pointer] = pointer.arguments[1]
        else:
            base = moved[pointer.operands[0]]
            moved[pointer] = rebased(pointer, base) if isinstance(pointer, Gep) else base
    for access, index in uses.accesses:
        access.set_address(index, moved[access.operands[index]])
        if isinstance(access, Call):
            access.drop_tail_marker()
    addresses = [(raw, moved[raw.operands[0]]) for raw in uses.raw_addresses]
    for raw, address in addresses:
        raw.replace_uses_with(Builder.before(raw).cast("addrspacecast", address, raw.type))
    for raw, _ in addresses:
        raw.erase()
    erase_with_bookkeeping(uses)
    slot.name = name


def fold_type_queries(uses: ObjectUses, report: Report) -> None:
    for query in uses.type_queries:
        report.passed(query, "TypeFolded", "the type is that of the allocation")
        query.replace_and_erase(uses.tag)


@function_pass("julia-alloc-opt", example=EXAMPLE)
def run(function: Function, options: Options, report: Report) -> None:
    """Avoids heap allocations by moving Julia objects to the stack, or deleting them if never read.

    `julia-gpu` runs it at `O2` and `O3`. Use it only for code that runs without Julia's garbage
    collector, which would not see the fields of a moved object.

    An object must have a constant size, and must not *escape*. It escapes if it is returned, passed
    to a call, stored, or used in a `phi` or `select`. The pass also replaces `typeof` of a new
    object with the type that it was allocated with.

    Taking an object's address with `pointer_from_objref` is not an escape. But the object stays on
    the heap if that address might outlive its stack slot, as when the address is returned, stored
    outside the stack, or carried into another iteration of a loop.
    """
    allocator = function.module.function(ALLOCATE)
    if not allocator or not allocator.is_used:
        return
    calls = [each for each in function.instructions("call") if isinstance(each, Call)]
    pending = [each for each in calls if each.callee is allocator and len(each.arguments) == 3]
    lifetimes = AddressLifetimes(function)
    obstacles: dict[Call, str] = {}
    exposed = False
    while pending:
        released = []
        for allocation in pending:
            if allocation.is_erased or not allocation.block.is_reachable:
                continue
            uses = ObjectUses.of(allocation)
            fold_type_queries(uses, report)
            if uses.escapes:
                obstacles[allocation] = f"it escapes through '{uses.escapes[0].opcode}'"
            elif not isinstance(size := uses.size, ConstantInt):
                obstacles[allocation] = "its size is not constant"
            elif is_dead(uses):
                report.passed(allocation, "Deleted", "deleted: the object is never read")
                released += delete(uses)
            elif size.unsigned > options.max_size:
                obstacles[allocation] = f"its {size.unsigned} bytes exceed max-size"
            elif obstacle := lifetimes.obstacle(uses):
                obstacles[allocation] = obstacle
            else:
                report.passed(
                    allocation, "MovedToStack", f"{size.unsigned} bytes moved to the stack"
                )
                exposed |= bool(uses.raw_addresses)
                move_to_stack(uses, size.unsigned)
        pending = list(dict.fromkeys(released))
    for allocation, obstacle in obstacles.items():
        if not allocation.is_erased:
            report.missed(allocation, "LeftOnHeap", f"left on the heap: {obstacle}")
    if exposed:  # `tail` promises that the callee uses none of our stack.
        for call in calls:
            if not call.is_erased and not call.is_must_tail:
                call.drop_tail_marker()

"""Access memory that the collector does not manage through its own address space.

Julia casts stack and global pointers into its spaces so that one piece of code can serve them and
heap objects alike. Such a cast keeps the location, so an address made only of casts, GEPs, phis
and selects over pointers of one ordinary space can be computed in that space instead. Null and
undef fit any space, since accessing them is undefined. Pointers from two ordinary spaces have no
common type, so an address that mixes them stays.
"""

from collections import defaultdict

from ...framework import NoOptions, Report, function_pass
from ...ir import (
    Builder,
    Constant,
    ConstantExpr,
    Function,
    Gep,
    Instruction,
    Phi,
    Select,
    Type,
    Undef,
    Value,
)
from .addresses import address_operands, rebased
from .dialect import JULIA_SPACES, in_julia_space

EXAMPLE = """
define i64 @second(ptr %pair) {
  %derived = addrspacecast ptr %pair to ptr addrspace(11)
  %field = getelementptr i64, ptr addrspace(11) %derived, i64 1
  %value = load i64, ptr addrspace(11) %field
  ret i64 %value
}
"""


def fits_any_space(pointer: Value) -> bool:
    return isinstance(pointer, Undef) or (isinstance(pointer, Constant) and pointer.is_zero)


def sources(pointer: Value) -> list[Value]:
    """What a pointer in one of Julia's spaces is made from. A leaf has no sources."""
    if not isinstance(pointer, Instruction | ConstantExpr) or not in_julia_space(pointer):
        return []
    if isinstance(pointer, Instruction) and not pointer.block.is_reachable:
        return []  # It may be made from itself.
    if isinstance(pointer, Gep):
        return [pointer.pointer]
    if isinstance(pointer, Select):
        return pointer.operands[1:]
    if (
        pointer.opcode in ("addrspacecast", "bitcast", "phi")
        and pointer.operands[0].type.is_pointer
    ):
        return pointer.operands
    return []


def leaf_types(addresses: list[Value]) -> dict[Value, set[Type]]:
    """For each address, the types of the leaves that it may come from."""
    made_from: dict[Value, list[Value]] = defaultdict(list)
    reached: list[tuple[Value, Type]] = []
    types: dict[Value, set[Type]] = {}
    pending = list(addresses)
    while pending:
        pointer = pending.pop()
        if pointer in types:
            continue
        types[pointer] = set()
        parts = sources(pointer)
        pending += parts
        for part in parts:
            made_from[part].append(pointer)
        if not parts and not fits_any_space(pointer):
            reached.append((pointer, pointer.type))
    while reached:
        pointer, leaf_type = reached.pop()
        if leaf_type not in types[pointer]:
            types[pointer].add(leaf_type)
            reached += ((each, leaf_type) for each in made_from[pointer])
    return types


class Lifter:
    """Rebuilds addresses in one space, each once, without recursion."""

    def __init__(self, pointer_type: Type) -> None:
        self._type = pointer_type
        self._lifted: dict[Value, Value] = {}

    def lift(self, address: Value) -> Value:
        phis: list[tuple[Phi, Phi]] = []
        self._build(address, phis)
        while phis:
            old, new = phis.pop()
            for value, block in old.incoming:
                new.add_incoming(self._build(value, phis), block)
        return self._lifted[address]

    def _build(self, address: Value, unfilled: list[tuple[Phi, Phi]]) -> Value:
        pending = [address]
        while pending:
            pointer = pending.pop()
            if pointer in self._lifted:
                continue
            parts = sources(pointer)
            if parts and isinstance(pointer, Phi):
                self._lifted[pointer] = new = Builder.before(pointer).phi(self._type, pointer.name)
                unfilled.append((pointer, new))
            elif missing := [part for part in parts if part not in self._lifted]:
                pending += [pointer, *missing]
            else:
                self._lifted[pointer] = self._copy(pointer, [self._lifted[each] for each in parts])
        return self._lifted[address]

    def _copy(self, pointer: Value, parts: list[Value]) -> Value:
        if not parts:
            return self._type.zero if fits_any_space(pointer) else pointer
        if isinstance(pointer, Gep):
            return rebased(pointer, parts[0])
        if isinstance(pointer, Select):
            return Builder.before(pointer).select(
                pointer.condition, parts[0], parts[1], pointer.name
            )
        return parts[0]


@function_pass("julia-propagate-addrspaces", example=EXAMPLE)
def run(function: Function, options: NoOptions, report: Report) -> None:
    """Helps LLVM optimize Julia pointers that really point to the stack or to a global.

    Julia marks pointers to its objects with the address spaces 10 to 13. It casts other pointers
    into those spaces too, which hides where they came from. The pass makes each load, store, atomic
    operation and memory intrinsic use the original address space again. `julia-gpu` runs it early
    at `O2` and `O3`.

    It follows an address back through casts, `getelementptr`, `phi` and `select`. The address stays
    as it is if it may come from a Julia object, or from two different address spaces.
    """
    accesses = [
        (access, index, address)
        for access in function.instructions("load", "store", "atomicrmw", "cmpxchg", "call")
        for index in address_operands(access)
        if in_julia_space(address := access.operands[index])
    ]
    types = leaf_types([address for _, _, address in accesses])
    lifters: dict[Type, Lifter] = {}
    replaced = []
    for access, index, address in accesses:
        if not types[address] or any(each.address_space in JULIA_SPACES for each in types[address]):
            continue
        leaf_type, *others = types[address]
        if others:
            report.missed(
                access, "MixedSpaces", "not lifted: the address comes from several spaces"
            )
            continue
        access.set_address(index, lifters.setdefault(leaf_type, Lifter(leaf_type)).lift(address))
        report.passed(access, "Lifted", f"now accesses address space {leaf_type.address_space}")
        replaced.append(address)
    for address in replaced:
        if isinstance(address, Instruction) and not address.is_erased:
            address.erase_if_dead()

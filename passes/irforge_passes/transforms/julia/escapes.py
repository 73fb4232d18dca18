"""What a function does with an object that it allocates.

Only casts, GEPs and `gc_loaded` are followed, so every pointer found belongs to the allocation's
latest run. Any use not known to be harmless is an escape: a phi, a select, a return, being stored
or being passed on.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ...ir import Builder, Call, Gep, Instruction, Load, Store, Type, Value, called_name
from .addresses import address_operands
from .dialect import (
    GC_LOADED,
    JULIA_SPACES,
    POINTER_FROM_OBJREF,
    PRESERVE_BEGIN,
    ROOTS_BUNDLE,
    TYPEOF,
    WRITE_BARRIERS,
)

Use = tuple[Instruction, int]

_FRESHNESS_METADATA = (
    "invariant.load",
    "invariant.group",
    "llvm.access.group",
    "llvm.mem.parallel_loop_access",
)


def uses_of(value: Value) -> list[Use]:
    return [(user, index) for user, index in value.uses if isinstance(user, Instruction)]


def holds_references(type: Type) -> bool:
    return type.address_space in JULIA_SPACES or any(map(holds_references, type.parts))


def _is_root(user: Instruction, index: int) -> bool:
    if not isinstance(user, Call):
        return False
    end = len(user.arguments)
    if index < end:
        return called_name(user) == PRESERVE_BEGIN
    for tag, inputs in user.bundles:
        end += len(inputs)
        if index < end:
            return tag == ROOTS_BUNDLE
    return False


@dataclass
class ObjectUses:
    allocation: Call
    derived: list[Instruction] = field(default_factory=list)
    """Pointers into the object or to data that it owns, each after its operand."""
    accesses: list[Use] = field(default_factory=list)
    roots: list[Use] = field(default_factory=list)
    """In preserves and `jl_roots` bundles."""
    barriers: list[Use] = field(default_factory=list)
    lifetime_markers: list[Instruction] = field(default_factory=list)
    type_queries: list[Instruction] = field(default_factory=list)
    raw_addresses: list[Instruction] = field(default_factory=list)
    escapes: list[Instruction] = field(default_factory=list)

    @staticmethod
    def of(allocation: Call) -> "ObjectUses":
        found = ObjectUses(allocation)
        for user, index in uses_of(allocation):
            found._classify(user, index)
        for pointer in found.derived:  # Grows meanwhile.
            for user, index in uses_of(pointer):
                found._classify(user, index)
        return found

    def _classify(self, user: Instruction, index: int) -> None:
        name = called_name(user)
        derives = isinstance(user, Gep) or user.opcode in ("addrspacecast", "bitcast")
        if index in address_operands(user):
            self.accesses.append((user, index))
        elif (derives or name == GC_LOADED) and index == 0 and user.type.is_pointer:
            self.derived.append(user)
        elif _is_root(user, index):
            self.roots.append((user, index))
        elif name in WRITE_BARRIERS:
            self.barriers.append((user, index))
        elif name.startswith("llvm.lifetime."):
            self.lifetime_markers.append(user)
        elif name == TYPEOF and user.type is self.tag.type:
            self.type_queries.append(user)
        elif name == POINTER_FROM_OBJREF and user.type.is_pointer:
            self.raw_addresses.append(user)
        else:
            self.escapes.append(user)

    @property
    def size(self) -> Value:
        return self.allocation.arguments[1]

    @property
    def tag(self) -> Value:
        return self.allocation.arguments[2]

    @property
    def exposures(self) -> list[Instruction]:
        """Where its memory can be reached other than through the object."""
        return self.raw_addresses + [each for each in self.derived if isinstance(each, Call)]

    @property
    def is_read(self) -> bool:
        return any(
            access.is_volatile or not access.type.is_void or (isinstance(access, Call) and index)
            for access, index in self.accesses
        )

    @property
    def reference_stores(self) -> list[Instruction]:
        return [
            access
            for access, _ in self.accesses
            if not isinstance(access, Load | Call)
            and holds_references(access.operands[0 if isinstance(access, Store) else -1].type)
        ]


def flow(starts: Iterable[Instruction]) -> Iterator[Use]:
    """Every use of these addresses and of what is computed from them, integers included."""
    pending = list(starts)
    seen = set(pending)
    while pending:
        for user, index in uses_of(pending.pop()):
            yield user, index
            passes_on = called_name(user) == GC_LOADED or not (
                isinstance(user, Call) or user.opcode == "icmp" or address_operands(user)
            )
            if passes_on and user not in seen:
                seen.add(user)
                pending.append(user)


def forget_freshness(uses: Iterable[Use]) -> None:
    """Drop what held of a new object but not of storage that is written again: that it never
    changes, and that a loop's iterations do not share it."""
    for access, index in uses:
        if index in address_operands(access):
            for kind in _FRESHNESS_METADATA:
                access.set_metadata(kind, None)
            tag = access.metadata("tbaa")
            if tag and len(tag.items) > 3:  # The fourth item says "constant".
                access.set_metadata("tbaa", None)


def zero(builder: Builder, storage: Instruction, size: Value) -> None:
    module = storage.function.module
    signature = module.type(f"void ({storage.type}, i8, {size.type}, i1)")
    arguments = [storage, module.type("i8").zero, size, module.type("i1").zero]
    builder.call(module.intrinsic("llvm.memset", signature), arguments)

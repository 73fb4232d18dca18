"""The order of a block's memory accesses as merges change it, and which moves are legal."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from ...ir import Block, Call, Instruction, Load, Store, Type

_SPIR_LOCAL = 3
_SPIR_GLOBAL_AND_CONSTANT = (1, 2)


class Address(NamedTuple):
    base: tuple[int, Type]
    """Addresses with one base differ by their offsets."""
    offset: int
    size: int

    @staticmethod
    def of(access: Load | Store) -> "Address":
        pointer = access.pointer
        key, offset = pointer.split_address(access)
        return Address((key, pointer.type), offset, access.access_type.store_size)

    def overlaps(self, other: "Address") -> bool:
        """For one base. Offsets wrap round at the width of an index."""
        modulus = 1 << self.base[1].index_type.bits
        distance = other.offset - self.offset
        return distance % modulus < self.size or -distance % modulus < other.size


@dataclass(eq=False, slots=True)
class Access:
    """A plain load or store."""

    instruction: Load | Store
    address: Address
    position: int
    """Among the block's instructions."""
    slot: int
    """Among those that touch memory."""
    stretch: int
    """The number of barriers before it. A stretch runs whole or not at all."""
    is_merged: bool = False

    @property
    def is_store(self) -> bool:
        return isinstance(self.instruction, Store)


def why_barrier(instruction: Instruction) -> str | None:
    """Why nothing may pass it, whatever memory it touches."""
    if instruction.is_atomic:
        return "orders memory"
    if instruction.is_volatile:
        return "is volatile"
    if isinstance(instruction, Call):
        if instruction.has_attribute("convergent"):
            return "is convergent"
        if not instruction.always_continues:
            return "may not return"
        # LLVM infers `memory(argmem: ...)` even for a function that takes a lock.
        is_quiet = instruction.has_attribute("nosync") or not instruction.may_write
        if not is_quiet and not instruction.callee_name.startswith("llvm.mem"):
            return "may synchronize with another thread"
    return None


class Schedule:
    def __init__(self, block: Block, is_spir: bool) -> None:
        self.accesses: list[Access] = []
        self.barriers: list[Instruction] = []
        self._is_spir = is_spir
        self._slots: list[list[Access | Instruction]] = []
        self._neighbours: dict[object, list[Access]] = defaultdict(list)
        self._best_aligned: dict[object, tuple[int, int]] = {}
        for position, each in enumerate(block.instructions):
            if isinstance(each, Load | Store) and _is_plain(each):
                slot, stretch = len(self._slots), len(self.barriers)
                access = Access(each, Address.of(each), position, slot, stretch)
                self.accesses.append(access)
                self._slots.append([access])
                self._neighbours[access.address.base, stretch].append(access)
            elif why_barrier(each):
                self.barriers.append(each)
            elif each.may_read or each.may_write:
                self._slots.append([each])

    def obstacle(self, member: Access, anchor: Access) -> tuple[int, Instruction] | None:
        """The first slot on the member's way to the anchor that it may not pass, and its cause."""
        step = 1 if anchor.slot > member.slot else -1
        for slot in range(member.slot + step, anchor.slot, step):
            for other in self._slots[slot]:
                if self._conflict(member, other):
                    return slot, other.instruction if isinstance(other, Access) else other
        return None

    def gather(self, members: list[Access], anchor: Access) -> None:
        for member in members:
            member.is_merged = True
            self._slots[member.slot] = []
        self._slots[anchor.slot] = list(members)

    def alignment(self, near: Access, offset: int) -> int:
        """Of that offset from the access's base, as any access in the same stretch proves it."""
        key = near.address.base, near.stretch
        if key not in self._best_aligned:
            self._best_aligned[key] = max(map(_proven_alignment, self._neighbours[key]))
        alignment, at = self._best_aligned[key]
        low_bits = alignment | (offset - at)
        return low_bits & -low_bits

    def _conflict(self, member: Access, other: Access | Instruction) -> bool:
        if isinstance(other, Access):
            if not member.is_store and not other.is_store:
                return False
            if member.address.base == other.address.base:
                return member.address.overlaps(other.address)
            if self._is_spir and _are_apart_on_spir(member.address, other.address):
                return False
            other = other.instruction
        ask = other.may_depend_on if member.is_store else other.may_modify
        return ask(member.instruction)


def _is_plain(access: Load | Store) -> bool:
    return access.is_simple and access.access_type.has_fixed_size


def _proven_alignment(access: Access) -> tuple[int, int]:
    at = access.instruction
    return max(at.alignment, at.pointer.known_alignment(at)), access.address.offset


def _are_apart_on_spir(*addresses: Address) -> bool:
    """LLVM has no alias analysis for SPIR. Space 0 is not trusted: plain C uses it as generic."""
    low, high = sorted(address.base[1].address_space or 0 for address in addresses)
    return low in _SPIR_GLOBAL_AND_CONSTANT and high == _SPIR_LOCAL

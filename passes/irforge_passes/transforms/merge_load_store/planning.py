"""Choose which accesses to merge. Nothing here edits the function, so analyses are made once."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...framework import Report
from ...ir import Block, Call, Function, Instruction, Load, Store
from .options import Options
from .schedule import Access, Address, Schedule, why_barrier

Lanes = dict[int, list[Access]]
"""By offset, in program order: one store, or any number of loads."""

_TAKE_ANY_ALIGNMENT = ("x86_64", "i386", "i686", "aarch64", "arm64", "amdgcn", "spir", "wasm")
"""These keep a vector access whole at its elements' alignment."""
_LEFT_OVER = "LeftOver", "it is left over when its chain is cut"
_UNDER_ALIGNED = "UnderAligned", "no piece that holds it is proven to be aligned"


@dataclass(frozen=True)
class Piece:
    """One vector access to be."""

    members: list[Access]
    anchor: Access
    """The member whose place it takes."""
    offsets: range
    """Of its lanes."""
    alignment: int
    pointer_from: Access
    """The lowest member if its pointer is computed before the anchor, or else the anchor."""


def plan(function: Function, options: Options, report: Report) -> list[Piece]:
    triple = function.module.triple
    return [
        piece
        for block in _promising_blocks(function, options)
        for piece in _Planner(block, triple, options, report).pieces()
    ]


def _promising_blocks(function: Function, options: Options) -> list[Block]:
    """Those with two adjacent accesses. Most have none, and are never walked."""
    alike: dict[tuple[Block, object, object], list[Load | Store]] = defaultdict(list)
    for each in function.instructions("load", "store"):
        if isinstance(each, Load | Store) and options.admits(each):
            alike[each.block, type(each), each.access_type].append(each)
    blocks: dict[Block, None] = {}
    for (block, _, _), accesses in alike.items():
        if len(accesses) > 1 and block not in blocks and block.is_reachable:
            addresses = set(map(Address.of, accesses))
            if any((base, offset + size, size) in addresses for base, offset, size in addresses):
                blocks[block] = None
    return list(blocks)


class _Chain:
    """The loads, or the stores, of one type from one base."""

    def __init__(self) -> None:
        self._by_offset: dict[int, list[Access]] = defaultdict(list)

    def add(self, access: Access) -> None:
        self._by_offset[access.address.offset].append(access)

    def lanes_around(self, seed: Access, last_position: int) -> Lanes:
        """The unmerged accesses, from the seed up to that position, that join it with no gap."""
        _, offset, size = seed.address
        lanes = {}
        for at, step in ((offset, size), (offset - size, -size)):
            while found := self._waiting_at(at, seed, last_position):
                lanes[at] = found[:1] if seed.is_store else found
                at += step
        return lanes

    def _waiting_at(self, offset: int, seed: Access, last_position: int) -> list[Access]:
        accesses = self._by_offset.get(offset, [])
        start = bisect_left(accesses, seed.position, key=_position)
        stop = bisect_right(accesses, last_position, start, key=_position)
        return [each for each in accesses[start:stop] if not each.is_merged]

    def comes_after(self, offset: int, position: int) -> bool:
        return offset in self._by_offset and self._by_offset[offset][-1].position > position


class _Planner:
    def __init__(self, block: Block, triple: str, options: Options, report: Report) -> None:
        self._schedule = Schedule(block, is_spir=triple.startswith("spir"))
        self._options, self._report = options, report
        self._wants_alignment = options.cut == "aligned"
        is_tolerant = options.cut == "longest" or triple.startswith(_TAKE_ANY_ALIGNMENT)
        self._minds_alignment = self._wants_alignment or not is_tolerant

    def pieces(self) -> Iterator[Piece]:
        """Each unmerged access in turn is the seed of a piece, whose other members follow it."""
        chains: dict[object, _Chain] = defaultdict(_Chain)
        seeds = []
        for access in self._schedule.accesses:
            instruction = access.instruction
            if self._options.admits(instruction):
                chain = chains[access.is_store, instruction.access_type, access.address.base]
                chain.add(access)
                seeds.append((access, chain))
        for seed, chain in seeds:
            if not seed.is_merged and (piece := self._grow(seed, chain)):
                self._schedule.gather(piece.members, piece.anchor)
                yield piece

    def _grow(self, seed: Access, chain: _Chain) -> Piece | None:
        """Try the best piece; while a member cannot move, give up some members and cut again."""
        _, offset, size = seed.address
        window = self._options.width // size * self._options.window + 1
        last_position = seed.position + window
        lanes = chain.lanes_around(seed, last_position)
        miss = None
        if any(chain.comes_after(offset + step, last_position) for step in (size, -size)):
            miss = "OutOfWindow", f"its neighbour is more than {window} instructions away"
        if any(each.stretch != seed.stretch for lane in lanes.values() for each in lane):
            barrier = self._schedule.barriers[seed.stretch]
            miss = "Barrier", f"{_describe(barrier)} in between {why_barrier(barrier)}"
            lanes = _keep(lanes, lambda each: each.stretch == seed.stretch)

        while len(run := _run_around(seed, lanes)) > 1:
            descends = run.start < offset
            goes_on_below = descends and chain.comes_after(run.start - size, last_position)
            offsets = next(each for each in self._cut(seed, run, goes_on_below) if offset in each)
            if len(offsets) == 1:
                miss = _UNDER_ALIGNED if self._wants_alignment else _LEFT_OVER
                break
            members = sorted((each for at in offsets for each in lanes[at]), key=_position)
            anchor = members[-1] if seed.is_store else seed
            if not (blocked := self._first_blocked(members, anchor)):
                lowest = lanes[offsets.start][0]
                is_ready = lowest.instruction.pointer.is_available_at(anchor.instruction)
                alignment = self._schedule.alignment(seed, offsets.start)
                return Piece(members, anchor, offsets, alignment, lowest if is_ready else anchor)
            member, slot, obstacle = blocked
            verb = "use" if seed.is_store else "write"
            miss = "MayAlias", f"{_describe(obstacle)} in between may {verb} the same memory"
            lanes = _give_up(lanes, member, slot)
        if miss:
            self._report.missed(seed.instruction, miss[0], f"not merged: {miss[1]}")
        return None

    def _first_blocked(
        self, members: list[Access], anchor: Access
    ) -> tuple[Access, int, Instruction] | None:
        for member in members:
            if member is not anchor and (obstacle := self._schedule.obstacle(member, anchor)):
                return member, *obstacle
        return None

    def _cut(self, seed: Access, run: range, goes_on_below: bool) -> Iterator[range]:
        """A chain that descends out of the window is cut from its top, which is all there."""
        size = run.step
        minds = self._minds_alignment
        alignments = {at: self._schedule.alignment(seed, at) if minds else size for at in run}
        is_even = len(set(alignments.values())) == 1
        while run:
            most, alignment = self._options.width // size, alignments[run.start]
            if self._wants_alignment:
                most = min(most, alignment // size or 1)
            better = (n for n, at in enumerate(run[:most]) if alignments[at] > alignment)
            count = next(better, min(most, len(run)))
            if count != 3:
                count = 1 << (count.bit_length() - 1)
            if goes_on_below and is_even and not self._wants_alignment:
                run, piece = run[:-count], run[-count:]
            else:
                piece, run = run[:count], run[count:]
            yield piece


def _position(access: Access) -> int:
    return access.position


def _keep(lanes: Lanes, wanted: Callable[[Access], bool]) -> Lanes:
    return {at: kept for at, lane in lanes.items() if (kept := list(filter(wanted, lane)))}


def _give_up(lanes: Lanes, blocked: Access, obstacle_slot: int) -> Lanes:
    """Stores gather above the obstacle instead. A load stays below it, and the others go on."""
    if blocked.is_store:
        return _keep(lanes, lambda each: each.slot < obstacle_slot)
    return _keep(lanes, lambda each: each.address != blocked.address or each.slot < blocked.slot)


def _run_around(seed: Access, lanes: Lanes) -> range:
    _, start, size = seed.address
    stop = start
    while start - size in lanes:
        start -= size
    while stop in lanes:
        stop += size
    return range(start, stop, size)


def _describe(instruction: Instruction) -> str:
    if isinstance(instruction, Call) and instruction.callee_name:
        return f"the call to {instruction.callee_name}"
    return f"the {instruction.opcode}"

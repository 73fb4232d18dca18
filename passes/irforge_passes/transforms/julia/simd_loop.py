"""Turn the promises of `@simd` into facts that the loop vectorizer reads.

`@simd` permits reordering a reduction: a header phi whose one use in the loop starts a chain of
additions, or of multiplications, that leads back to it. `ivdep` also promises that iterations do
not depend on each other through memory. That promise does not cover storage that the compiler
reuses between iterations, so accesses to stack slots and fresh objects stay unmarked.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ...framework import NoOptions, Report, module_pass
from ...ir import Call, Instruction, Loop, Metadata, Module, Phi, called_name
from ..combine_muladd import allow_fusion
from .dialect import ALLOCATE, POINTER_FROM_OBJREF, calls_to, erase_unused
from .escapes import flow

OLD_MARKER = "julia.loopinfo_marker"
SIMD, IVDEP = "julia.simdloop", "julia.ivdep"

EXAMPLE = """
define double @sum(ptr %x, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi double [ 0.0, %entry ], [ %total, %loop ]
  %at = getelementptr double, ptr %x, i64 %i
  %term = load double, ptr %at
  %total = fadd double %sum, %term
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret double %total
}

!0 = distinct !{!0, !"julia.simdloop"}
"""


@dataclass
class Marks:
    loop: Loop
    promises: set[str] = field(default_factory=set)
    properties: list[Metadata] = field(default_factory=list)

    def add(self, node: Metadata) -> None:
        for item in node.items:
            if isinstance(item, str):
                self.promises.add(item)
            elif isinstance(item, Metadata) and item != node and item not in self.properties:
                self.properties.append(item)


def is_marked(node: Metadata | None) -> bool:
    return node is not None and any(
        isinstance(item, str) and item.startswith("julia.") for item in node.items
    )


def loop_closed_by(branch: Instruction) -> Loop | None:
    for successor in branch.block.successors:
        loop = Loop.containing(successor)
        if loop and loop.header is successor and branch in loop:
            return loop
    return None


def marked_loops(
    markers: list[Call], branches: list[Instruction], report: Report
) -> Iterator[Marks]:
    found: dict[object, Marks] = {}
    sources = [
        *((each, Loop.containing(each.block), "julia.loopinfo") for each in markers),
        *((each, loop_closed_by(each), "llvm.loop") for each in branches),
    ]
    for source, loop, kind in sources:
        if loop is None:
            report.missed(source, "NoLoop", "the @simd mark is no longer on a loop")
        elif node := source.metadata(kind):
            found.setdefault(loop.header, Marks(loop)).add(node)
    for marks in found.values():
        for latch in marks.loop.latches:
            if node := latch.terminator.metadata("llvm.loop"):
                marks.add(node)
        yield marks


def link_kind(link: Instruction, accumulator: Instruction) -> str | None:
    if link.opcode == "fsub" and link.operands[0] is accumulator:
        return "fadd"
    return link.opcode if link.opcode in ("fadd", "fmul") else None


def reduction(phi: Phi, loop: Loop, report: Report) -> list[Instruction]:
    chain: list[Instruction] = []
    kinds = set()
    current: Instruction = phi
    while True:
        users = [user for user in current.users if isinstance(user, Instruction) and user in loop]
        if len(users) != 1:
            reason = f"a value in its chain has {len(users)} uses in the loop"
            break
        if users[0] is phi:
            return chain
        kinds.add(link_kind(users[0], current))
        if None in kinds or len(kinds) > 1:
            reason = "its chain is not all additions or all multiplications"
            break
        chain.append(current := users[0])
    report.missed(current, "NotReduction", f"a loop variable keeps its order: {reason}")
    return []


def users_of_storage(storage: Iterable[Instruction]) -> set[Instruction]:
    users = {user for user, _ in flow(storage)}
    raw_addresses = [each for each in users if called_name(each) == POINTER_FROM_OBJREF]
    return users | {user for user, _ in flow(raw_addresses)}


def lower(marks: Marks, on_stack: set[Instruction], module: Module, report: Report) -> None:
    loop = marks.loop
    loop_id = module.metadata(marks.properties, loop_id=True)
    for latch in loop.latches:
        latch.terminator.set_metadata("llvm.loop", loop_id)
    if IVDEP in marks.promises:
        fresh = users_of_storage(
            each for each in loop.instructions() if called_name(each) == ALLOCATE
        )
        for access in loop.instructions():
            is_reused = access in on_stack or access in fresh
            if (access.may_read or access.may_write) and not is_reused:
                others = access.metadata("llvm.mem.parallel_loop_access")
                loop_ids = module.metadata([*(others.items if others else ()), loop_id])
                access.set_metadata("llvm.mem.parallel_loop_access", loop_ids)
        report.passed(loop.header.terminator, "Parallel", "iterations share no memory (ivdep)")
    if SIMD not in marks.promises or loop.header.function.has_attribute("strictfp"):
        return
    for phi in loop.header.phis:
        element = phi.type.parts[0] if phi.type.is_vector else phi.type
        for link in reduction(phi, loop, report) if element.is_float else ():
            link.set_flag("reassoc")
            link.set_flag("contract")
            report.passed(link, "Reduction", "may be reordered: it is part of a @simd reduction")
            if link.opcode != "fmul":
                any(allow_fusion(operand, report) for operand in link.operands)


@module_pass("julia-simd-loop", example=EXAMPLE, required=True)
def run(module: Module, options: NoOptions, report: Report) -> None:
    """Passes the promises of Julia's `@simd` on to LLVM, so that it can vectorize the loop.

    Run it before `loop-vectorize`, as `julia-gpu` does. There are two promises:

    - `@simd` allows the operations of a *reduction*, which is a running sum or product, to be
      reordered and fused.
    - `@simd ivdep` adds that no iteration depends on another through memory, so the pass marks the
      loop's memory accesses as parallel.

    It then removes Julia's own marks from the loop. It understands both Julia 1.12's marks and the
    older `julia.loopinfo_marker`.
    """
    markers = calls_to(module, OLD_MARKER)
    for function in module.functions:
        calls = [call for call in markers if call.function is function]
        branches = [b for b in function.instructions("br") if is_marked(b.metadata("llvm.loop"))]
        loops = list(marked_loops(calls, branches, report))
        for branch in branches:
            branch.set_metadata("llvm.loop", None)
        has_ivdep = any(IVDEP in marks.promises for marks in loops)
        on_stack = users_of_storage(function.instructions("alloca") if has_ivdep else ())
        for marks in loops:
            lower(marks, on_stack, module, report)
    for call in markers:
        call.erase()
    erase_unused(module, OLD_MARKER)

"""Move Swift's lifetime markers out of innermost loops, and checks below stores to globals."""

from collections.abc import Iterator

from ...framework import Report
from ...ir import Block, Branch, GlobalVariable, Instruction, Load, Loop, Phi, Store
from .calls import is_lifetime_marker, is_speculatable
from .checks import Checks
from .editing import drop_alias_scopes


def sink_lifetime_markers(loops: list[Loop], report: Report) -> None:
    """Nothing in such a loop can release an object, so one marker after it keeps it as long."""
    for loop, markers in [(loop, _sinkable_markers(loop, report)) for loop in loops]:
        if not markers:
            continue
        [(source, target)] = loop.exit_edges
        if not target.has_one_use:
            target = source.split_edge(target)
        place = target.insertion_point
        for marker in markers:
            report.passed(
                marker, "SunkLifetime", "sunk: nothing in the loop can release the object"
            )
            marker.move_before(place)
            marker.drop_location()
            marker.drop_ub_annotations()  # The loop may have skipped it.


def _sinkable_markers(loop: Loop, report: Report) -> list[Instruction]:
    effects = [each for each in loop.instructions() if each.has_side_effects]
    markers = list(filter(is_lifetime_marker, effects))
    if not markers:
        return []
    obstacle = None
    if len(loop.exit_edges) != 1 or loop.exit_edges[0][0].terminator.opcode not in ("br", "switch"):
        obstacle = "the loop does not have exactly one exit branch"
    elif not all(is_lifetime_marker(each) or _is_plain_access(each) for each in effects):
        obstacle = "the loop has effects other than loads and stores"
    sinkable = []
    for marker in markers:
        if not obstacle and all(map(loop.is_invariant, marker.operands)):
            sinkable.append(marker)
        else:
            reason = obstacle or "the object changes in the loop"
            report.missed(marker, "LifetimeKept", f"not sunk: {reason}")
    return sinkable


def _is_plain_access(instruction: Instruction) -> bool:
    return isinstance(instruction, Load | Store) and instruction.is_simple


def sink_checks(loops: list[Loop], report: Report) -> None:
    """With no exit between a global's load and store, `licm` can keep it in a register.

    A check ends its block, so it sinks by what follows it rising above its branch.
    """
    checks = Checks()
    lifts = [each for loop in loops for run in _runs(loop, checks) for each in _lifts(run)]
    for branch in dict.fromkeys(branch for branch, _ in lifts):
        report.passed(branch, "SunkCheck", "sunk: a global is now stored before the check")
    for branch, instruction in lifts:
        instruction.move_before(branch)
        instruction.drop_ub_annotations()
        drop_alias_scopes(instruction)


def _runs(loop: Loop, checks: Checks) -> Iterator[list[Block]]:
    """Chains of blocks that would be one block if a bare trap were an instruction."""
    following = {}
    for block in loop.blocks:
        check = checks.ending(block)
        successors = [check.passed] if check and check.failure.is_bare_trap else block.successors
        if len(successors) == 1 and successors[0].has_one_use and successors[0] in loop:
            following[block] = successors[0]
    continued = set(following.values())
    for block in loop.blocks:
        if block not in continued:
            run = [block]
            while run[-1] in following:
                run.append(following[run[-1]])
            yield run


def _lifts(run: list[Block]) -> Iterator[tuple[Branch, Instruction]]:
    """Each instruction to lift, with the first of the checks that it passes."""
    first: Branch | None = None
    loaded: GlobalVariable | None = None
    crossed: list[Instruction] = []
    for instruction in (each for block in run for each in block.instructions):
        if isinstance(instruction, Branch):
            first = first or (instruction if instruction.condition else None)
            continue
        variable = _global_accessed(instruction, loaded)
        if not variable and not _is_pure(instruction, first or instruction):
            first, loaded, crossed = None, None, []
            continue
        if first:
            crossed.append(instruction)
        if isinstance(instruction, Load):
            loaded = variable
        elif first and variable and variable is loaded:
            yield from ((first, each) for each in crossed)
            loaded, crossed = None, []


def _is_pure(instruction: Instruction, at: Instruction) -> bool:
    if isinstance(instruction, Phi) or instruction.may_read or instruction.has_side_effects:
        return False
    return is_speculatable(instruction, at)


def _global_accessed(access: Instruction, loaded: GlobalVariable | None) -> GlobalVariable | None:
    """The global that it accesses at a constant offset, if that is safe without any check."""
    if not isinstance(access, Load | Store) or not access.is_simple:
        return None
    variable = access.pointer.underlying_object
    if not isinstance(variable, GlobalVariable) or not access.access_type.has_fixed_size:
        return None
    key, offset = access.pointer.split_address(access)
    if key != variable.split_address(access)[0] or not variable.value_type.has_fixed_size:
        return None
    if isinstance(access, Load):
        return variable if access.is_speculatable(access.function.entry.terminator) else None
    # A declared global may be weak, and so null, unless a load of it has been found safe.
    exists = variable is loaded or not variable.is_declaration
    fits = 0 <= offset <= variable.value_type.alloc_size - access.access_type.store_size
    aligned = access.pointer.known_alignment(access.function.entry.terminator) >= access.alignment
    return variable if exists and fits and aligned and not variable.is_constant else None

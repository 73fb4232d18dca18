"""Write the parts, and what the join needs to know."""

from typing import NamedTuple

from irforge_passes.bridge import llvm

from ...interface import Cut, Outcome, ToolchainRequest
from .. import machines
from . import constructors, cuts, graph, linking, names, refusals, ties
from .debug_info import DebugInfo
from .graph import Symbol
from .refusals import WholeError
from .roles import Roles, assign

_LARGEST_SHARE = 0.9


class _Part(NamedTuple):
    own: list[Symbol]
    copied: list[Symbol]
    borrowed: list[Symbol]
    declared: list[Symbol]


def plan(
    unit: llvm.Module, request: ToolchainRequest, default_triple: str, outcome: Outcome
) -> Cut:
    """Raises `WholeError`, with the module untouched. Otherwise it uses the module up."""
    refusals.check_pipeline(request["pipeline"])
    triple = machines.choose_triple(unit.triple, request, default_triple)
    refusals.check_target(triple)
    routines = refusals.check_constructs(unit, triple)
    symbols = graph.read(unit)
    found = ties.find(symbols, unit.assembly)
    has_debug_info = bool(unit.named_metadata("llvm.dbg.cu"))
    refusals.check_symbols(symbols, routines, has_debug_info=has_debug_info)
    refusals.check_assembly(unit.assembly, found.live, routines)
    refusals.check_ifuncs(found.live)
    optimizing = request["pipeline"] not in ("", "default<O0>")
    roles = assign(found, optimizing=optimizing, strip_optnone=request["strip_optnone"])
    names.stabilize(found, roles.literals)
    homes = cuts.choose(found, roles)
    _check_gain(homes, roles)

    has_anchor = bool(homes.anchor or unit.assembly or has_debug_info)
    parts = [_gather(own, roles) for own in [homes.anchor] * has_anchor + homes.others]
    shared = {each for part in parts for each in part.borrowed + part.declared if each.defined}
    if unit.flags.get("PIC Level") and not unit.flags.get("PIE Level"):
        refusals.check_exports(each for each in found.live if each in shared)
    if optimizing:
        constructors.check(found.live, parts[0].own + parts[0].borrowed, routines)
        if roles.fortified:
            refusals.check_sizes(each for part in parts for each in part.declared)

    machine = machines.settle(unit, request, default_triple, outcome)
    assert machine  # The target has a back end.
    restored = linking.apply(symbols, found.live, shared, roles.literals)
    _drop_unstable_details(unit, found.live)
    preemptible = machine.relocation == "pic" and not unit.flags.get("PIE Level")

    debug_info = DebugInfo(unit, request, triple)
    excerpt = llvm.Excerpter(unit)
    excerpt.first_line = debug_info.first_line
    modules: list[bytes] = []
    for part in parts:
        defined = part.own + part.copied + part.borrowed
        excerpt.begin([each.value for each in defined], [each.value for each in part.declared])
        linking.mark_guests(excerpt, part.borrowed, part.declared, preemptible=preemptible)
        modules.append(excerpt.bitcode(with_rest=has_anchor and not modules))
        if len(modules) == 1:
            debug_info.leave_first_part()
    return Cut(
        parts=modules,
        target=machines.as_request(machine),
        suffix=linking.SUFFIX,
        restored=restored,
        guests=_guests(parts) if request["remarks"] else [],
        first_line=debug_info.first_line,
        real_lines=debug_info.real_lines(excerpt, len(parts)),
    )


def _check_gain(homes: cuts.Homes, roles: Roles) -> None:
    loads = [sum(roles.load[each] for each in own) for own in [homes.anchor, *homes.others]]
    if sum(loads) <= cuts.PART_LOAD:
        raise WholeError("the module is too small to gain")
    if max(loads) > _LARGEST_SHARE * sum(loads):
        raise WholeError("nearly all of the module is one function, or must stay together")


def _gather(own: list[Symbol], roles: Roles) -> _Part:
    """In order of first use, which depends on nothing outside the part."""
    part = _Part(own, [], [], [])
    present = set(own)
    mentioned: dict[Symbol, None] = {}
    definitions = list(own)
    for user in definitions:  # Which grows.
        for symbol in user.references:
            if symbol in present:
                continue
            useful = symbol in user.calls or (
                symbol.is_variable and (user.is_function or roles.fortified)
            )
            if symbol in roles.copied:
                part.copied.append(symbol)
            elif useful and symbol in roles.borrowable:
                part.borrowed.append(symbol)
            else:
                mentioned[symbol] = None
                continue
            present.add(symbol)
            definitions.append(symbol)
    part.declared.extend(each for each in mentioned if each not in present)
    return part


def _drop_unstable_details(unit: llvm.Module, live: list[Symbol]) -> None:
    """Each changes with edits elsewhere in the file, and none changes the code."""
    unit.drop_checksums()
    for symbol in live:
        if symbol.assembly and isinstance(symbol.value, llvm.Function):
            for call in symbol.value.instructions("call", "callbr", "invoke"):
                call.set_metadata("srcloc", None)  # An offset into the source file.


def _guests(parts: list[_Part]) -> list[list[str]]:
    """For each part, the functions whose remarks another part gives."""
    seen: set[Symbol] = set()
    guests = []
    for part in parts:
        repeated = part.borrowed + [each for each in part.copied if each in seen]
        seen.update(part.copied)
        guests.append([each.value.name for each in repeated if each.is_function])
    return guests

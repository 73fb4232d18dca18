"""Refuse a module once, with every fault and the way to it from the user's own line."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from ...framework import RefusedError
from ...ir import Function, Instruction, Module
from .sources import Frame, Sources


class Kind(IntEnum):
    """A cause comes before what it drags in."""

    HANDLER = auto()
    DISPATCH = auto()
    UNDEFINED = auto()
    NO_INSTRUCTION = auto()
    RUNTIME = auto()
    THREAD_STATE = auto()
    INTRINSIC = auto()
    HOST_ADDRESS = auto()


class Fault(NamedTuple):
    kind: Kind
    reason: str
    at: Instruction | None


_ALWAYS_LISTED = (Kind.UNDEFINED, Kind.NO_INSTRUCTION)


def _first_calls(module: Module) -> dict[Function, Instruction | None]:
    """For each function, the last step of a shortest way to it from an exported one."""
    functions = [each for each in module.functions if not (each.is_internal or each.is_declaration)]
    first: dict[Function, Instruction | None] = dict.fromkeys(functions)
    for function in functions:
        for call in function.instructions("call", "invoke"):
            for callee in call.operands:
                if isinstance(callee, Function) and callee not in first:
                    first[callee] = call
                    functions.append(callee)
    return first


def _trail(at: Instruction | None, calls: dict[Function, Instruction | None]) -> list[Frame]:
    frames: list[Frame] = []
    while at:
        # Julia ends the name of an inlined method with a semicolon.
        frames += (
            (file, line, column, name.rstrip(";")) for file, line, column, name in at.locations
        )
        at = calls.get(at.function)
    return frames


def refusal(module: Module, faults: Iterable[Fault]) -> RefusedError:
    """One `println` needs dozens of the runtime's functions, so a line gets just one cause."""
    sources, calls = Sources(module), _first_calls(module)
    listed: dict[object, RefusedError] = {}
    lines = set()
    for kind, reason, at in sorted(faults, key=lambda each: each.kind):
        trail = _trail(at, calls)
        own = (frame[:2] for frame in trail if not sources.is_julias_file(frame[0]))
        line = next(own, None) or reason
        if line not in lines or (kind in _ALWAYS_LISTED and (line, reason) not in listed):
            lines.add(line)
            listed[line, reason] = RefusedError(reason, at)
            listed[line, reason].locations = trail
    first, *others = listed.values()
    first.others = others
    return first

"""What a function takes and gives: by its debug info, or else as its IR suggests."""

import re
from collections import defaultdict
from contextlib import suppress

import llvmlite.binding as llvm

from irforge.runs import Parameter, Prototype, ValueType

from . import signature as ir
from .debug_types import TRUTH, DebugTypes, Declared
from .values import ELEMENTS

_LOCAL = r'%(?:"[^"]*"|[-\w$.]+)'
_TYPE = r"(?:<\d+ x (\w+)>|(\S+))"
_LOAD = re.compile(rf"({_LOCAL}) = load (?:atomic |volatile )*{_TYPE}, ptr ({_LOCAL})")
_STORE = re.compile(rf"^  store (?:atomic |volatile )*{_TYPE} (.*), ptr ({_LOCAL})", re.M)
_DERIVED = re.compile(rf"({_LOCAL}) = (?:getelementptr |phi ptr |select .*ptr )(.*)")
_FLOATS = {"float": "f32", "double": "f64"}
_PROGRAMS: tuple[list[str], ...] = ([], ["i32"], ["i32", "ptr"], ["i32", "ptr", "ptr"])


def describe(
    name: str, module: llvm.ModuleRef, function: llvm.ValueRef, signature: ir.Signature
) -> Prototype:
    text, names = str(function), [each.name for each in function.arguments]
    result, declared = None, {}
    if subprogram := re.search(r"^define .* !dbg (!\d+)", text, re.M):
        # Debug info may be circular or incomplete, and still pass the verifier.
        with suppress(RecursionError, KeyError, ValueError):
            source = DebugTypes(str(module), subprogram[1])
            result, declared = source.result(), _pair(source, signature, names)
    uses, parameters = _Uses(text), []
    for index, (each, value) in enumerate(
        zip(signature.parameters, function.arguments, strict=True)
    ):
        printed = re.findall(_LOCAL, str(value))[-1]
        called, known = declared.get(index, Declared("", None))
        found = _fitting(known, each) or _guess(each, uses.element_of(printed))
        called, hidden = called or value.name or printed, "sret" in each.attributes
        parameters.append(Parameter(name=called, holds_result=hidden, **dict(found)))
    returns = signature.result
    return Prototype(
        function=name,
        result=None if returns.type == "void" else _fitting(result, returns) or _guess(returns),
        parameters=parameters,
        program=name == "main" and [each.type for each in signature.parameters] in _PROGRAMS,
    )


def _pair(source: DebugTypes, signature: ir.Signature, names: list[str]) -> dict[int, Declared]:
    """By the index in IR. Where the ABI has split or dropped a struct, only names can tell."""
    declared = source.parameters()
    hidden = [i for i, each in enumerate(signature.parameters) if "sret" in each.attributes]
    pairs = {index: Declared("result", source.result_in_memory()) for index in hidden}
    rest = [index for index in range(len(names)) if index not in hidden]
    if len(rest) == len(declared) and all(each.type for each in declared):
        return pairs | dict(zip(rest, declared, strict=True))
    by_name = {each.name: each for each in declared if each.name}
    return pairs | {index: by_name[names[index]] for index in rest if names[index] in by_name}


def _fitting(known: ValueType | None, passed: ir.Parameter) -> ValueType | None:
    """The source's type, if the value is passed as that."""
    if not known or (known.kind == "number") == (passed.type == "ptr"):
        return None
    if known.kind != "number":
        usable = known.number in ELEMENTS
        return known if usable else known.model_copy(update={"number": None, "names": {}})
    ours, theirs = known.number or "", _FLOATS.get(passed.type, passed.type)
    if "f" in (ours[0], theirs[0]):
        return known if ours == theirs else None
    # `bool` and `_BitInt` have fewer bits in IR than in memory.
    fits = int(theirs[1:]) <= int(ours[1:])
    return known.model_copy(update={"number": ours[0] + theirs[1:]}) if fits else None


def _guess(passed: ir.Parameter, element: str | None = None) -> ValueType:
    kind = passed.type
    if kind == "ptr":
        size = passed.number("dereferenceable") or None
        return ValueType(type=kind, kind="pointer", number=element, size=size, guessed=True)
    unsigned = kind == "i1" or "zeroext" in passed.attributes
    return ValueType(
        type=kind,
        kind="number",
        number=_FLOATS.get(kind) or "iu"[unsigned] + kind[1:],
        names=TRUTH if kind == "i1" else {},
        guessed=not (unsigned or kind in _FLOATS or "signext" in passed.attributes),
    )


class _Uses:
    """Where each pointer of a function goes, and what is loaded or stored through it."""

    def __init__(self, function: str) -> None:
        self._flows: defaultdict[str, list[str]] = defaultdict(list)
        self._accesses: defaultdict[str, set[str]] = defaultdict(set)
        for result, operands in _DERIVED.findall(function):
            for operand in re.findall(_LOCAL, operands):
                self._flows[operand].append(result)
        for result, lane, whole, address in _LOAD.findall(function):
            self._accesses[address].add(lane or whole)
            self._flows[f"*{address}"].append(result)
        for lane, whole, value, address in _STORE.findall(function):
            self._accesses[address].add(lane or whole)
            self._flows[value].append(f"*{address}")

    def element_of(self, pointer: str) -> str | None:
        """If all accesses have one type."""
        reached, waiting = {pointer}, [pointer]
        while waiting:
            new = set(self._flows[waiting.pop()]) - reached
            reached |= new
            waiting += new
        kinds = {_FLOATS.get(kind, kind) for each in reached for kind in self._accesses[each]}
        return kinds.pop() if len(kinds) == 1 and kinds <= ELEMENTS.keys() else None

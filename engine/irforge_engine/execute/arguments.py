"""Check a call's arguments against the function, and turn them into bytes."""

import re
from typing import Any, NamedTuple

from irforge.errors import problem
from irforge.runs import Parameter, Prototype, ValueType

from . import memory, values
from . import signature as ir
from .debug_types import TRUTH
from .values import bad_argument


class Encoded(NamedTuple):
    data: bytes
    element: str | None = None
    """For a buffer, the type in which it is shown."""
    note: str | None = None
    std_string: bool = False


def encode(signature: ir.Signature, prototype: Prototype, arguments: list[Any]) -> list[Encoded]:
    if len(arguments) != (count := len(signature.parameters)):
        called = f"{prototype.function}({signature.types})"
        detail = f"`arguments`: `{called}` takes {count}, not {len(arguments)}"
        raise problem("invalid_request", detail, field="arguments")
    each = zip(signature.parameters, prototype.parameters, arguments, strict=True)
    return [
        (_pointer if passed.type == "ptr" else _scalar)(passed, declared, argument, str(index))
        for index, (passed, declared, argument) in enumerate(each)
    ]


def _number(value: Any, kind: str, declared: ValueType, place: str) -> bytes:
    if isinstance(value, bool):
        if declared.names != TRUTH:
            raise bad_argument(place, "this is no `bool`, so it must be a number")
        value = int(value)
    elif isinstance(value, str) and re.fullmatch(r"'[\0-\x7f]'", value):
        value = ord(value[1])
    data = values.encode(declared.names.get(value, value), kind, place)
    if declared.names == TRUTH and data[0] > 1:
        raise bad_argument(place, f"a `bool` is true or false, not {value}")
    return data


def _scalar(passed: ir.Parameter, declared: Parameter, argument: Any, place: str) -> Encoded:
    if argument is None or isinstance(argument, dict):
        given = "null" if argument is None else "a buffer"
        raise bad_argument(place, f"{declared.type} takes a number, not {given}")
    kind = passed.type if passed.type in values.FLOATS else declared.number or passed.type
    data = _number(argument, kind, declared, place)
    if bounds := re.search(r" (-?\d+), (-?\d+)", passed.attributes.get("range", "")):
        low, high, modulus = int(bounds[1]), int(bounds[2]), 1 << int(passed.type[1:])
        if (int.from_bytes(data, "little") - low) % modulus >= (high - low) % modulus:
            raise bad_argument(place, f"the parameter's range is from {low} to below {high}")
    return Encoded(data)


def _pointer(passed: ir.Parameter, declared: Parameter, argument: Any, place: str) -> Encoded:
    needed = passed.number("dereferenceable")
    if argument is None:
        if needed or "nonnull" in passed.attributes:
            raise bad_argument(place, "the parameter is marked as never null")
        return Encoded(b"")
    if isinstance(argument, str) and declared.std_string:
        return Encoded(memory.new_std_string(argument.encode()), "i8", std_string=True)
    if isinstance(argument, str):
        if declared.size and not (declared.number or declared.guessed):
            detail = f"`{declared.type}` takes no string; call this from a function that does"
            raise bad_argument(place, detail)
        element, note = _element("i8", "a string", declared, place)
        data = argument.encode() + b"\0"
    elif isinstance(argument, dict):
        given = argument["type"] or declared.number
        if not given:
            raise bad_argument(place, f"`{declared.type}` does not tell the buffer's type; give it")
        element, note = _element(given, given, declared, place)
        data = bytes((argument["length"] or 0) * values.size_of(element)) + b"".join(
            _number(value, element, declared, f"{place}.values.{index}")
            for index, value in enumerate(argument["values"] or ())
        )
    else:
        raise bad_argument(place, f"{declared.type} takes a buffer or null, not {argument!r}")
    if len(data) < (needed := needed or passed.number("dereferenceable_or_null")):
        raise bad_argument(place, f"the parameter needs {needed} bytes, and this has {len(data)}")
    return Encoded(data, element, note)


def _element(given: str, called: str, declared: Parameter, place: str) -> tuple[str, str | None]:
    """The source's word counts over the caller's, and the caller's over a guess."""
    wanted = declared.number
    if not wanted or wanted.replace("u", "i") == given.replace("u", "i"):
        return given if declared.guessed else wanted or given, None
    if declared.guessed:
        return given, f"`{declared.name}` was given {called}, but the code uses it as {wanted}."
    raise bad_argument(place, f"`{declared.type}` takes a buffer of {wanted}, not {called}")

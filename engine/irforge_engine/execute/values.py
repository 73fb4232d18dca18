"""Numbers between JSON, memory and text."""

import math
import re
import struct
from collections.abc import Iterable
from functools import lru_cache

from irforge.errors import IrforgeError, problem

ELEMENTS = {"i8": "b", "i16": "h", "i32": "i", "i64": "q", "f32": "f", "f64": "d"}
ELEMENTS |= {"u8": "B", "u16": "H", "u32": "I", "u64": "Q"}
"""As `struct` names them."""
FLOATS = {"float": "f", "double": "d", "f32": "f", "f64": "d"}
ADDRESS = "address"
"""Stands for each element that holds part of one."""
_INTEGER = re.compile(r"[+-]?(?:([0-9]{1,400})|0[xX][0-9a-fA-F]{1,400})")
_EXACT_IN_A_DOUBLE = 1 << 53


def bad_argument(place: str, message: str) -> IrforgeError:
    field = f"arguments.{place}"
    return problem("invalid_request", f"`{field}`: {message}", field=field)


def encode(value: int | float | str, kind: str, place: str) -> bytes:
    if kind in FLOATS:
        return _encode_float(value, kind, place)
    bits = int(kind[1:])
    number = _integer(value, kind, place)
    # IR's integers have no sign, so either reading may be meant.
    low, high = -(1 << bits - 1), (1 << bits) - 1
    if not low <= number <= high:
        raise bad_argument(place, f"{number} does not fit {kind}, which takes {low} to {high}")
    return (number & high).to_bytes((bits + 7) // 8, "little")


def size_of(element: str) -> int:
    return struct.calcsize(ELEMENTS[element])


def _integer(value: int | float | str, kind: str, place: str) -> int:
    if isinstance(value, str):
        if digits := _INTEGER.fullmatch(value.strip()):
            return int(digits[0], 10 if digits[1] else 16)
    elif isinstance(value, int):
        return value
    elif value.is_integer():
        if abs(value) < _EXACT_IN_A_DOUBLE:
            return int(value)
        raise bad_argument(place, f"{value!r} may have been rounded; send its digits as a string")
    raise bad_argument(place, f"{kind} takes an integer, not {value!r:.80}")


def _encode_float(value: int | float | str, kind: str, place: str) -> bytes:
    try:
        number = float(value)
        if math.isinf(number) and "inf" not in str(value).lower():
            raise OverflowError
        return struct.pack(f"<{FLOATS[kind]}", number)
    except ValueError:
        raise bad_argument(place, f"{kind} takes a number, nan or inf, not {value!r:.80}") from None
    except OverflowError:
        raise bad_argument(place, f"{value!s:.80} does not fit {kind}") from None


def show(data: bytes, kind: str) -> str:
    """The value at the start of `data`."""
    if kind in FLOATS:
        return _show_floats(data[: struct.calcsize(FLOATS[kind])], FLOATS[kind])[0]
    bits = int(kind[1:])
    number = int.from_bytes(data, "little") % (1 << bits)
    return str(number - (1 << bits) if kind[0] == "i" and number >> bits - 1 else number)


def show_buffer(data: bytes, kind: str, addresses: Iterable[int] = ()) -> list[str]:
    """`addresses` are the offsets of pointers in it."""
    if kind in FLOATS:
        shown = _show_floats(data, FLOATS[kind])
    else:
        shown = [str(number) for (number,) in struct.iter_unpack(ELEMENTS[kind], data)]
    size = size_of(kind)
    for offset in addresses:
        for index in range(offset // size, (offset + struct.calcsize("P")) // size):
            shown[index] = ADDRESS
    return shown


def _show_floats(data: bytes, code: str) -> list[str]:
    """Two values have the same text only if they have the same bits, or are both NaN."""
    numbers = (number for (number,) in struct.iter_unpack(code, data))
    return [repr(_shorten(number) if code == "f" and number else number) for number in numbers]


@lru_cache(1 << 12)
def _shorten(single: float) -> float:
    """So that a `float` shows as 0.1, and not as 0.10000000149011612."""
    for digits in range(6, 9):
        short = float(f"{single:.{digits}g}")
        if struct.pack("f", short) == struct.pack("f", single):
            return short
    return float(f"{single:.9g}")

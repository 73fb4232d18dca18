"""Call a compiled Julia function from C's side, with values laid out as Julia 1.12 lays them out.

Values are JSON: a struct is an object, a tuple or a vector a list, a matrix a list of columns.
As a program it makes one call, described on standard input, so that a trap ends only itself.
"""

import ctypes
import json
import re
import sys
from functools import cache

SCALARS = {
    "Nothing": None,
    "Int32": ctypes.c_int32,
    "Int64": ctypes.c_int64,
    "Float32": ctypes.c_float,
    "Float64": ctypes.c_double,
}
TRIPLE = "NTuple{3, Float64}"
IMMUTABLE = {"Particle": {"position": TRIPLE, "velocity": TRIPLE, "mass": "Float64"}}
MUTABLE = {
    "Acc": {"sum": "Float64", "count": "Int64"},
    "Cell": {"value": "Int64"},
    "Holder": {"cell": "Cell"},
    "Moments": {"count": "Int64", "mean": "Float64", "spread": "Float64"},
    "Account": {"balance": "Int64"},
    "Transfer": {"from": "Account", "to": "Account"},
}


def _structure(**fields):
    return type("Structure", (ctypes.Structure,), {"_fields_": list(fields.items())})


def _split(julia_type):
    """`Vector{Int64}` is `Vector` and `[Int64]`."""
    name, *parameters = re.findall(r"\w+", julia_type)
    return name, parameters


@cache
def c_type(julia_type):
    """What a field or an element of this type holds."""
    name, parameters = _split(julia_type)
    if name in SCALARS:
        return SCALARS[name]
    if fields := IMMUTABLE.get(name) or MUTABLE.get(name):
        structure = _structure(**{field: c_type(each) for field, each in fields.items()})
        return ctypes.POINTER(structure) if name in MUTABLE else structure
    if name == "NTuple":
        return c_type(parameters[1]) * int(parameters[0])
    if name == "Tuple":
        [element] = set(parameters)
        return c_type(element) * len(parameters)
    data = ctypes.POINTER(c_type(parameters[0]))
    if name in ("Ptr", "LLVMPtr"):
        return data
    memory = ctypes.POINTER(_structure(length=ctypes.c_int64, data=data))
    size = ctypes.c_int64 * {"Vector": 1, "Matrix": 2}[name]
    return ctypes.POINTER(_structure(data=data, memory=memory, size=size))


def to_c(julia_type, value):
    name, parameters = _split(julia_type)
    kind = c_type(julia_type)
    if name in SCALARS:
        return kind(value)
    if fields := IMMUTABLE.get(name) or MUTABLE.get(name):
        values = [to_c(each, value[field]) for field, each in fields.items()]
        return kind(kind._type_(*values)) if name in MUTABLE else kind(*values)
    if name in ("Tuple", "NTuple"):
        return kind(*value)
    size = (len(value[0]), len(value)) if name == "Matrix" else (len(value),)
    items = [item for column in value for item in column] if name == "Matrix" else value
    data = (c_type(parameters[0]) * len(items))(*(to_c(parameters[0], item) for item in items))
    if name in ("Ptr", "LLVMPtr"):
        return data
    array = kind._type_(data=data, size=size)
    array.memory.contents = array.memory._type_(len(items), data)
    return kind(array)


def from_c(value):
    if isinstance(value, ctypes._SimpleCData):
        return value.value
    if isinstance(value, ctypes._Pointer):
        return from_c(value.contents)
    if isinstance(value, ctypes.Array):
        return [from_c(item) for item in value]
    if not isinstance(value, ctypes.Structure):
        return value
    if not hasattr(value, "memory"):
        return {field: from_c(getattr(value, field)) for field, _ in value._fields_}
    items = [from_c(item) for item in value.data[: value.memory.contents.length]]
    rows, *columns = value.size
    return [items[at : at + rows] for at in range(0, len(items), rows)] if columns else items


class Call:
    """Tuples and immutable structs go in by reference, and come out through a first argument."""

    def __init__(self, argument_types, result_type, args):
        self.values = [to_c(*pair) for pair in zip(argument_types, args, strict=True)]
        returned = c_type(result_type)
        in_place = returned and issubclass(returned, ctypes.Array | ctypes.Structure)
        self.out = [returned()] if in_place else []
        self.returned = None if in_place else returned
        self.arguments = [
            ctypes.byref(value) if isinstance(value, ctypes.Structure) else value
            for value in self.out + self.values
        ]

    def make(self, function):
        function.restype = self.returned
        result = function(*self.arguments)
        return {
            "result": from_c(self.out[0] if self.out else result),
            "args_after": [from_c(value) for value in self.values],
        }


if __name__ == "__main__":
    library, function, *call = json.load(sys.stdin)
    json.dump(Call(*call).make(ctypes.CDLL(library)[function]), sys.stdout)

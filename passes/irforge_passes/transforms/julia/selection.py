"""Find operations that a GPU has no instruction for, and no library to call instead.

The back end would stop at the first one, with no Julia line. Base's own math uses none of them.
"""

import re
from collections.abc import Iterator

from ...ir import Call, Instruction, Module, Type
from .faults import Fault, Kind

_NOWHERE = "a?tan|asin|acos|atan2|sinh|cosh|tanh|modf"
_TRANSCENDENTAL = "sin|cos|sincos|exp|exp2|exp10|log|log2|log10|pow"
# By architecture, patterns of `intrinsic.type`: what is missing, and what `afn` then supplies.
_MISSING = {
    "nvptx": (
        rf"(?!exp2\.(half|float))({_NOWHERE}|{_TRANSCENDENTAL}|l?lround|l?lrint)\..*",
        r"(sin|cos|tanh)\.(half|float)|log2\.float",
    ),
    "amdgcn": (rf"({_NOWHERE})\..*|({_TRANSCENDENTAL})\.double", ""),
}
_CONVERSIONS = ("fptosi", "fptoui", "sitofp", "uitofp")
_FLOAT_OPERATIONS = ("fadd", "fsub", "fmul", "fdiv", "frem", "fcmp", "fpext", "fptrunc")
_WIDEST = 64


def _scalar(type: Type) -> Type:
    return type.parts[0] if type.is_vector else type


def _missing_intrinsic(call: Call, missing: str, approximated: str) -> str | None:
    prefix, _, rest = call.callee_name.partition(".")
    if prefix != "llvm" or not call.arguments:
        return None
    operation = rest.partition(".")[0]
    key = f"{operation}.{_scalar(call.arguments[0].type)}"
    if not re.fullmatch(missing, key) or (re.fullmatch(approximated, key) and call.has_flag("afn")):
        return None
    return f"{call.callee_name}; call Base's function, which is written in Julia, instead"


def _too_wide(each: Instruction, is_ptx: bool) -> str | None:
    types = [_scalar(value.type) for value in (each, *each.operands)]
    wide = [type for type in types if (type.is_float or type.is_integer) and type.bits > _WIDEST]
    if not wide:
        return None
    if each.is_atomic:
        # From sm_90 on, PTX has them.
        capability = re.search(r"\d+", each.function.target_cpu)
        if is_ptx and capability and int(capability[0]) >= 90:
            return None
        return f"an atomic {wide[0]}; use a type of at most {_WIDEST} bits"
    is_missing = (
        each.opcode in (*_FLOAT_OPERATIONS, *_CONVERSIONS)
        if any(type.is_float for type in wide)
        else is_ptx and each.opcode in _CONVERSIONS
    )
    return (
        f"{each.opcode} of {wide[0]}; use a type of at most {_WIDEST} bits" if is_missing else None
    )


def selection_faults(module: Module) -> Iterator[Fault]:
    architecture = next(filter(module.triple.startswith, _MISSING), None)
    if not architecture:
        return
    for function in module.functions:
        for each in function.instructions():
            if isinstance(each, Call):
                what = _missing_intrinsic(each, *_MISSING[architecture])
            else:
                what = _too_wide(each, architecture == "nvptx")
            if what:
                yield Fault(Kind.NO_INSTRUCTION, f"this GPU has no instruction for {what}", each)

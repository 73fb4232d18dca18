"""Run a pipeline string: as `opt` would for IR, and as clang would for machine code."""

import re

from irforge.errors import IrforgeError, problem
from irforge_passes.bridge import llvm
from irforge_passes.registry import PASSES

from ..interface import Request
from ..spelling import unknown_name
from ..targets import wants_machine_code
from . import catalog, reading

_OPTIMIZING_LEVEL = re.compile(r"default<O([123sz])>")
_UNKNOWN_PASS = re.compile(r"unknown (?:pass name|(\w+) pass) '([^'<]*)")


def run(unit: llvm.Module, machine: llvm.TargetMachine | None, request: Request) -> None:
    text = request["pipeline"]
    if not text:
        return
    level = _OPTIMIZING_LEVEL.fullmatch(text)
    if level and wants_machine_code(request):
        _as_clang(unit, machine, level[1], request).run()
        return
    pipeline = llvm.Pipeline(unit, machine, llvm.Tuning(), PASSES.get)
    try:
        pipeline.add(re.sub(r"\s*([,()])\s*", r"\1", text))
    except llvm.LlvmError as error:
        raise _explain(str(error)) from None
    pipeline.run()
    if not level:
        reading.verify_result(unit)


def _as_clang(
    unit: llvm.Module, machine: llvm.TargetMachine | None, level: str, request: Request
) -> llvm.Pipeline:
    tuning = llvm.Tuning()
    tuning.unroll = tuning.interleave = tuning.slp = level != "1"
    tuning.vectorize = level not in "1z"
    may_skip_passes = bool(request["llvm_options"]) or any(
        function.attribute("optnone") is not None for function in unit.functions
    )
    pipeline = llvm.Pipeline(unit, machine, tuning, PASSES.get, instrument=may_skip_passes)
    if unit.has_current_debug_info and "-apple-" not in unit.triple:
        pipeline.add("declare-to-assign")
    pipeline.add_default(level)
    return pipeline


def _explain(message: str) -> IrforgeError:
    unknown = _UNKNOWN_PASS.search(message)
    if not unknown:
        return problem("invalid_pipeline", message)
    context, name = unknown.groups()
    scopes = {entry["name"]: entry["scope"] for entry in catalog.passes()}
    if name not in scopes:
        return unknown_name("unknown_pass", f"unknown pass '{name}'", name, scopes)
    if context and context != scopes[name]:
        message = (
            f"'{name}' is a {scopes[name]} pass and cannot stand in a {context} pipeline; "
            "wrap the whole pipeline in module(...) and nest its parts, or check its options"
        )
    else:
        message = f"pass '{name}' does not take these options: {message}"
    return problem("invalid_pipeline", message)

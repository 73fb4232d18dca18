"""Run a pipeline string: as `opt` would for IR, and as clang would for machine code."""

import re

import irforge_passes.pipeline
from irforge.errors import IrforgeError, problem
from irforge_passes.bridge import llvm
from irforge_passes.registry import registry
from irforge_passes.stock import stock_passes

from ..interface import ToolchainRequest
from ..spelling import unknown_name
from ..targets import follows_clang
from . import reading

_OPTIMIZING_LEVEL = re.compile(r"default<O([123sz])>")
_UNKNOWN_PASS = re.compile(r"unknown (?:pass name|(\w+) pass) '([^'<]*)")


def run(
    unit: llvm.Module,
    machine: llvm.TargetMachine | None,
    request: ToolchainRequest,
    watcher: llvm.Watcher | None,
) -> dict[str, int]:
    """Returns the counters of our passes."""
    text = request["pipeline"]
    if not (text and request["optimize"]):
        return {}
    level = _OPTIMIZING_LEVEL.fullmatch(text)
    if level and follows_clang(request):
        pipeline = _as_clang(unit, machine, level[1], request)
        if watcher:
            pipeline.watch(watcher)
        pipeline.run()
        return {}
    try:
        counters, verified = irforge_passes.pipeline.run(
            unit, machine, text, watcher, _tuning(request, unrolls=True)
        )
    except llvm.LlvmError as error:
        raise _explain(str(error)) from None
    if not (level or verified):
        reading.verify_result(unit)
    return counters


def run_more(
    unit: llvm.Module, machine: llvm.TargetMachine | None, watcher: llvm.Watcher | None, text: str
) -> None:
    """Some of LLVM's own passes, after the request's pipeline."""
    pipeline = llvm.Pipeline(unit, machine, llvm.Tuning(), lambda _: None)
    pipeline.add(text)
    if watcher:
        pipeline.watch(watcher)
    pipeline.run()


def _tuning(request: ToolchainRequest, *, unrolls: bool) -> llvm.Tuning:
    """`unrolls` holds unless a flag says otherwise."""
    flags = request["target"]["back_end_flags"]
    tuning = llvm.Tuning()
    if "-fno-unroll-loops" in flags or not (unrolls or "-funroll-loops" in flags):
        tuning.unroll = tuning.interleave = False
    return tuning


def _as_clang(
    unit: llvm.Module, machine: llvm.TargetMachine | None, level: str, request: ToolchainRequest
) -> llvm.Pipeline:
    tuning = _tuning(request, unrolls=level != "1")
    tuning.slp = level != "1"
    tuning.vectorize = level not in "1z"
    may_skip_passes = bool(request["llvm_options"]) or any(
        function.has_attribute("optnone") for function in unit.functions
    )
    instrument = may_skip_passes or request["trace"]
    pipeline = llvm.Pipeline(unit, machine, tuning, lambda _: None, instrument)
    if unit.has_current_debug_info and "-apple-" not in unit.triple:
        pipeline.add("declare-to-assign")
    pipeline.add_default(level)
    return pipeline


def _explain(message: str) -> IrforgeError:
    unknown = _UNKNOWN_PASS.search(message)
    if not unknown:
        return problem("invalid_pipeline", message)
    context, name = unknown.groups()
    scopes = {name: each.scope for name, each in (stock_passes() | registry().passes).items()}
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

"""Get a module into LLVM, and make sure that it is valid."""

from collections.abc import Callable

from irforge.errors import problem
from irforge.formats.source_name import SOURCE_NAME
from irforge_passes import verifier
from irforge_passes.bridge import llvm

from .. import source
from ..interface import Outcome, ToolchainRequest
from ..targets import own_triple, takes_only_line_directives
from ..verifier_errors import invalid_ir
from . import gpus, julia_input, machines


def read(unit: llvm.Module, module: bytes, request: ToolchainRequest, default_triple: str) -> None:
    def choose_layout(triple: str, layout: str) -> str:
        if layout:
            return layout
        triple = own_triple(triple, request)
        # Without a layout of its own, a module bound for a GPU has nothing to carry over.
        own = "" if request["target"]["triple"] and gpus.may_retarget(triple, request) else triple
        return machines.implied_layout(own, request, default_triple)

    def choose_lines(own: str) -> tuple[str, bool]:
        triple = request["target"]["triple"] or own_triple(own, request) or default_triple
        return SOURCE_NAME, takes_only_line_directives(triple)

    julia_input.check(module, request["pipeline"])
    if not source.is_bitcode(module):
        text = source.clean_text(module)
        lines = choose_lines if request["source_lines"] else None
        if error := unit.read_text(text, source.MODULE_NAME, choose_layout, lines):
            raise source.syntax_error(text, *error, llvm.VERSION)
    else:
        _read_bitcode(unit, module, request, choose_layout)
    if unit.triple and not own_triple(unit.triple, request):
        unit.triple = ""


def _read_bitcode(
    unit: llvm.Module,
    module: bytes,
    request: ToolchainRequest,
    choose_layout: Callable[[str, str], str],
) -> None:
    producer = llvm.bitcode_producer(module)
    if too_new := source.too_new_error(producer, llvm.VERSION):
        raise too_new
    if request["emit"] == ["object"] and not (request["remarks"] or request["trace"]):
        unit.discard_value_names()  # Nobody will see them, and they slow every pass.
    try:
        unit.read_bitcode(module, source.MODULE_NAME, choose_layout)
    except llvm.LlvmError as failure:
        raise source.bitcode_error(str(failure), producer, llvm.VERSION) from None


def verify(unit: llvm.Module, module: bytes, outcome: Outcome) -> None:
    """As in clang and opt, debug info that is broken or of another version is dropped."""
    if not unit.has_current_debug_info and unit.strip_debug_info():
        outcome.diagnose(
            "warning", "debug_info_dropped", "ignoring debug info with an invalid version"
        )
    broken, broken_debug_info, report = verifier.check(unit)
    if broken:
        culprits = (f.name for f in unit.functions if not f.is_declaration and f.verify())
        raise invalid_ir(module, report, next(culprits, None))
    if broken_debug_info:
        unit.strip_debug_info()
        outcome.diagnose("warning", "debug_info_dropped", f"ignoring invalid debug info: {report}")


def verify_result(unit: llvm.Module) -> None:
    broken, _, report = verifier.check(unit)
    if broken:
        raise problem("pass_failed", f"the pipeline left invalid IR: {report}")

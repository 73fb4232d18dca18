"""Make the target machine for a request, and bring the module in line with it."""

from functools import cache

from irforge.errors import problem
from irforge_passes.bridge import llvm

from .. import targets
from ..interface import Outcome, TargetRequest, ToolchainRequest
from ..spelling import unknown_name
from ..targets import Machine, ModuleFacts
from . import cpus, driver, layouts


def implied_layout(own_triple: str, request: ToolchainRequest, default_triple: str) -> str:
    """For a module that states no layout."""
    triple = choose_triple(own_triple, request, default_triple)
    if not llvm.Triple(triple).has_back_end:
        return ""
    cpus.check(triple, request["target"])
    return _create(targets.choose_machine(triple, ModuleFacts(), request)).layout


def configure(
    unit: llvm.Module, request: ToolchainRequest, default_triple: str, outcome: Outcome
) -> llvm.TargetMachine | None:
    """None for a module that stays targetless."""
    chosen = settle(unit, request, default_triple, outcome)
    return _create(chosen, unit.flags.get("Large Data Threshold")) if chosen else None


def emit(
    machine: llvm.TargetMachine,
    unit: llvm.Module,
    kind: str,
    *,
    keep_module: bool = False,
    watcher: llvm.Watcher | None = None,
) -> bytes:
    """Assembly goes without `.addrsig`, a mere hint to the linker that GNU as rejects."""
    _refuse_exceptions(unit)
    in_objects = machine.options.emit_addrsig
    machine.options.emit_addrsig = in_objects and kind == "object"
    try:
        return machine.emit(unit, object=kind == "object", keep_module=keep_module, watcher=watcher)
    finally:
        machine.options.emit_addrsig = in_objects


def _refuse_exceptions(unit: llvm.Module) -> None:
    """These back ends have no register for a caught exception, and crash on reading it."""
    if not unit.triple.startswith(("bpf", "lanai", "msp430", "xtensa")):
        return
    for function in unit.functions:
        if any(pad.users for pad in function.instructions("landingpad")):
            detail = (
                f"{unit.triple} has no exceptions, which @{function.name} handles; "
                "compile it with -fno-exceptions"
            )
            raise problem("unsupported", detail)


def as_request(machine: Machine) -> TargetRequest:
    """What gives any excerpt of a settled module the machine of the whole."""
    return TargetRequest(
        triple=machine.triple,
        cpu=machine.cpu or None,
        features=machine.features or None,
        abi=machine.abi or None,
        opt_level=machine.opt_level,
        relocation=machine.relocation,
        code_model=machine.code_model or None,
        function_sections=machine.function_sections,
        data_sections=machine.data_sections,
        retarget=False,
        back_end_flags=list(machine.back_end_flags),
    )


def settle(
    unit: llvm.Module, request: ToolchainRequest, default_triple: str, outcome: Outcome
) -> Machine | None:
    triple = choose_triple(unit.triple, request, default_triple)
    target = request["target"]
    generates_code = targets.wants_machine_code(request)
    if not llvm.Triple(triple).has_back_end:
        if generates_code or target["triple"] or target["cpu"] or target["features"]:
            known = [name for _, name, _ in llvm.architectures()]
            detail = f"LLVM {llvm.VERSION} has no back end for '{triple}'"
            raise unknown_name("unknown_target", detail, triple.partition("-")[0], known)
        if triple and not triple.startswith("unknown"):
            message = f"no back end for '{triple}': optimizing without its cost model"
            outcome.diagnose("warning", "unknown_target", message)
        return None
    if "object" in request["emit"] and not llvm.Triple(triple).has_object_writer:
        raise problem("unsupported", f"LLVM writes no object files for {triple}; ask for `asm`")

    functions = [function for function in unit.functions if not function.is_declaration]
    cpus.check(triple, target)
    cpus.impose(triple, target, functions)
    facts = ModuleFacts(
        cpus=[function.attribute("target-cpu") or "" for function in functions],
        features=[function.attribute("target-features") or "" for function in functions],
        flags={key: value for key, value in unit.flags.items() if isinstance(value, int | str)},
        layout=unit.layout,
    )
    chosen = targets.choose_machine(triple, facts, request)
    if generates_code:
        cpus.check_module(chosen, facts)
    driver.set_switches(chosen)
    machine = _create(chosen, facts.flags.get("Large Data Threshold"))
    if targets.follows_clang(request) or target["triple"] or not unit.triple:
        unit.layout = layouts.reconcile(unit, machine.layout, triple)
        unit.triple = triple
    return chosen


def choose_triple(own: str, request: ToolchainRequest, default: str) -> str:
    requested = request["target"]["triple"]
    return targets.choose_triple(
        own and llvm.Triple.normalize(own),
        requested and llvm.Triple.normalize(requested),
        request,
        llvm.Triple.normalize(default),
    )


@cache
def _create(machine: Machine, large_data_threshold: int | str | None = None) -> llvm.TargetMachine:
    """Cached, so that a job for the usual target finds the tables that the warm-up built."""
    triple = llvm.Triple(machine.triple)
    try:
        created = llvm.TargetMachine.create(
            triple,
            machine.cpu,
            machine.features,
            driver.target_options(machine),
            llvm.Relocation[machine.relocation.upper().replace("-", "_")],
            llvm.CodeModel[machine.code_model.upper()] if machine.code_model else None,
            machine.opt_level,
        )
    except llvm.LlvmError as error:
        raise problem("unknown_target", f"{machine.triple}: {error}") from None
    if isinstance(large_data_threshold, int):
        created.set_large_data_threshold(large_data_threshold)
    return created

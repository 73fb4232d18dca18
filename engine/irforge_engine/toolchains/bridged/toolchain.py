"""One compile from start to end: read, verify, optimize, generate code."""

from collections.abc import Callable
from functools import partial

from irforge.errors import problem
from irforge_passes import registry
from irforge_passes.bridge import llvm

from .. import llvm_options, phases, source
from ..interface import Json, Outcome, ToolchainRequest
from ..phases import timed
from ..stops import Stop
from ..targets import wants_machine_code
from . import catalog, gpus, machines, pipelines, reading, sizes, split, stepper, upgrades
from .listener import Listener
from .recipes import Steering
from .stepper import Stepper
from .tracer import Tracer


class LlvmToolchain:
    def __init__(self, default_triple: str, only_pipeline: str | None = None) -> None:
        self._default_triple = default_triple
        # LLVM's own check aborts on a broken module; `reading.verify` does the same job.
        llvm.set_options(["-disable-auto-upgrade-debug-info"])
        registry.load(only_pipeline)

    def catalog(self) -> Json:
        return catalog.describe()

    def join_debug_info(self, linked: bytes, first_line: int, real_lines: list[list[int]]) -> bytes:
        return split.join_debug_info(linked, first_line, real_lines)

    def measure(self, module: bytes, request: ToolchainRequest, *, rough: bool) -> Json:
        if rough:
            request["target"] |= {"function_sections": True, "data_sections": True}
            llvm.set_option("enable-machine-outliner", "never")
        outcome = self.compile(module, request, without_debug_info=rough)
        assert self._steering
        return sizes.measure(outcome.outputs["object"], self._unit) | {
            "choices": self._steering.choices,
            "inlining": self._steering.inlining,
            "instructions": outcome.stats["before"]["instructions"],
            "milliseconds": sum(outcome.timings.values()),
        }

    def compile_up_to(
        self, module: bytes, request: ToolchainRequest, stop: Stop
    ) -> tuple[Json, bytes]:
        return stepper.compile_up_to(self.compile, module, request, stop)

    def compile(
        self,
        module: bytes,
        request: ToolchainRequest,
        step_through: Callable[[llvm.Module], Stepper] | None = None,
        *,
        without_debug_info: bool = False,
    ) -> Outcome:
        _set_options(request["llvm_options"])
        outcome = Outcome()
        listener = Listener(outcome, request["remarks"], request["source_lines"])
        # Kept, because freeing a large module takes time that the job's exit saves.
        self._unit = unit = llvm.Module()
        listener.attach(unit)

        with timed(outcome, "parse"):
            reading.read(unit, module, request, self._default_triple)
            if source.is_bitcode(module):
                upgrades.report(unit, module, outcome)
            gpus.adopt(unit, request, self._default_triple)
        if request["split"]:
            with timed(outcome, "plan"):
                outcome.stats["before"] = outcome.stats["after"] = _count(unit)
                try:
                    outcome.cut = split.plan(unit, request, self._default_triple, outcome)
                except split.WholeError as reason:
                    outcome.whole_because = str(reason)
            if outcome.cut:
                if not request["strip_optnone"]:
                    phases.warn_about_optnone(outcome, request, len(_optnone_functions(unit)))
                return outcome  # Each part's job verifies it.
        with timed(outcome, "verify"):
            reading.verify(unit, module, outcome)
        with timed(outcome, "optimize"):
            machine = machines.configure(unit, request, self._default_triple, outcome)
            if request["strip_optnone"]:
                _strip_optnone(unit)
            if without_debug_info:
                unit.strip_debug_info()
            outcome.stats["before"] = _count(unit)
            recipe = request["recipe"]
            self._steering = steering = Steering(unit, recipe) if recipe else None
            self._tracer = tracer = (
                step_through(unit)
                if step_through
                else Tracer(unit, request["limits"], request["source_lines"])
                if request["trace"]
                else None
            )
            watcher = tracer.watcher if tracer else None
            outcome.stats["counters"] = pipelines.run(unit, machine, request, watcher)
            if steering:
                steering.after_pipeline(partial(pipelines.run_more, unit, machine, watcher))
            listener.raise_errors()
            # Julia marks its wrappers so, and they are not worth optimizing.
            skipped = [f for f in _optnone_functions(unit) if not f.name.startswith("jfptr_")]
            phases.warn_about_optnone(outcome, request, len(skipped))
            outcome.stats["after"] = _count(unit)
        with timed(outcome, "print"):
            for kind, write in (("ir", unit.text), ("bitcode", unit.bitcode)):
                if kind in request["emit"]:
                    outcome.outputs[kind] = write()
        if machine and wants_machine_code(request):
            with timed(outcome, "codegen"):
                _generate_code(unit, machine, request, listener, tracer, outcome)
        listener.finish()
        if tracer:
            tracer.report(outcome)
        return outcome


def _set_options(options: list[str]) -> None:
    if not options:
        return
    llvm_options.check(options)
    try:
        llvm.set_options(options)
    except llvm.LlvmError as error:
        reason = str(error).strip() or "a value is not valid for its option"
        raise problem("invalid_request", f"LLVM refused {' '.join(options)}: {reason}") from None


def _optnone_functions(unit: llvm.Module) -> list[llvm.Function]:
    return [f for f in unit.functions if f.has_attribute("optnone") and not f.is_declaration]


def _strip_optnone(unit: llvm.Module) -> None:
    for function in _optnone_functions(unit):
        function.remove_attribute("optnone")
        if not function.has_attribute("naked"):
            function.remove_attribute("noinline")


def _count(unit: llvm.Module) -> Json:
    return dict(zip(("functions", "blocks", "instructions"), unit.count(), strict=True))


def _generate_code(
    unit: llvm.Module,
    machine: llvm.TargetMachine,
    request: ToolchainRequest,
    listener: Listener,
    tracer: Tracer | Stepper | None,
    outcome: Outcome,
) -> None:
    functions = unit.functions
    phases.check_sanitizers(
        lambda name: any(f.has_attribute(name) and not f.is_declaration for f in functions),
        lambda prefix: any(f.name.startswith(prefix) for f in functions),
    )
    wants_object = "object" in request["emit"]
    try:
        if wants_object and "asm" in request["emit"]:
            with listener.muted():  # Or the back end would say everything twice.
                outcome.outputs["asm"] = machines.emit(machine, unit, "asm", keep_module=True)
        kind, watcher = "object" if wants_object else "asm", tracer.resume() if tracer else None
        outcome.outputs[kind] = machines.emit(machine, unit, kind, watcher=watcher)
    except llvm.LlvmError as error:
        raise problem("unsupported", f"{unit.triple}: {error}") from None

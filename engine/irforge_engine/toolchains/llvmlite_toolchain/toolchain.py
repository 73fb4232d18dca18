"""One compile on llvmlite, from parsing to machine code."""

from dataclasses import replace

import llvmlite.binding as llvm

from irforge.errors import problem

from .. import llvm_options, phases, targets
from ..interface import Json, Outcome, ToolchainRequest
from ..stops import Stop
from . import back_ends, machine, pipeline, reading
from .listing import Listing
from .refusal import cannot


class LlvmliteToolchain:
    def __init__(self, default_triple: str) -> None:
        llvm.initialize_all_targets()
        llvm.initialize_all_asmprinters()
        llvm.initialize_native_asmparser()
        self._default_triple = default_triple
        self._back_ends = back_ends.survey()

    def catalog(self) -> Json:
        return {
            "toolchain": {
                "name": "llvmlite",
                "llvm_version": reading.LLVM_VERSION,
                "abilities": ["codegen"],
            },
            "passes": pipeline.catalog(),
            "targets": list(self._back_ends.values()),
        }

    def join_debug_info(self, linked: bytes, first_line: int, real_lines: list[list[int]]) -> bytes:
        raise cannot("split a module")

    def measure(self, module: bytes, request: ToolchainRequest, *, rough: bool) -> Json:
        raise cannot("shrink")

    def compile_up_to(
        self, module: bytes, request: ToolchainRequest, stop: Stop
    ) -> tuple[Json, bytes]:
        raise cannot("bisect a pipeline")

    def compile(self, module: bytes, request: ToolchainRequest) -> Outcome:
        llvm_options.check(request["llvm_options"])
        if request["recipe"]:
            raise cannot("follow a recipe")
        if request["trace"]:
            raise cannot("trace passes")
        if request["remarks"]:
            raise cannot("collect remarks")
        if request["llvm_options"]:
            raise cannot("set `llvm_options`, since it would ignore a bad value")
        if request["target"]["back_end_flags"]:
            raise cannot("follow `back_end_flags`")
        steps = pipeline.parse(request["pipeline"] if request["optimize"] else "")
        outcome = Outcome()

        with phases.timed(outcome, "parse"):
            parsed, listing = reading.read(module)
            parsed, target = self._apply_target(module, parsed, listing, request)
        outcome.stats["before"] = listing.stats()
        unoptimizable = listing.count_definitions_with("optnone")
        if unoptimizable and request["strip_optnone"]:
            raise cannot("strip optnone")
        phases.warn_about_optnone(outcome, request, unoptimizable)

        with phases.timed(outcome, "optimize"):
            pipeline.run(steps, parsed, target)
            if report := reading.faults(parsed):
                raise problem("pass_failed", report)

        with phases.timed(outcome, "print"):
            listing = Listing(parsed)
            if "ir" in request["emit"]:
                outcome.outputs["ir"] = listing.text.encode()
            if "bitcode" in request["emit"]:
                outcome.outputs["bitcode"] = parsed.as_bitcode()
        outcome.stats["after"] = listing.stats()
        if outcome.outputs and (request["target"]["cpu"] or request["target"]["features"]):
            message = "the IR is optimized for this CPU, but llvmlite cannot name it in attributes"
            outcome.diagnose("note", "cpu_not_recorded", message)

        if target and targets.wants_machine_code(request):
            phases.check_sanitizers(
                lambda attribute: listing.count_definitions_with(attribute) > 0,
                listing.has_function_prefix,
            )
            machine.check_code_generation(listing, parsed.triple)
            with phases.timed(outcome, "codegen"):
                outcome.outputs |= _generate_code(parsed, target, request["emit"])
        return outcome

    def _apply_target(
        self, content: bytes, module: llvm.ModuleRef, listing: Listing, request: ToolchainRequest
    ) -> tuple[llvm.ModuleRef, llvm.TargetMachine | None]:
        """The module with its final triple and layout, and the machine unless it is targetless."""
        wanted = request["target"]
        # Otherwise the module is taken as opt takes it.
        retarget = targets.needs_target(request)
        triple = targets.own_triple(module.triple, request)
        if retarget:
            requested = wanted["triple"] and machine.normalize(wanted["triple"])
            own = machine.normalize(triple)
            triple = targets.choose_triple(own, requested, request, self._default_triple)
            triple = machine.normalize(triple)
        elif triple.partition("-")[0] in ("", "unknown"):
            return module, None

        facts = replace(listing.facts(), layout=module.data_layout)
        target = machine.create(triple, facts, request, self._back_ends)
        if not module.data_layout:
            module, _ = reading.read(content, str(target.target_data))
        if retarget:
            machine.check_layout(module, target)
            module.triple = triple
        return module, target


def _generate_code(
    module: llvm.ModuleRef, target: llvm.TargetMachine, kinds: list[str]
) -> dict[str, bytes]:
    target.set_asm_verbosity(True)
    outputs: dict[str, bytes] = {}
    for kind in ("asm", "object"):
        if kind in kinds:
            # The back end changes the module that it is given.
            needed_again = kind == "asm" and "object" in kinds
            consumed = module.clone() if needed_again else module
            try:
                # The public `emit_assembly` fails on a symbol that is not UTF-8.
                outputs[kind] = target._emit_to_memory(consumed, use_object=kind == "object")
            except RuntimeError:
                detail = f"the back end for {target.triple} cannot emit `{kind}`"
                raise problem("unsupported", detail) from None
    return outputs

"""The steps before and after the parts' own compiles."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Literal, NamedTuple

from pydantic import BaseModel

from irforge.errors import IrforgeError, RequestError
from irforge.models import CompileOptions, Split

from ..clang.front_end import AS_IR
from ..clang.late_warnings import judge
from ..compiled import Compiled, Cut, Report
from ..compiler import Compiler
from . import linker, merging


class Plan(NamedTuple):
    options: str
    """Of every part, as JSON."""
    parts: list[bytes]
    manifest: bytes
    """For `finish`."""


class Part(NamedTuple):
    outcome: Compiled | IrforgeError
    reused: bool


class _Manifest(BaseModel):
    version: Literal[1] = 1
    cut: Cut
    report: Report


@dataclass(frozen=True)
class Splitter:
    """One request. `begin` and `finish` may run on different workers."""

    compiler: Compiler
    read_module: Callable[[], bytes]
    options: CompileOptions
    cancelled: Callable[[], bool] | None = None
    background: bool = False

    def begin(self) -> Plan | Compiled:
        reason = linker.lack(self.compiler.installation)
        if self.options.emit != ("object",):
            reason = "only a request that emits an object and nothing else is split"
        elif self.options.trace:
            reason = "a trace follows the whole module"
        elif not self.options.optimize:
            reason = "only a request that optimizes is split"
        if reason:
            return self.whole(reason)
        try:
            outcome = self.compiler.compile_or_cut(
                self.read_module(), self.options, self.cancelled, background=self.background
            )
        except IrforgeError as error:
            # The module is cut before it is verified. Whole, it gets the verifier's message.
            if error.code not in ("llvm_crash", "internal_error"):
                raise
            reason = f"it could not be cut: {_summary(error)}"
            return self.whole(reason)
        if isinstance(outcome, Compiled):
            return outcome
        of_parts = self.options.model_copy(
            update={**AS_IR, "split": False, "target": outcome.cut.target}
        )
        manifest = _Manifest(cut=outcome.cut, report=outcome.report)
        return Plan(
            of_parts.model_dump_json(), outcome.modules, manifest.model_dump_json().encode()
        )

    def finish(self, manifest: bytes, parts: Sequence[Part]) -> Compiled:
        start = perf_counter()
        plan = _Manifest.model_validate_json(manifest)
        try:
            compiled = [_unless_failed(part.outcome) for part in parts]
            objects = [each.outputs["object"] for each in compiled]
            run_program = partial(
                self.compiler.programs.run, cancelled=self.cancelled, background=self.background
            )
            join_debug_info = partial(
                self.compiler.join_debug_info, cancelled=self.cancelled, background=self.background
            )
            joined = linker.join(run_program, join_debug_info, objects, plan.cut)
        except IrforgeError as error:
            if not (isinstance(error, RequestError) or error.code == "llvm_crash"):
                raise
            reason = f"it failed in parts: {_summary(error)}"
            return self.whole(reason)
        remarks = merging.remarks(compiled, plan.cut)
        report = merging.report(plan.report, compiled, plan.cut)
        report.diagnostics = judge(report.diagnostics, self.options.clang_options)
        reused = sum(part.reused for part in parts)
        report.split = Split(
            parts=len(parts), compiled=len(parts) - reused, reused=reused, reason=None
        )
        report.timings["join"] = round((perf_counter() - start) * 1000, 3)
        return Compiled({"object": joined}, report.to_json(), remarks)

    def whole(self, reason: str) -> Compiled:
        unsplit = self.options.model_copy(update={"split": False})
        return self.compiler.compile(
            self.read_module(),
            unsplit,
            self.cancelled,
            background=self.background,
            whole_because=reason,
        )


def compile_here(compiler: Compiler, module: bytes, options: CompileOptions) -> Compiled:
    """On this machine's cores, with no cache."""
    splitter = Splitter(compiler, lambda: module, options)
    plan = splitter.begin()
    if isinstance(plan, Compiled):
        return plan
    of_parts = CompileOptions.model_validate_json(plan.options)

    def compile_part(part: bytes) -> Part:
        try:
            return Part(compiler.compile(part, of_parts), reused=False)
        except IrforgeError as error:
            return Part(error, reused=False)

    largest_first = sorted(set(plan.parts), key=len, reverse=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        done = dict(zip(largest_first, pool.map(compile_part, largest_first), strict=True))
    return splitter.finish(plan.manifest, [done[part] for part in plan.parts])


def _unless_failed(outcome: Compiled | IrforgeError) -> Compiled:
    if isinstance(outcome, IrforgeError):
        raise outcome
    return outcome


def _summary(error: IrforgeError) -> str:
    return error.detail.partition("\n")[0][:300]

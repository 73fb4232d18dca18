"""Count the steps of a compile, and end it after one of them.

It is ended, and not carried on with passes skipped as by `-opt-bisect-limit`. So the passes that
LLVM never skips are steps too, and two neighbouring stops differ by exactly one step's changes.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from irforge.errors import IrforgeError, problem
from irforge.formats import snapshots
from irforge_passes import verifier
from irforge_passes.bridge import llvm
from irforge_passes.framework.running import around_step

from .. import stops
from ..interface import Json, Outcome, ToolchainRequest
from ..stops import Stop
from .tracer import by_function, identify, text_of

_LOG = 2
_Texts = dict[str | None, bytes]


class _Stopped(BaseException):
    """No `Exception`, which would count as the failure of a Python pass."""


class Stepper:
    """Takes a `Tracer`'s place in a compile."""

    def __init__(self, stop: Stop, request: ToolchainRequest) -> None:
        self.stage: Json = {"steps": 0, "changing": []}
        self.ir = b""
        self.in_back_end = False
        self._stop = stop
        # A module has one gate, and these need it.
        limited = any("opt-bisect" in option for option in request["llvm_options"])
        self._may_gate = not (limited or request["recipe"])
        self._announces = False
        self._before: _Texts = {}

    def start(self, unit: llvm.Module) -> "Stepper":
        self._unit = unit
        self.watcher = llvm.Watcher(unit, self._after_pass)
        around_step.set(self._around_python_pass)
        if self._stop.explain:
            # The gate knows a pass's name in a pipeline, but hears only of the optional ones.
            llvm.set_option("print-pass-numbers", "true")
            if self._may_gate:
                self._skipped = {f.name for f in unit.functions if f.has_attribute("optnone")}
                unit.gate_passes(self._before_pass)
        self._arrive()
        return self

    def resume(self) -> llvm.Watcher:
        """The back end is next. If it gets invalid IR, a crash is not its fault."""
        self._require_valid()
        self.in_back_end = True
        if self._stop.explain and self._may_gate:
            self._unit.gate_passes(None)
        self._arrive()
        return self.watcher

    def report(self, outcome: Outcome) -> None:
        if not self.in_back_end:
            self._require_valid()
        self.ir = outcome.outputs.get("ir", b"")

    def _require_valid(self) -> None:
        if invalid := self._invalid():
            raise problem("pass_failed", f"the pipeline left invalid IR: {invalid}")

    def _invalid(self) -> str | None:
        findings = verifier.check(self._unit)
        return findings.report if findings.broken_code else None

    def _before_pass(self, name: str, function: str) -> bool:
        if self._announces and function not in self._skipped:
            os.write(_LOG, stops.announcement(name, function))
        return True

    @contextmanager
    def _around_python_pass(self, name: str, function: str | None) -> Iterator[None]:
        if self._announces:
            os.write(_LOG, stops.announcement(name, function))
        edits = llvm.edit_count()
        yield
        self._count(name, [function] if function else [], llvm.edit_count() != edits)

    def _after_pass(
        self, name: str, long_name: str, scope: str, admits: bool, codes: Sequence[llvm.Code]
    ) -> None:
        if (ran := identify(name, long_name)).long_name:  # Neither a group nor a Python pass.
            self._count(ran.name, [code.name for code in codes], admits)

    def _count(self, name: str, functions: list[str], changed: bool) -> None:
        self.stage["steps"] += 1
        if changed and self._stop.after is None:
            self.stage["changing"].append(self.stage["steps"])
        if self._stop.explain and self.stage["steps"] == self._stop.after:
            self.stage["last"] = self._describe(name, functions)
        self._arrive()

    def _arrive(self) -> None:
        steps, (after, explain) = self.stage["steps"], self._stop
        os.write(_LOG, stops.progress_line(steps, self.in_back_end))
        if steps == after:
            self.stage["invalid"] = None if self.in_back_end else self._invalid()
            self.ir = self._unit.text()
            if explain:
                texts = self._texts().items()
                self.stage["functions"] = {name: _plain(text) for name, text in texts if name}
            raise _Stopped
        if explain and steps + 1 == after:
            self._before, self._announces = self._texts(), True
            if self.in_back_end:
                llvm.set_option("debug-pass", "Executions")

    def _texts(self) -> _Texts:
        units = by_function(self.watcher).items()
        return {name: text_of(codes, source_lines=True) for name, codes in units}

    def _describe(self, name: str, functions: list[str]) -> Json:
        """An `irforge.bisections.Step`. `functions` are those that the pass ran on."""
        before, after = self._before, self._texts()
        sides = {each: (before.get(each, b""), after.get(each, b"")) for each in before | after}
        changed = [each for each, (old, new) in sides.items() if _plain(old) != _plain(new)]
        candidates = [each for each in functions if each in changed] or functions
        candidates = candidates or [each for each in changed if each]
        function = candidates[0] if len(candidates) == 1 else None
        changed.sort(key=lambda each: (each is None, each != function))
        return {
            "number": self.stage["steps"],
            "pass": name,
            "function": function,
            "changes": [
                {
                    "function": each,
                    "before": _plain(sides[each][0]),
                    "after": _plain(sides[each][1]),
                }
                for each in changed
            ],
            "lines": sorted({line for each in changed for line in _changed_lines(*sides[each])}),
        }


def compile_up_to(
    compile: Callable[[bytes, ToolchainRequest, Callable[[llvm.Module], Stepper]], Outcome],
    module: bytes,
    request: ToolchainRequest,
    stop: Stop,
) -> tuple[Json, bytes]:
    stepper = Stepper(stop, request)
    request["trace"] = True  # So that LLVM tells of its passes.
    try:
        compile(module, request, stepper.start)
    except _Stopped:
        pass
    except IrforgeError as error:
        if error.code == "pass_failed":
            names = map(error.members.get, ("pass", "function"))
            error.members["progress"] = [stepper.stage["steps"], stepper.in_back_end, *names]
        raise
    return stepper.stage, stepper.ir


def _plain(text: bytes) -> str:
    return snapshots.unmarked(text).decode(errors="replace")


def _changed_lines(before: bytes, after: bytes) -> list[int]:
    """The source's lines of the instructions that went or changed, or else of the new ones."""
    old, new = Counter(before.splitlines()), Counter(after.splitlines())
    gone, added = (snapshots.marked_lines(b"\n".join(each)) for each in (old - new, new - old))
    return gone or added

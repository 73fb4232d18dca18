"""Record which passes changed which functions, with each function's text before and after.

Printing is what costs. So a function is printed only if the pass admits a change or the
function's fingerprint shows one, and a step is recorded only if the text differs.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from time import perf_counter, process_time
from typing import NamedTuple

from irforge.formats import snapshots
from irforge.formats.source_name import SOURCE_NAME
from irforge_passes.bridge import llvm

from ..interface import Json, Limits, Outcome
from . import trace_lines

_MOST_STEPS = 100_000
_MOST_BYTES = 128 << 20
_SHARE_OF_TIME = 1 / 3
"""The rest is for the compile to end in, perhaps on a shared core."""
_CHECK_SECONDS = 0.005
"""Between looks at the CPU time, each of which is a system call."""
_STEP_BYTES = 165
"""At most, in JSON, without its names. Its true size varies with its time, and a cut must not."""
_REPORT_BYTES = 1024
"""At most, for the timings and the JSON around the report's members."""
_HOLDS_PASSES = re.compile(r"PassManager|Adaptor|RepeatedPass|InlinerWrapper|inliner-wrapper")
_BY_COMPONENT = re.compile(r"CGSCC|LazyCallGraph|RepeatedPass|[Ii]nliner")
_OUR_CLASS = "PythonPass"
"""LLVM knows all Python passes by this one name."""
_MANY_FUNCTIONS = 300
"""Beyond this, printing all after a module pass, or looking at all after a CGSCC pass, is slow."""
_STAY_IN_COMPONENT = ("inline", "function-attrs")
_UNNUMBERED_ATTRIBUTES = b" #-1"


@dataclass(slots=True)
class _Version:
    fingerprint: int = 0
    text: bytes = b""
    instructions: int = 0
    is_machine_code: bool = False
    stored: snapshots.Span | None = snapshots.NOTHING


class _Pass(NamedTuple):
    name: str
    long_name: str | None
    is_group: bool


@cache
def identify(name: str, long_name: str) -> _Pass:
    if _HOLDS_PASSES.search(name):
        return _Pass("cgscc(...)" if _BY_COMPONENT.search(name) else "function(...)", None, True)
    long_name = "" if long_name.endswith(_OUR_CLASS) else long_name
    return _Pass(name.partition("<")[0], long_name or None, False)


def by_function(watcher: llvm.Watcher) -> dict[str | None, list[llvm.Code]]:
    """None has the variables and declarations."""
    units: dict[str | None, list[llvm.Code]] = {None: []}
    for code in watcher.globals():
        if not code.name.startswith("llvm."):  # Any pass may declare an intrinsic.
            units.setdefault(code.name if code.has_body else None, []).append(code)
    return units


def text_of(codes: Sequence[llvm.Code], source_lines: bool) -> bytes:
    def one(code: llvm.Code) -> bytes:
        text = code.text().strip(b"\n") + b"\n"
        if not source_lines:
            return text
        return trace_lines.marked(text, code.lines_in(SOURCE_NAME), code.is_machine_code)

    text = b"".join(map(one, codes))
    return text.replace(llvm.NUMBER_MARK, b"").replace(_UNNUMBERED_ATTRIBUTES, b"")


class Tracer:
    def __init__(self, unit: llvm.Module, limits: Limits, source_lines: bool) -> None:
        self.watcher = llvm.Watcher(unit, self._after_pass)
        self._writer = snapshots.Writer()
        self._steps: list[Json] = []
        self._limits = limits
        self._source_lines = source_lines
        self._sizes = [0]
        """What each number of steps adds to the job's answer."""
        self._steps_bytes = 0
        self._passes_run = 0
        self._truncated = False
        self._latest: dict[str | None, _Version] = {}
        """By function. None has the variables and declarations."""
        self._run: tuple[_Pass, str, float] | None = None
        """The pass that has just run, with its scope and seconds."""
        self._look_at_all(True)
        self._started = self._next_check = perf_counter()

    def resume(self) -> llvm.Watcher:
        """The time since the last pass is not the next one's."""
        self._started = perf_counter()
        return self.watcher

    def report(self, outcome: Outcome) -> None:
        """Keeps the steps for which the rest of the answer leaves room."""
        rest = sum(map(len, [*outcome.outputs.values(), *outcome.remarks]))
        rest += len(json.dumps([outcome.diagnostics, outcome.stats, outcome.whole_because]))
        room = self._limits["output_bytes"] - rest - _REPORT_BYTES
        kept = bisect_right(self._sizes, max(room, 0)) - 1
        outcome.trace = {
            "steps": self._steps[:kept],
            "passes_run": self._passes_run,
            "truncated": self._truncated or kept < len(self._steps),
        }
        outcome.outputs[snapshots.KIND] = self._writer.finish(kept)

    def _after_pass(
        self, name: str, long_name: str, scope: str, admits: bool, codes: Sequence[llvm.Code]
    ) -> None:
        """This runs some eighty times for each function, and mostly finds no change."""
        now, ran = perf_counter(), identify(name, long_name)
        self._run = (ran, scope, now - self._started)
        if ran.is_group:
            admits = False  # Left to find is what its passes did beyond their own functions.
        else:
            self._passes_run += 1
        if now >= self._next_check:
            self._next_check = now + _CHECK_SECONDS
            self._truncated |= process_time() > _SHARE_OF_TIME * self._limits["seconds"]

        if self._truncated or (scope == "loop" and not admits):
            pass  # A fingerprint for each loop would take quadratic time.
        elif scope == "module":
            self._look_at_all(admits and self._has_few_functions)
        elif scope == "cgscc" and admits and (self._has_few_functions or not codes):
            self._look_at_all(False)  # It may also edit callers, and delete callees.
        else:
            for code in codes:
                self._look(code.name, [code], admits)
            if scope == "cgscc" and admits and ran.name not in _STAY_IN_COMPONENT:
                for other in (each for code in codes for each in code.neighbours()):
                    self._look(other.name, [other], False)
        self._started = perf_counter()

    @property
    def _has_few_functions(self) -> bool:
        return len(self._latest) <= _MANY_FUNCTIONS

    def _look_at_all(self, admits: bool) -> None:
        units: dict[str | None, list[llvm.Code]] = {name: [] for name in (None, *self._latest)}
        for function, codes in (units | by_function(self.watcher)).items():
            self._look(function, codes, admits)
            if not codes:
                del self._latest[function]

    def _look(self, function: str | None, codes: list[llvm.Code], admits: bool) -> None:
        old = self._latest.get(function) or self._latest.setdefault(function, _Version())
        fingerprint = codes[0].fingerprint if len(codes) == 1 else sum(c.fingerprint for c in codes)
        if fingerprint == old.fingerprint and not admits:
            return
        is_machine_code = bool(codes) and codes[0].is_machine_code
        if old.is_machine_code and not is_machine_code:  # It has been emitted.
            return
        old.fingerprint = fingerprint
        text = text_of(codes, self._source_lines)
        if text != old.text:
            instructions = sum(code.instructions for code in codes)
            new = _Version(fingerprint, text, instructions, is_machine_code, stored=None)
            self._latest[function] = new
            if not self._source_lines or snapshots.unmarked(text) != snapshots.unmarked(old.text):
                self._record(function, old, new)

    def _record(self, function: str | None, old: _Version, new: _Version) -> None:
        most_bytes = min(_MOST_BYTES, self._limits["output_bytes"])
        self._truncated |= len(self._steps) >= _MOST_STEPS or self._sizes[-1] > most_bytes
        if self._truncated or not self._run:
            return
        run, scope, seconds = self._run
        before = old.stored or self._writer.store(function, old.text)
        new.stored = self._writer.store(function, new.text)
        self._writer.add_step(before, new.stored)
        self._steps.append(
            {
                "pass": run.name,
                "long_name": run.long_name,
                "stage": "codegen" if scope == "codegen" else "optimize",
                "function": function,
                "ms": round(seconds * 1000, 3),
                "instructions": new.instructions,
                "delta": new.instructions - old.instructions,
            }
        )
        self._steps_bytes += _STEP_BYTES + len(json.dumps([run.name, run.long_name, function]))
        self._sizes.append(self._steps_bytes + len(self._writer))

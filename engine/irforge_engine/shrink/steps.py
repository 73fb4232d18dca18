"""The steps before, between and after the rounds of trials."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from irforge.errors import IrforgeError, ServiceError
from irforge.models import CompileOptions, ShrinkProgress

from ..compiled import Compiled, Report
from ..compiler import Compiler
from .search import Search
from .trials import Measurement, Trial

_ONE_COMPILE = {"shrink": False, "trials": None}


class Round(NamedTuple):
    trials: list[Trial]
    module: bytes
    """Of every trial: the request's own, or what clang made of its source."""
    notes: bytes
    """For `advance`."""
    progress: ShrinkProgress


@dataclass(frozen=True)
class Shrinker:
    """One request. Each step may run on another worker."""

    compiler: Compiler
    module: bytes
    options: CompileOptions
    cancelled: Callable[[], bool] | None = None
    background: bool = False

    def begin(self) -> Round:
        module, options, *_ = self.compiler.front_end.translate(
            self.module, self.options, self.cancelled, self.background
        )
        of_trials = options.model_copy(update={**_ONE_COMPILE, "remarks": False})
        return self._round(Search.begin(options.trials), of_trials, module)

    def advance(self, notes: bytes, outcomes: Sequence[bytes | IrforgeError]) -> Round | Compiled:
        """`outcomes` are what `Trial.run` gave, in the round's order."""
        state, of_trials, translated = notes.split(b"\n", 2)
        search = Search.model_validate_json(state)
        found = search.advance(list(map(_read, outcomes)))
        if found is None:
            options = CompileOptions.model_validate_json(of_trials)
            return self._round(search, options, translated or self.module)
        replay = self.options.model_copy(update={**_ONE_COMPILE, "recipe": found.recipe})
        compiled = self.compiler.compile(
            self.module, replay, self.cancelled, background=self.background
        )
        report = Report.model_validate_json(compiled.report)
        report.shrink = found
        return compiled._replace(report=report.to_json())

    def _round(self, search: Search, options: CompileOptions, module: bytes) -> Round:
        trials = [
            Trial(options=options.model_copy(update={"recipe": recipe}), rough=rough)
            for recipe, rough in search.candidates
        ]
        documents = [each.model_dump_json().encode() for each in (search, options)]
        notes = b"\n".join([*documents, b"" if module is self.module else module])
        return Round(trials, module, notes, search.progress)


def shrink_here(
    compiler: Compiler,
    module: bytes,
    options: CompileOptions,
    on_progress: Callable[[ShrinkProgress], object] = lambda _: None,
) -> Compiled:
    """On this machine's cores, with no cache."""

    def run(module: bytes, trial: Trial) -> bytes | IrforgeError:
        try:
            return trial.run(compiler, module)
        except IrforgeError as error:
            return error

    shrinker = Shrinker(compiler, module, options)
    step: Round | Compiled = shrinker.begin()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        while isinstance(step, Round):
            on_progress(step.progress)
            outcomes = list(pool.map(partial(run, step.module), step.trials))
            step = shrinker.advance(step.notes, outcomes)
    return step


def _read(outcome: bytes | IrforgeError) -> Measurement | IrforgeError:
    """A trial that LLVM fails is dropped. A failure of the service must not change the answer."""
    if not isinstance(outcome, IrforgeError):
        return Measurement.model_validate_json(outcome)
    if isinstance(outcome, ServiceError) or outcome.code in ("cancelled", "module_not_found"):
        raise outcome
    return outcome

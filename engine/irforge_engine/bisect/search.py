"""The search, as a state that each run advances.

The first run looks at both ends of the compile, and each further one halves the steps between one
that is good and one that is bad. The last looks afresh at a step and the one before it. No step is
blamed on any other evidence, so a wrong turn earlier can cost an answer, but not falsify one.
"""

from collections.abc import Callable, Sequence
from typing import TypeGuard

from pydantic import BaseModel

from irforge.bisections import Bisection, Change, Step
from irforge.errors import problem

from ..execute.executor import Executor
from ..execute.protocol import Order
from ..toolchains.stops import Stop
from . import verdicts
from .behaviour import Behaviour, Bench
from .stages import Failure, Stage

_CLEARLY_SLOWER = 3
"""A timeout is a step's doing only if the limit is this many times what it took before."""

Reached = Stage | Failure


class Search(BaseModel):
    order: Order | None
    """None if no code is to run."""
    expected: str = ""
    """The digest of the unoptimized program's behaviour."""
    good: int = 0
    bad: int | None = None
    suspects: list[int] = []
    """The steps between those two that may be the first bad one."""
    steps: int | None = None
    runs: int = 0

    @property
    def stops(self) -> list[Stop]:
        """Those of the next run."""
        if self.bad is None:
            return [Stop(0), Stop(None)]
        if self.suspects:
            return [Stop(self._middle)]
        return [Stop(self.bad - 1, explain=True), Stop(self.bad, explain=True)]

    @property
    def _middle(self) -> int:
        return self.suspects[len(self.suspects) // 2]

    def advance(
        self,
        reached: Sequence[Reached],
        executor: Callable[[], Executor],
        stdin: str,
        cancelled: Callable[[], bool],
    ) -> Bisection | None:
        """Takes what became of `stops`. None means that the search goes on."""
        bench = Bench(executor(), self.order, stdin, cancelled) if self.order else None
        self.runs += 1
        if self.bad is None:
            found = self._begin(bench, *reached)
        elif self.suspects:
            self._halve(bench, *reached)
            return None
        else:
            found = self._confirm(bench, *reached)
        return found and found.model_copy(update={"steps": self.steps, "runs": self.runs})

    def _begin(self, bench: Bench | None, start: Reached, end: Reached) -> Bisection | None:
        if isinstance(start, Failure):
            return verdicts.fails_on_reading(start)
        if isinstance(end, Failure):
            if not end.progress:
                return verdicts.fails_by_chance(end)
            self.order, self.bad = None, end.progress.steps + 1
            return None
        self.steps = end.steps
        if not bench:
            return verdicts.compiles()
        first = bench.begin(start.ir)
        self.order, self.expected = bench.order, first.digest
        before, after = bench.repeatedly(start.ir, end.ir)
        if stray := self._strays(before):
            return verdicts.varies(bench.contrast(first, stray[0]))
        if not self._strays(after):
            return verdicts.agrees(len(after))
        if not end.steps:
            return verdicts.varies(bench.contrast(first, self._strays(after)[0]))
        self.bad, self.suspects = end.steps, [step for step in end.changing if step < end.steps]
        return None

    def _halve(self, bench: Bench | None, stage: Reached) -> None:
        middle = self._middle
        if _is_sound(stage) and not (bench and self._strays([bench.once(stage.ir)])):
            self.good, self.suspects = middle, [step for step in self.suspects if step > middle]
        else:
            self.bad, self.suspects = middle, [step for step in self.suspects if step < middle]

    def _confirm(self, bench: Bench | None, before: Reached, after: Reached) -> Bisection | None:
        if not _is_sound(before):
            return self._look_earlier()
        if bench and not _is_sound(after) and self._strays([bench.once(before.ir)]):
            return self._look_earlier()
        if isinstance(after, Failure):
            if not after.progress or after.progress.steps != before.steps:
                return verdicts.fails_by_chance(after)
            return verdicts.crashes(after, before)
        if not after.last or not (bench or after.invalid):
            return verdicts.not_repeated(bool(self.order))
        step = _with_a_change(after.last, before, after)
        if after.invalid or not bench:
            return verdicts.leaves_invalid_ir(step, after.invalid or "")
        return self._confirm_difference(bench, step, before.ir, after.ir)

    def _confirm_difference(
        self, bench: Bench, step: Step, before: bytes, after: bytes
    ) -> Bisection | None:
        good, bad = bench.repeatedly(before, after)
        for behaviours in (good, bad):
            usual = [each for each in behaviours if each.digest == self.expected]
            if usual and (stray := self._strays(behaviours)):
                return verdicts.varies(bench.contrast(usual[0], stray[0]))
        if self._strays(good):
            return self._look_earlier()
        if not self._strays(bad):
            return verdicts.not_repeated(bool(self.order))
        if bad[0].timed_out and bad[0].seconds < _CLEARLY_SLOWER * good[0].seconds:
            raise problem("timeout", "The call comes too near its time limit; give it less to do.")
        contrast = bench.contrast(good[0], bad[0])
        if bad[0].is_of_code_generator:
            return verdicts.defeats_code_generator(step, contrast)
        if bench.agree_without_optimizing(before, after):
            return verdicts.differs_by_code_generator(step, contrast)
        return verdicts.differs(step, contrast)

    def _look_earlier(self) -> Bisection | None:
        """A step that was not suspected has done harm, unless this one has been good before."""
        assert self.bad
        self.bad -= 1
        self.suspects = list(range(self.good + 1, self.bad))
        return None if self.bad > self.good else verdicts.not_repeated(bool(self.order))

    def _strays(self, behaviours: list[Behaviour]) -> list[Behaviour]:
        return [each for each in behaviours if each.digest != self.expected]


def _is_sound(stage: Reached) -> TypeGuard[Stage]:
    return isinstance(stage, Stage) and not stage.invalid


def _with_a_change(step: Step, before: Stage, after: Stage) -> Step:
    """A change to metadata or to a group of attributes shows only in the whole module."""
    old, new = (stage.ir.decode(errors="replace") for stage in (before, after))
    whole = Change(function=None, before=old, after=new)
    return step if step.changes else step.model_copy(update={"changes": [whole]})

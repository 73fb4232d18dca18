"""The rounds of one search. They depend on sizes alone, never on time or on the workers.

opening     -Oz itself, and a few ways to start
climbing    the recipe so far, beside trials in which each function makes a move
closing     the best recipe, with the choices that mix functions' code
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel

from irforge.errors import IrforgeError
from irforge.models import (
    ChoiceSaving,
    FunctionSaving,
    Recipe,
    Shrink,
    ShrinkPoint,
    ShrinkProgress,
)

from ..toolchains.choices import ENDINGS, FOR_FUNCTIONS, FOR_MODULES, STARTS
from . import moves
from .climb import Climb
from .moves import Move
from .trials import Measurement

_WIDTH = 8
"""Trials in a round. More would keep more workers busy, and learn less from each other."""
_DEFAULT_WORK = 1_500_000
"""Trials times instructions."""
_FEWEST_BY_DEFAULT, _MOST_BY_DEFAULT = 40, 200
_TRIALS_FOR_A_VARIANT = 12
"""A small budget tries fewer starts and endings."""


class Candidate(NamedTuple):
    recipe: Recipe
    rough: bool


class _Measured(NamedTuple):
    recipe: Recipe
    measurement: Measurement


class _Opening(BaseModel):
    """What is known of `-Oz`."""

    size: int
    imports: list[str]
    choices: list[str]
    rough_size: int
    functions: dict[str, int]


class Search(BaseModel):
    """All that is kept between rounds."""

    version: Literal[1] = 1
    budget: int | None
    stage: Literal["opening", "climbing", "closing"] = "opening"
    recipes: list[Recipe]
    """Of the running round: its candidates, or while climbing, the one that its moves change."""
    moves: list[list[Move]] = []
    trials: int = 0
    failed: int = 0
    history: list[ShrinkPoint] = []
    plain: _Opening | None = None
    best: _Measured | None = None
    climb: Climb = Climb()
    of_module: list[ChoiceSaving] = []

    @classmethod
    def begin(cls, budget: int | None) -> Self:
        starts = STARTS[: 2 + (budget or _MOST_BY_DEFAULT) // _TRIALS_FOR_A_VARIANT]
        return cls(budget=budget, recipes=[Recipe(module=start) for start in starts])

    @property
    def candidates(self) -> list[Candidate]:
        if self.stage == "closing":
            return [Candidate(recipe, rough=False) for recipe in self.recipes]
        if self.stage == "opening":
            starts = [Candidate(recipe, rough=True) for recipe in self.recipes]
            return [Candidate(Recipe(), rough=False), *starts][: self.budget]
        (recipe,) = self.recipes
        return [Candidate(moves.apply(recipe, made), rough=True) for made in [[], *self.moves]]

    @property
    def progress(self) -> ShrinkProgress:
        budget = self.budget or _MOST_BY_DEFAULT
        return ShrinkProgress(trials=self.trials, budget=budget, history=self.history)

    def advance(self, outcomes: Sequence[Measurement | IrforgeError]) -> Shrink | None:
        """Take in the candidates' outcomes. None if another round follows."""
        if self.stage == "opening":
            self._meet(*outcomes[:2])
        self.trials += len(outcomes)
        self.failed += sum(isinstance(outcome, IrforgeError) for outcome in outcomes)
        measured = [None if isinstance(each, IrforgeError) else each for each in outcomes]
        if self.stage == "closing":
            return self._conclude(self._smallest(measured))
        if self.stage == "climbing":
            self._climb(*measured)
        elif start := self._smallest(measured[1:]):
            self.best = start
            self._credit(start.recipe.module, self._plain.rough_size - start.measurement.total)
            self._plan(start.recipe, start.measurement, 0)
        return None if self.best and self.recipes else self._conclude(None)

    @property
    def _plain(self) -> _Opening:
        assert self.plain
        return self.plain

    def _meet(
        self, exact: Measurement | IrforgeError, rough: Measurement | IrforgeError | None = None
    ) -> None:
        if isinstance(exact, IrforgeError):
            raise exact
        rough = rough if isinstance(rough, Measurement) else exact
        self.plain = _Opening(
            size=exact.total,
            imports=list(exact.imports),
            choices=exact.choices,
            rough_size=rough.total,
            functions=rough.functions,
        )
        affordable = _DEFAULT_WORK // max(exact.instructions, 1)
        self.budget = self.budget or min(max(affordable, _FEWEST_BY_DEFAULT), _MOST_BY_DEFAULT)

    def _links(self, measurement: Measurement) -> bool:
        """Firmware may have no library to supply a symbol that `-Oz` does without."""
        return measurement.imports.keys() <= set(self._plain.imports)

    def _smallest(self, measured: Sequence[Measurement | None]) -> _Measured | None:
        pairs = zip(self.recipes, measured, strict=False)
        usable = [_Measured(recipe, each) for recipe, each in pairs if each and self._links(each)]
        return min(usable, key=lambda m: (m.measurement.total, len(m.recipe.module)), default=None)

    def _climb(self, base: Measurement | None, *trials: Measurement | None) -> None:
        assert self.best
        (recipe,) = self.recipes
        if not (base and self._links(base)):  # Moves that passed alone fail together.
            self._plan(*self.best, 0)
            return
        if base.total < self.best.measurement.total:
            self.best = _Measured(recipe, base)
        tried = list(zip(self.moves, trials, strict=True))
        recipe, saved = self.climb.judge(recipe, base, tried, self._plain.imports)
        self._plan(recipe, base, saved)

    def _plan(self, recipe: Recipe, base: Measurement, unconfirmed: int) -> None:
        """`recipe` is expected to be `unconfirmed` bytes smaller than `base`."""
        assert self.budget
        assert self.best
        plain = self._plain
        estimate = round(plain.size * (base.total - unconfirmed) / max(plain.rough_size, 1))
        lowest = min([estimate, *(point.bytes for point in self.history[-1:])])
        self.history.append(ShrinkPoint(trials=self.trials, bytes=lowest))

        suited = (tuple(name for name in each if name in plain.choices) for each in ENDINGS)
        endings = list(dict.fromkeys(suited))[
            : min(2 + self.budget // _TRIALS_FOR_A_VARIANT, self._left)
        ]
        spare = self._left - len(endings)
        # One trial measures the recipe that the moves change, and one is left to confirm them.
        self.moves = self.climb.plan(base, max(min(_WIDTH - 1, spare - 2), 0))
        if self.moves or unconfirmed:
            self.stage, self.recipes = "climbing", [recipe]
        else:
            best = _tidy(*self.best)
            self.stage = "closing"
            self.recipes = [best.model_copy(update={"module": best.module + e}) for e in endings]

    @property
    def _left(self) -> int:
        return (self.budget or 0) - self.trials

    def _credit(self, choices: Sequence[str], saved: int) -> None:
        if choices:
            description = " ".join(FOR_MODULES[name].description for name in choices)
            name = " + ".join(choices)
            self.of_module.append(
                ChoiceSaving(name=name, description=description, saved=saved, uses=1)
            )

    def _conclude(self, smallest: _Measured | None) -> Shrink:
        plain = self._plain
        recipe, size = Recipe(), plain.size
        functions: list[FunctionSaving] = []
        choices: list[ChoiceSaving] = []
        if smallest and self.best and smallest.measurement.total < size:
            recipe, size = smallest.recipe, smallest.measurement.total
            ending = recipe.module[len(self.best.recipe.module) :]
            self._credit(ending, max(self.history[-1].bytes - size, 0))
            functions = _by_function(plain.functions, self.best.measurement.functions)
            choices = sorted(self.of_module + _by_choice(self.climb), key=lambda c: -c.saved)
        earlier = [each for each in self.history if each.trials < self.trials]
        history = [each.model_copy(update={"bytes": max(each.bytes, size)}) for each in earlier]
        return Shrink(
            before=plain.size,
            after=size,
            trials=self.trials,
            failed=self.failed,
            history=[*history, ShrinkPoint(trials=self.trials, bytes=size)],
            functions=functions,
            choices=choices,
            recipe=recipe,
        )


def _tidy(recipe: Recipe, measurement: Measurement) -> Recipe:
    """In order, and without the calls that the inliner no longer meets."""
    inlining = {}
    for caller, callees in sorted(recipe.inlining.items()):
        if met := sorted(callees.keys() & measurement.inlining.get(caller, {}).keys()):
            inlining[caller] = {callee: callees[callee] for callee in met}
    functions = {name: tuple(sorted(chosen)) for name, chosen in sorted(recipe.functions.items())}
    return Recipe(module=recipe.module, functions=functions, inlining=inlining)


def _by_function(before: dict[str, int], after: dict[str, int]) -> list[FunctionSaving]:
    savings = (
        FunctionSaving(name=name, before=before.get(name, 0), after=after.get(name, 0))
        for name in sorted(before | after)
    )
    return sorted((s for s in savings if s.before != s.after), key=lambda s: s.after - s.before)


def _by_choice(climb: Climb) -> list[ChoiceSaving]:
    described = moves.OF_INLINING | {name: c.description for name, c in FOR_FUNCTIONS.items()}
    return [
        ChoiceSaving(name=name, description=described[name], saved=round(r.kept), uses=r.uses)
        for name, r in sorted(climb.records.items())
        if r.uses
    ]

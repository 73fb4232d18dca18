"""What a search for the smallest object finds."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from irforge.models.base import Model

FEWEST_TRIALS, MOST_TRIALS = 1, 2000

_Choices = Annotated[
    tuple[Annotated[str, Field(pattern=r"^[a-z0-9-]{1,60}$")], ...], Field(max_length=200)
]
_Calls = Annotated[str, Field(pattern=r"^[yn]{1,10000}$")]


class Recipe(Model):
    """Departures from `-Oz`. An entry for a function that the module lacks has no effect."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    version: Literal[1] = 1
    module: _Choices = Field((), description="Choices for the whole module.")
    functions: dict[str, _Choices] = Field({}, description="Choices for one function, by symbol.")
    inlining: dict[str, dict[str, _Calls]] = Field(
        {},
        description="By caller and callee, a letter for each call: `y` inlines it, and `n` does "
        "not. The last letter holds for any further calls.",
    )


class ShrinkPoint(Model):
    trials: int
    bytes: int = Field(description="The smallest size so far. All but the last are estimates.")


class ShrinkProgress(Model):
    trials: int = Field(description="How many have ended.")
    budget: int
    history: list[ShrinkPoint] = Field(description="One point for each round of trials.")


class FunctionSaving(Model):
    name: str
    before: int = Field(description="With `-Oz`. It is 0 if `-Oz` inlined the function away.")
    after: int = Field(description="It is 0 if the recipe inlines the function away.")


class ChoiceSaving(Model):
    name: str
    description: str
    saved: int = Field(description="Bytes, as measured when the choice was taken.")
    uses: int = Field(description="How often it was taken.")


class Shrink(Model):
    """Sizes are bytes of code and data, unwind tables included, as `size` counts them."""

    before: int = Field(description="With `-Oz`.")
    after: int
    trials: int = Field(description="How many ran. A search stops early when nothing is left.")
    failed: int = Field(description="How many of those failed, and were dropped.")
    history: list[ShrinkPoint]
    functions: list[FunctionSaving] = Field(
        description="Those that changed, the largest saving first. They are measured before "
        "functions are merged and repeated code is outlined."
    )
    choices: list[ChoiceSaving] = Field(description="The largest saving first.")
    recipe: Recipe = Field(description="As `recipe`, it makes a compile give the same object.")

"""A trace as text: a line for each step, and its diff if that is wanted."""

from collections.abc import Callable, Iterator
from difflib import unified_diff
from itertools import islice
from typing import NamedTuple

from irforge.models import Trace
from irforge_cli.compile.messages import inert

Change = Callable[[int], tuple[str, str]]
"""Fetches the text before and after a step."""


class TraceView(NamedTuple):
    functions: list[str]
    """Empty for all."""
    diffs: bool

    def format(self, trace: Trace | None, change: Change) -> list[str]:
        return list(map(inert, self._lines(trace, change))) if trace else []

    def _lines(self, trace: Trace, change: Change) -> Iterator[str]:
        yield f"{'step':>6} {'ms':>8} {'size':>7} {'delta':>7}  {'pass':<28} function"
        shown = 0
        for index, step in enumerate(trace.steps):
            if self.functions and step.function not in self.functions:
                continue
            shown += 1
            numbers = f"{index:>6} {step.ms:>8.3f} {step.instructions:>7} {step.delta:>+7}"
            yield f"{numbers}  {step.pass_name:<28} {step.function or '(globals)'}"
            if self.diffs:
                yield from diff_lines(*change(index))
        ending = "; later ones are missing, since the trace grew too large" * trace.truncated
        yield f"{shown} of {len(trace.steps)} changes, by {trace.passes_run} runs of passes{ending}"


def diff_lines(before: str, after: str) -> Iterator[str]:
    """A unified diff, without the two lines that name files."""
    return islice(unified_diff(before.splitlines(), after.splitlines(), lineterm=""), 2, None)

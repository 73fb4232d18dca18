"""A bisection as text."""

import textwrap
from collections.abc import Iterator

from irforge.bisections import Bisection, Step
from irforge.names import demangle, of_symbol
from irforge_cli.compile.messages import inert
from irforge_cli.compile.traces import diff_lines

_WIDTH = 80
_MOST_LINES = 10


def format_bisection(file: str, found: Bisection) -> str:
    return inert("\n\n".join(filter(None, _paragraphs(file, found))))


def _paragraphs(file: str, found: Bisection) -> Iterator[str]:
    yield demangle([found.summary])[found.summary]
    labels = ("once", "again") if found.verdict == "nondeterministic" else ("before", "after")
    yield "\n".join(
        f"  {label + ':':<8}" + textwrap.indent(text, " " * 10).lstrip()
        for label, text in zip(labels, (found.before, found.after), strict=True)
        if text
    )
    if found.step:
        yield from _code(file, found.step)
    yield textwrap.fill(found.advice, _WIDTH, break_on_hyphens=False)
    of_steps = f" over {found.steps:,} step{'s' * (found.steps != 1)}" if found.steps else ""
    yield f"The search took {found.runs} run{'s' * (found.runs != 1)}{of_steps}."


def _code(file: str, step: Step) -> Iterator[str]:
    if places := [f"{file}:{line}" for line in step.lines]:
        more = f" and {len(places) - _MOST_LINES} more" * (len(places) > _MOST_LINES)
        yield f"It changes the code of {', '.join(places[:_MOST_LINES])}{more}."
    for change in step.changes:
        name = of_symbol(change.function) if change.function else "the module"
        head = [f"--- {name}, before {step.pass_name}", f"+++ {name}, after {step.pass_name}"]
        yield "\n".join([*head, *diff_lines(change.before, change.after)])
    if step.input:
        yield f"The IR at that point:\n{step.input.rstrip()}"

"""What a search prints, while it runs and at its end."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from irforge.models import FunctionSaving, Shrink, ShrinkProgress
from irforge.names import of_symbol
from irforge_cli.compile.messages import inert

_MOST_ROWS = 8
_LONGEST_NAME = 80
_ERASE_LINE = "\r\x1b[K"


@contextmanager
def progress_line() -> Iterator[Callable[[ShrinkProgress], None]]:
    """One line that is written over, and only on a terminal."""

    def write(text: str) -> None:
        with suppress(OSError):  # The terminal has hung up.
            if sys.stderr.isatty():
                print(_ERASE_LINE + text, end="", file=sys.stderr, flush=True)

    def show(progress: ShrinkProgress) -> None:
        if progress.history:  # Until then, not even the budget is known.
            size = progress.history[-1].bytes
            write(f"{progress.trials} of {progress.budget} trials, about {size:,} bytes")

    write("starting the search")
    try:
        yield show
    finally:
        write("")


def summary(file: str, shrink: Shrink) -> str:
    trials = f"{shrink.trials} trial{'s' * (shrink.trials != 1)}"
    if shrink.failed:
        trials += f", of which {shrink.failed} failed"
    if not (saved := shrink.before - shrink.after):
        return inert(f"{file}: {shrink.after:,} bytes, the same as -Oz, after {trials}")
    lines = [
        f"{file}: {shrink.after:,} bytes, {saved:,} fewer than -Oz "
        f"({saved / shrink.before:.1%}), after {trials}"
    ]
    by_function = [(each.before - each.after, _function(each)) for each in shrink.functions]
    by_choice = [(each.saved, f"{each.name}: {each.description}") for each in shrink.choices]
    for noun, savings in (("function", by_function), ("choice", by_choice)):
        if savings:
            lines += ["", f"Bytes saved, by {noun}:", *_rows(savings)]
    return inert("\n".join(lines))


def _function(saving: FunctionSaving) -> str:
    name = of_symbol(saving.name)
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 3] + "..."
    if not saving.after:
        return f"{name} (inlined away)"
    if not saving.before:
        return f"{name} (no longer inlined away)"
    return f"{name} ({saving.before:,} to {saving.after:,})"


def _rows(savings: list[tuple[int, str]]) -> list[str]:
    shown, rest = savings[:_MOST_ROWS], savings[_MOST_ROWS:]
    if len(rest) > 1:
        rest = [(sum(saved for saved, _ in rest), f"{len(rest)} others")]
    return [f"{saved:>8,}  {what}" for saved, what in shown + rest]

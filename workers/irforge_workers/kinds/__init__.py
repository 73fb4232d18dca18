"""The kinds of work. Each is a Celery task, named `irforge.KIND`.

A kind reads its inputs on the event loop, which also renews its lease, and computes in a thread.
"""

from collections.abc import Awaitable, Callable

from irforge_engine.compiled import Compiled
from irforge_workers.assignment import Assignment, Round
from irforge_workers.kinds import compile, run, shrink, split, trial, whole

KINDS: dict[str, Callable[[Assignment], Awaitable[Compiled | Round]]] = {
    "compile": compile.perform,
    "run": run.perform,
    "shrink": shrink.perform,
    "split": split.perform,
    "trial": trial.perform,
    "whole": whole.perform,
}

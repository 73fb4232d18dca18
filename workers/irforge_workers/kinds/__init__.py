"""The kinds of work. Each is a Celery task, named `irforge.KIND`.

A kind reads its inputs on the event loop, which also renews its lease, and computes in a thread.
"""

from collections.abc import Awaitable, Callable

from irforge_engine.compiled import Compiled
from irforge_workers.assignment import Assignment, Round
from irforge_workers.kinds import bisect, compile, run, shrink, split, stage, trial, whole

KINDS: dict[str, Callable[[Assignment], Awaitable[Compiled | Round]]] = {
    "bisect": bisect.perform,
    "compile": compile.perform,
    "run": run.perform,
    "shrink": shrink.perform,
    "split": split.perform,
    "stage": stage.perform,
    "trial": trial.perform,
    "whole": whole.perform,
}
NEVER_CACHED = {"bisect"}
"""What running code has shown need not hold the next time. Their children are still cached."""

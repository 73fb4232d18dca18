"""Search for a module's smallest object, in rounds of trials."""

import asyncio

from irforge.errors import IrforgeError, problem
from irforge.models import CompileOptions
from irforge_engine.compiled import Compiled
from irforge_engine.shrink import Shrinker
from irforge_farm.jobs.orders import Order
from irforge_farm.jobs.work import Child
from irforge_farm.store.data import Blob
from irforge_workers.assignment import Assignment, Round
from irforge_workers.kinds.trial import MEASUREMENT


async def perform(task: Assignment) -> Compiled | Round:
    require_key(task)
    ended = await task.work.ended_round()
    given, module = await task.read("options", "module")
    options = CompileOptions.model_validate_json(given)

    def step() -> Compiled | Round:
        shrinker = Shrinker(task.compiler, module, options, task.cancelled, task.work.background)
        if ended:
            following = shrinker.advance(ended.notes, list(map(_outcome, ended.children)))
        else:
            following = shrinker.begin()
        if isinstance(following, Compiled):
            return following
        blob = Blob.of(following.module)
        orders = (Order("trial", trial.model_dump_json()) for trial in following.trials)
        children = [(order, {"module": blob}) for order in orders]
        return Round(children, following.notes, [blob], following.progress.model_dump_json())

    return await asyncio.to_thread(step)


def require_key(task: Assignment) -> None:
    if task.anonymous:  # Or each trial would get a whole job's allowance.
        raise problem("unauthorized", "Shrinking needs an API key here.")


def _outcome(child: Child) -> bytes | IrforgeError:
    result = child.outcome
    return result if isinstance(result, IrforgeError) else bytes(result.outputs[MEASUREMENT])

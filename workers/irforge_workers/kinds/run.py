"""Call a function before and after optimization."""

import asyncio

from irforge.runs import RunOrder
from irforge_engine.compiled import Compiled
from irforge_engine.execute.comparison import compare, describe
from irforge_workers.assignment import Assignment


async def perform(task: Assignment) -> Compiled:
    given, module = await task.read("options", "module")
    order = RunOrder.model_validate_json(given)
    answer = describe if order.prototype_only else compare
    ran = await asyncio.to_thread(
        lambda: answer(task.compiler, task.executor, module, order, task.cancelled)
    )
    return Compiled({"run": ran.model_dump_json().encode()}, b"{}", b"[]")

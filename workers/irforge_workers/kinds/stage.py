"""Compile a module up to one step, for a bisection."""

import asyncio

from irforge_engine.bisect.stages import StageOrder, compile_stage
from irforge_engine.compiled import Compiled
from irforge_workers.assignment import Assignment


async def perform(task: Assignment) -> Compiled:
    given, module = await task.read("options", "module")
    order = StageOrder.model_validate_json(given)
    stage, ir = await asyncio.to_thread(
        lambda: compile_stage(task.compiler, module, order, order.stop, task.cancelled)
    )
    return Compiled({"stage": stage, "ir": ir}, b"{}", b"[]")

"""Compile a module by one recipe of a search, and measure the object."""

import asyncio

from irforge_engine.compiled import Compiled
from irforge_engine.shrink import Trial
from irforge_workers.assignment import Assignment

MEASUREMENT = "measurement"


async def perform(task: Assignment) -> Compiled:
    given, module = await task.read("options", "module")
    trial, background = Trial.model_validate_json(given), task.work.background
    measurement = await asyncio.to_thread(
        lambda: trial.run(task.compiler, module, task.cancelled, background)
    )
    return Compiled({MEASUREMENT: measurement}, b"{}", b"[]")

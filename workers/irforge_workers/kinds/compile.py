"""Optimize one module, and generate its code."""

import asyncio

from irforge.models import CompileOptions
from irforge_engine.compiled import Compiled
from irforge_workers.assignment import Assignment


async def perform(task: Assignment) -> Compiled:
    given, module = await task.read("options", "module")
    options, background = CompileOptions.model_validate_json(given), task.work.background
    return await asyncio.to_thread(
        lambda: task.compiler.compile(module, options, task.cancelled, background=background)
    )

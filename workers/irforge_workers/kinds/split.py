"""Cut a module into parts, have those compiled in one round, and join their objects."""

import asyncio

import orjson

from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge_engine.compiled import Compiled
from irforge_engine.split import Part, Plan, Splitter
from irforge_farm.jobs.orders import to_compile
from irforge_farm.jobs.work import Child, EndedRound
from irforge_farm.store.data import Blob
from irforge_workers.assignment import Assignment, Round


async def perform(task: Assignment) -> Compiled | Round:
    loop, ended = asyncio.get_running_loop(), await task.work.ended_round()
    (options,) = map(CompileOptions.model_validate_json, await task.read("options"))

    def module() -> bytes:  # A join needs it only if it fails.
        return asyncio.run_coroutine_threadsafe(task.read("module"), loop).result()[0]

    def step() -> Compiled | Round:
        splitter = Splitter(task.compiler, module, options, task.cancelled, task.work.background)
        if task.anonymous:  # Or each part would get a whole job's allowance.
            return splitter.whole("splitting needs an API key here")
        if ended:
            return _join(splitter, ended)
        plan = splitter.begin()
        return _round(plan) if isinstance(plan, Plan) else plan

    return await asyncio.to_thread(step)


def _round(plan: Plan) -> Round:
    largest_first = sorted(dict.fromkeys(plan.parts), key=len, reverse=True)
    ranks = {part: rank for rank, part in enumerate(largest_first)}
    order = to_compile(CompileOptions.model_validate_json(plan.options))
    notes = orjson.dumps([plan.manifest.decode(), [ranks[part] for part in plan.parts]])
    return Round([(order, {"module": Blob.of(part)}) for part in largest_first], notes)


def _join(splitter: Splitter, ended: EndedRound) -> Compiled:
    manifest, link_order = orjson.loads(ended.notes)
    parts = list(map(_part, ended.children))
    return splitter.finish(manifest.encode(), [parts[rank] for rank in link_order])


def _part(child: Child) -> Part:
    result = child.outcome
    if isinstance(result, IrforgeError):
        return Part(result, reused=False)
    outputs = {kind: bytes(output) for kind, output in result.outputs.items()}
    return Part(Compiled(outputs, orjson.dumps(result.report), bytes(result.remarks)), child.reused)

"""How a job ended, as one Redis string, so that a cache hit is a single GET.

A line of JSON comes first. It holds a problem document, or else the report and the size of each
output; the outputs and the remarks follow it as they are.
"""

from typing import Any, NamedTuple

import orjson

from irforge.errors import IrforgeError, problem
from irforge_workers.compiled import Compiled

VERSION = 1


class Result(NamedTuple):
    id: str
    """The job that compiled it."""
    report: dict[str, Any]
    outputs: dict[str, memoryview]
    remarks: memoryview


def pack(job_id: str, outcome: Compiled | IrforgeError) -> bytes:
    head: dict[str, Any] = {"version": VERSION, "id": job_id}
    if isinstance(outcome, IrforgeError):
        return orjson.dumps(head | {"problem": outcome.to_problem()}) + b"\n"
    head["report"] = orjson.loads(outcome.report)
    head["sizes"] = {kind: len(output) for kind, output in outcome.outputs.items()}
    return b"".join([orjson.dumps(head), b"\n", *outcome.outputs.values(), outcome.remarks])


def unpack(packed: bytes) -> Result:
    """Copies nothing large. Raises the job's error if it failed."""
    start = packed.index(b"\n") + 1
    view = memoryview(packed)
    head = orjson.loads(view[:start])
    if head["version"] != VERSION:
        raise problem("unavailable", "The worker runs another release of irforge than the API.")
    if "problem" in head:
        raise IrforgeError.from_problem(head["problem"])
    outputs = {}
    for kind, size in head["sizes"].items():
        outputs[kind] = view[start : start + size]
        start += size
    return Result(head["id"], head["report"], outputs, view[start:])

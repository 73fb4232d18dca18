"""How a job ended, as one Redis string, so that a cache hit is a single GET.

A line of JSON comes first. It holds a problem document, or else the report and the size of each
output; the outputs and the remarks follow it as they are. All but the smallest results are then
wrapped in one zstd frame, which states its inflated size and has a checksum.
"""

import asyncio
from typing import Any, NamedTuple

import orjson
import zstandard

from irforge.errors import IrforgeError, problem
from irforge.formats import snapshots
from irforge_engine.compiled import Compiled
from irforge_workers.settings import MIB

VERSION = 1
FAILURE_PATTERN = '^{"version":%d+,"id":"%x*","problem":'
"""How a Redis script tells a failure by its start. For that, failures are never compressed."""
MAX_INFLATED_BYTES = 512 * MIB
"""What a Redis string may hold, so compression lets in nothing that Redis would have refused."""

_PLAIN_BYTES = 4096
"""Up to here, compression would save little and cost each hit some microseconds."""
_LEVEL = 1
_ON_LOOP_BYTES = MIB


class Result(NamedTuple):
    id: str
    """The job that compiled it."""
    report: dict[str, Any]
    outputs: dict[str, memoryview]
    remarks: memoryview
    snapshots: memoryview | None = None

    @property
    def size(self) -> int:
        """The bytes that it keeps in memory, which are more than it takes in Redis."""
        return len(memoryview(self.remarks.obj))


def pack(job_id: str, outcome: Compiled | IrforgeError) -> bytes:
    plain = _lay_out(job_id, outcome)
    if len(plain) <= _PLAIN_BYTES or isinstance(outcome, IrforgeError):
        return plain
    return zstandard.ZstdCompressor(_LEVEL, write_checksum=True).compress(plain)


def _lay_out(job_id: str, outcome: Compiled | IrforgeError) -> bytes:
    head: dict[str, Any] = {"version": VERSION, "id": job_id}
    if isinstance(outcome, IrforgeError):
        return orjson.dumps(head | {"problem": outcome.to_problem()}) + b"\n"
    head["report"] = orjson.loads(outcome.report)
    head["sizes"] = {kind: len(output) for kind, output in outcome.outputs.items()}
    return b"".join([orjson.dumps(head), b"\n", *outcome.outputs.values(), outcome.remarks])


def unpack(packed: bytes) -> Result:
    """Raises the job's error if it failed."""
    packed = _inflate(packed)
    start = packed.index(b"\n") + 1
    view = memoryview(packed)
    head = orjson.loads(view[:start])
    if head["version"] != VERSION:
        raise problem("unavailable", "The worker runs another release of irforge than the API.")
    if "problem" in head:
        error = IrforgeError.from_problem(head["problem"])
        error.job_id = head["id"]
        raise error
    outputs = {}
    for kind, size in head["sizes"].items():
        outputs[kind] = view[start : start + size]
        start += size
    of_trace = outputs.pop(snapshots.KIND, None)
    return Result(head["id"], head["report"], outputs, view[start:], of_trace)


async def unpack_off_loop(packed: bytes) -> Result:
    """`unpack` for an event loop: a large entry is inflated in a thread."""
    if packed.startswith(zstandard.FRAME_HEADER) and _inflated_size(packed) > _ON_LOOP_BYTES:
        return await asyncio.to_thread(unpack, packed)
    return unpack(packed)


def _inflate(packed: bytes) -> bytes:
    if not packed.startswith(zstandard.FRAME_HEADER):
        return packed
    _inflated_size(packed)  # zstd writes no more than the frame states.
    try:
        return zstandard.decompress(packed)
    except zstandard.ZstdError as error:
        raise _damaged() from error


def _inflated_size(frame: bytes) -> int:
    try:
        size = zstandard.frame_content_size(frame)
    except zstandard.ZstdError as error:
        raise _damaged() from error
    if size < 0:
        raise _damaged()
    if size > MAX_INFLATED_BYTES:
        detail = f"The result is over the limit of {MAX_INFLATED_BYTES:,} bytes."
        raise problem("output_limit", detail, limit=MAX_INFLATED_BYTES)
    return size


def _damaged() -> IrforgeError:
    return problem("internal_error", "The stored result is damaged. DELETE /v1/cache clears it.")

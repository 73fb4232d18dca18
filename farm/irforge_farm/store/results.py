"""How work ended, as one string of bytes.

A line of JSON comes first. It holds a problem document, or else the report and the size of each
output; the outputs and the remarks follow it as they are. All but the smallest results are then
wrapped in one zstd frame.
"""

import asyncio
from collections.abc import Mapping
from typing import Any, NamedTuple

import orjson
import zstandard

from irforge.errors import IrforgeError, problem
from irforge.formats import snapshots
from irforge_farm.store.data import PIECE_BYTES, Data, Spool

VERSION = 1

_PLAIN_BYTES = 4096
"""Up to here, compression would save little and cost each hit some microseconds."""
_LEVEL = 1
_FRAME_HEADER_BYTES = 18


class Result(NamedTuple):
    id: str
    """The job that compiled it."""
    report: dict[str, Any]
    outputs: dict[str, Data]
    remarks: Data
    """A JSON array."""
    snapshots: Data | None = None


def pack(job_id: str, outputs: Mapping[str, bytes], report: bytes, remarks: bytes) -> bytes:
    sizes = {kind: len(output) for kind, output in outputs.items()}
    head = {"version": VERSION, "id": job_id, "report": orjson.Fragment(report), "sizes": sizes}
    pieces = [orjson.dumps(head), b"\n", *outputs.values(), remarks]
    if (size := sum(map(len, pieces))) <= _PLAIN_BYTES:
        return b"".join(pieces)
    frame = zstandard.ZstdCompressor(_LEVEL, write_checksum=True).compressobj(size)
    return b"".join([*map(frame.compress, pieces), frame.flush()])


def pack_failure(job_id: str, error: IrforgeError) -> bytes:
    return orjson.dumps({"version": VERSION, "id": job_id, "problem": error.to_problem()}) + b"\n"


def is_failure(packed: bytes) -> bool:
    return packed.startswith(b"{") and "problem" in orjson.loads(packed.partition(b"\n")[0])


async def unpack(packed: Data) -> Result:
    """Raises the job's error if it failed. A large result is inflated in a thread, to a file."""
    header = bytes(packed.part(0, _FRAME_HEADER_BYTES))
    if not header.startswith(zstandard.FRAME_HEADER):
        return _parse(packed)
    if zstandard.frame_content_size(header) <= PIECE_BYTES:
        return _parse(Data.of(zstandard.decompress(bytes(packed))))
    return await asyncio.to_thread(lambda: _parse(_inflate(packed)))


def _inflate(packed: Data) -> Data:
    plain = Spool()
    with zstandard.ZstdDecompressor().stream_writer(
        plain,  # type: ignore[arg-type]
        write_size=PIECE_BYTES,
        closefd=False,
    ) as inflating:
        for piece in packed.pieces():
            inflating.write(piece)
    return plain.data()


def _parse(plain: Data) -> Result:
    line = b""
    for piece in plain.pieces(PIECE_BYTES if len(plain) > PIECE_BYTES else _PLAIN_BYTES):
        before, end, _ = piece.partition(b"\n")
        line += before
        if end:
            break
    head = orjson.loads(line)
    if head["version"] != VERSION:
        raise problem("unavailable", "The worker runs another release of irforge than the API.")
    if "problem" in head:
        error = IrforgeError.from_problem(head["problem"])
        error.job_id = head["id"]
        raise error
    outputs, start = {}, len(line) + 1
    for kind, size in head["sizes"].items():
        outputs[kind] = plain.part(start, size)
        start += size
    of_trace = outputs.pop(snapshots.KIND, None)
    return Result(head["id"], head["report"], outputs, plain.part(start, len(plain)), of_trace)

"""The two forms of a whole compile's answer: JSON, and a stream with its outputs as they are."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from irforge.errors import IrforgeError
from irforge_farm.database import names
from irforge_farm.jobs.waiting import Answer
from irforge_service.forms.json_form import outputs_member, report_of
from irforge_service.http import bodies, observing
from irforge_service.http.waiting import while_connected

STREAM = "application/vnd.irforge.stream"

Work = Callable[[Callable[[str], None]], Coroutine[Any, Any, Answer]]
"""It tells the function that it is given of its job's state, about once a second."""


async def respond(request: Request, answer: Answer) -> Response:
    observing.note_answer(request, answer.result.id, answer.cached)
    streams = _streams(request)
    pieces = (_as_stream if streams else _as_json)(answer)
    size = sum(map(len, answer.result.outputs.values())) + len(answer.result.remarks)
    content = await bodies.off_loop_if_large(request, size, bodies.collect, pieces)
    return bodies.respond(content, STREAM if streams else "application/json")


async def respond_in_time(request: Request, work: Work) -> Response:
    """A stream shows the job's state meanwhile, so that its reader can tell busy from dead."""
    if not _streams(request):
        return await respond(request, await while_connected(request, work(lambda _: None)))
    states: asyncio.Queue[str | None] = asyncio.Queue()
    task = asyncio.create_task(work(states.put_nowait))
    task.add_done_callback(lambda _: states.put_nowait(None))
    try:
        state = await while_connected(request, states.get())
    except BaseException:
        task.cancel()
        raise
    if state is None:
        return await respond(request, task.result())

    async def lines(state: str | None) -> AsyncIterator[bytes]:
        try:
            while state:
                yield _line({"state": state})
                state = await states.get()
            answer = task.result()
            observing.note_answer(request, answer.result.id, answer.cached)
            for piece in _as_stream(answer):
                yield piece
        except IrforgeError as error:
            observing.note_problem(request, error)
            yield _line({"problem": error.to_problem()})
        finally:
            task.cancel()

    return StreamingResponse(lines(state), headers={"X-Accel-Buffering": "no"}, media_type=STREAM)


def _streams(request: Request) -> bool:
    return STREAM in request.headers.get("accept", "")


def _line(document: dict[str, Any]) -> bytes:
    return orjson.dumps(document, option=orjson.OPT_APPEND_NEWLINE)


def _head(answer: Answer) -> tuple[dict[str, Any], bool]:
    head = {"cached": answer.cached, **report_of(answer), "id": names.id_in(answer.key)}
    return head, head.pop("has_remarks")


def _as_stream(answer: Answer) -> Iterator[bytes]:
    head, has_remarks = _head(answer)
    sections = answer.result.outputs | ({"remarks": answer.result.remarks} if has_remarks else {})
    yield _line({"result": head | {"sizes": {name: len(data) for name, data in sections.items()}}})
    for data in sections.values():
        yield from data.pieces(bodies.STEP_BYTES)


def _as_json(answer: Answer) -> Iterator[bytes]:
    (head, has_remarks), outputs = _head(answer), dict(answer.result.outputs)
    yield orjson.dumps(head)[:-1] + b',"log":' + bytes(outputs.pop("log")) + b","
    yield from outputs_member(outputs)
    yield b',"remarks":'
    yield from answer.result.remarks.pieces() if has_remarks else [b"null"]
    yield b"}"

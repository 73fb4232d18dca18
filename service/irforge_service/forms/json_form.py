"""The JSON form of a compile request and of its answer."""

import codecs
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

import orjson
from fastapi import Request
from pydantic import BaseModel, ValidationError

from irforge.errors import problem
from irforge.models import CompileFields, CompileRequest, Priority
from irforge_farm.jobs.orders import Order, to_compile
from irforge_farm.jobs.waiting import Answer
from irforge_farm.settings import MIB
from irforge_farm.store.data import Blob, Data
from irforge_service.forms.json_text import Document
from irforge_service.http import context, problems
from irforge_service.http.bodies import STEP_BYTES, collect, off_loop_if_large, read_body

Model = TypeVar("Model", bound=BaseModel)
T = TypeVar("T")

TEXT_KINDS = ("ir", "asm")
_LEAST_MODULE_SHARE = 1 / 6
"""An escape may spend six bytes on one."""


async def read(request: Request, parse: Callable[[Document, int], T], *, swells: bool = False) -> T:
    """`parse` gets the body, and the limit on a module's size.

    If it `swells`, even a small body can stand for much work.
    """
    if request.scope["query_string"] and request.query_params:
        name = next(iter(request.query_params))
        raise problems.invalid(name, "this route takes its options in the JSON body")
    limit = context.settings(request).max_module_bytes
    to_queue = _LEAST_MODULE_SHARE if bypasses_cache(request) else 0
    body = await read_body(request, body_limit(limit), to_queue=to_queue)
    cost = len(body) + swells * 2 * MIB
    return await off_loop_if_large(request, cost, lambda: parse(Document(body), limit))


async def read_as(request: Request, model: type[Model]) -> Model:
    """For a body that holds no module."""
    return await read(request, lambda document, _: validate(document.members, model))


def body_limit(max_module_bytes: int) -> int:
    return 2 * max_module_bytes + MIB  # Room for base64 or escapes, and options.


async def receive(
    request: Request, priority: Priority, model: type[CompileRequest] = CompileRequest
) -> tuple[Blob, Order]:
    """The request in the body. `priority` holds unless it names its own."""

    def parse(document: Document, limit: int) -> tuple[Blob, Order]:
        fields = validate(document.members, model)
        return module_of(fields, document, limit), order_of(fields, priority)

    return await read(request, parse)


def validate(document: dict[str, Any], model: type[Model]) -> Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise problems.from_validation(error.errors(include_url=False), model) from None


def order_of(request: CompileFields, priority: Priority) -> Order:
    priority = priority_of(request.priority, priority, shrinks=request.shrink)
    return to_compile(request)._replace(cache=request.cache, priority=priority)


def priority_of(asked: Priority | None, usual: Priority, *, shrinks: bool) -> Priority:
    """A search takes minutes, so by default it lets others go first."""
    return asked or ("batch" if shrinks else usual)


def bypasses_cache(request: Request) -> bool:
    directives = ",".join(request.headers.getlist("cache-control")).lower()
    return "no-cache" in directives or "no-store" in directives


def obey_cache_control(request: Request, order: Order) -> Order:
    return order._replace(cache=False) if bypasses_cache(request) else order


def module_of(request: CompileFields, document: Document, max_module_bytes: int) -> Blob:
    if request.module:
        return Blob(request.module)
    string = request.ir or request.source or request.bitcode or ""
    return document.module(string, max_module_bytes, base64=request.bitcode is not None)


def report_of(answer: Answer) -> dict[str, Any]:
    """The stored counts of parts are those of the job that compiled them, not of a cache hit."""
    report = answer.result.report
    if answer.cached and (split := report.get("split")):
        return report | {"split": split | {"compiled": 0, "reused": split["parts"]}}
    return report


async def render(
    request: Request, answer: Answer, within: dict[str, Any] | None = None
) -> list[Data]:
    """The parts of `CompileResult` as JSON, alone or as the member `result` of `within`."""

    def start() -> Iterator[bytes]:
        if within:
            yield orjson.dumps(within)[:-1] + b',"result":'
        yield from _up_to_remarks(answer, outputs_member(answer.result.outputs))

    size = sum(map(len, answer.result.outputs.values()))
    first = await off_loop_if_large(request, size, collect, start())
    return [first, answer.result.remarks, Data.of(b"}}" if within else b"}")]


def result_with(answer: Answer, members: Iterable[bytes]) -> Iterator[bytes]:
    """`members` is JSON without its braces. The remarks are spliced in without being parsed."""
    yield from _up_to_remarks(answer, members)
    yield from answer.result.remarks.pieces()
    yield b"}"


def _up_to_remarks(answer: Answer, members: Iterable[bytes]) -> Iterator[bytes]:
    """They come last, where the client can set them apart."""
    head = {"id": answer.result.id, "cached": answer.cached, "toolchain": answer.toolchain}
    yield orjson.dumps(head)[:-1] + b","
    yield from members
    yield b',%s,"remarks":' % orjson.dumps(report_of(answer))[1:-1]


def outputs_member(outputs: dict[str, Data]) -> Iterator[bytes]:
    yield b'"outputs":{'
    for number, (kind, output) in enumerate(outputs.items()):
        yield b'%s"%s":"' % (b"," if number else b"", kind.encode())
        if kind in TEXT_KINDS:
            yield from _escaped(kind, output)
        else:
            yield from map(b64encode, output.pieces(STEP_BYTES // 3 * 3))
        yield b'"'
    yield b"}"


def _escaped(kind: str, output: Data) -> Iterator[bytes]:
    try:
        for text in codecs.iterdecode(output.pieces(STEP_BYTES), "utf-8"):
            yield orjson.dumps(text)[1:-1]
    except UnicodeDecodeError:
        raise problem(
            "output_not_utf8",
            f"JSON cannot carry this `{kind}`, which has bytes that are not UTF-8. "
            f"POST /v1/compile/{kind} and a job's /artifacts/{kind} give them as they are.",
        ) from None

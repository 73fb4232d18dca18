"""The JSON form of a compile request and of its answer."""

import binascii
import codecs
from base64 import b64decode, b64encode
from typing import Any, TypeVar

import orjson
from fastapi import Request
from pydantic import BaseModel, ValidationError

from irforge.errors import problem
from irforge.models import CompileFields, CompileRequest, Priority
from irforge_farm.jobs.orders import Order, to_compile
from irforge_farm.jobs.waiting import Answer
from irforge_farm.settings import MIB
from irforge_farm.store.data import Blob
from irforge_service.http import context, problems
from irforge_service.http.bodies import check_size, off_loop_if_large, read_body

Model = TypeVar("Model", bound=BaseModel)

TEXT_KINDS = ("ir", "asm")
_MAX_VALUES = 1_500_000
_MAX_MEMBERS = 100_000
"""Both are above what the largest batch needs."""
_RAW_HINT = "To send a module as it is, use POST /v1/compile/{kind}."


async def read(request: Request) -> bytes:
    if request.scope["query_string"] and request.query_params:
        name = next(iter(request.query_params))
        raise problems.invalid(name, "this route takes its options in the JSON body")
    limit = context.settings(request).max_module_bytes
    return await read_body(request, 2 * limit + MIB)  # Room for base64 or escapes, and options.


async def receive(request: Request, priority: Priority) -> tuple[Blob, Order]:
    """The request in the body. `priority` holds unless it names its own."""
    body = await read(request)
    limit = context.settings(request).max_module_bytes
    return await off_loop_if_large(len(body), _parse, body, limit, priority)


def _parse(body: bytes, max_module_bytes: int, priority: Priority) -> tuple[Blob, Order]:
    request = validate(load(body), CompileRequest)
    return module_of(request, max_module_bytes), order_of(request, priority)


def _is_crowded(text: bytes) -> bool:
    return text.count(b":") > _MAX_MEMBERS or sum(map(text.count, b",[{")) > _MAX_VALUES


def _check_crowding(body: bytes) -> None:
    """Once parsed, a value takes dozens of times its bytes, and a faulty member hundreds."""
    if len(body) > 4 * _MAX_MEMBERS and _is_crowded(body):  # But perhaps only within strings.
        pieces = body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', 2 * _MAX_VALUES)
        if _is_crowded(b"".join(pieces[::2])):
            limits = f"{_MAX_VALUES:,} values or {_MAX_MEMBERS:,} members"
            raise problem("too_large", f"The JSON has over {limits}.")


def as_text(content: bytes, complaint: str) -> str:
    if b"\0" in content[:4]:
        raise problem("invalid_request", f"{complaint}: it is UTF-16, UTF-32 or binary.")
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        fault = f"line {line} has the byte {content[error.start]:#04x}"
        raise problem("invalid_request", f"{complaint}: {fault}.") from None


def load(body: bytes) -> dict[str, Any]:
    _check_crowding(body)
    try:
        document = orjson.loads(body.removeprefix(codecs.BOM_UTF8))
    except orjson.JSONDecodeError as error:
        # orjson calls any other encoding a fault with surrogates.
        as_text(body, "The body is not JSON in UTF-8")
        excerpt = error.doc[error.pos : error.pos + 20]
        place = f"{error}, at {excerpt!r}" if excerpt else error
        raise problem("invalid_request", f"The body is not JSON: {place}. {_RAW_HINT}") from None
    if not isinstance(document, dict):
        raise problem("invalid_request", "The body must be a JSON object.")
    return document


def validate(document: dict[str, Any], model: type[Model]) -> Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise problems.from_validation(error.errors(include_url=False), model) from None


def order_of(request: CompileFields, priority: Priority) -> Order:
    return to_compile(request)._replace(cache=request.cache, priority=request.priority or priority)


def obey_cache_control(request: Request, order: Order) -> Order:
    directives = ",".join(request.headers.getlist("cache-control")).lower()
    bypass = "no-cache" in directives or "no-store" in directives
    return order._replace(cache=False) if bypass else order


def module_of(request: CompileFields, max_module_bytes: int) -> Blob:
    if request.module:
        return Blob(request.module)
    text = request.ir or request.source or ""
    content = text.encode() if request.bitcode is None else _decode(request.bitcode)
    check_size(len(content), max_module_bytes, "module")
    return Blob.of(content)


def _decode(bitcode: str) -> bytes:
    try:
        return b64decode(bitcode.encode().translate(None, b" \t\r\n"), validate=True)
    except binascii.Error as error:
        raise problems.invalid("bitcode", f"not base64 ({error})") from None


def report_of(answer: Answer) -> dict[str, Any]:
    """The stored counts of parts are those of the job that compiled them, not of a cache hit."""
    report = answer.result.report
    if answer.cached and (split := report.get("split")):
        return report | {"split": split | {"compiled": 0, "reused": split["parts"]}}
    return report


async def render(answer: Answer) -> bytes:
    """`CompileResult` as JSON. The remarks are spliced in without being parsed."""
    size = sum(map(len, answer.result.outputs.values())) + len(answer.result.remarks)
    return await off_loop_if_large(size, _render, answer)


def _render(answer: Answer) -> bytes:
    outputs: dict[str, str] = {}
    for kind, data in answer.result.outputs.items():
        output = bytes(data)
        try:
            outputs[kind] = str(output if kind in TEXT_KINDS else b64encode(output), "utf-8")
        except UnicodeDecodeError:
            raise problem(
                "output_not_utf8",
                f"JSON cannot carry this `{kind}`, which has bytes that are not UTF-8. "
                f"POST /v1/compile/{kind} and a job's /artifacts/{kind} give them as they are.",
            ) from None
    return result_with(answer, {"outputs": outputs})


def result_with(answer: Answer, members: dict[str, Any]) -> bytes:
    result = answer.result
    document = {
        "id": result.id,
        "cached": answer.cached,
        "toolchain": answer.toolchain,
        **members,
        **report_of(answer),
    }
    return b"".join(
        [memoryview(orjson.dumps(document))[:-1], b',"remarks":', bytes(result.remarks), b"}"]
    )

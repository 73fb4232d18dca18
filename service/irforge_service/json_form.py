"""The JSON form of a compile request and of its answer."""

import binascii
import codecs
from base64 import b64decode, b64encode

import orjson
from pydantic import ValidationError

from irforge.errors import problem
from irforge.models import CompileRequest
from irforge_service import problems
from irforge_service.bodies import as_module, check_size
from irforge_workers.farm import keys
from irforge_workers.farm.dispatcher import Answer, Order
from irforge_workers.farm.jobs import Module

TEXT_KINDS = ("ir", "asm")
_RAW_HINT = "To send a module as it is, use POST /v1/compile/{kind}."


def parse(body: bytes, max_module_bytes: int) -> tuple[Module, Order]:
    try:
        document = orjson.loads(body.removeprefix(codecs.BOM_UTF8))
    except orjson.JSONDecodeError as error:
        raise problem("invalid_request", f"The body is not JSON: {error}. {_RAW_HINT}") from None
    if not isinstance(document, dict):
        raise problem("invalid_request", "The body must be a JSON object.")
    try:
        request = CompileRequest.model_validate(document)
    except ValidationError as error:
        raise problems.from_validation(error.errors()) from None
    order = Order(request.toolchain, keys.normalize(request), request.cache)
    if request.module:
        return Module(request.module, None), order
    content = (request.ir or "").encode() if request.bitcode is None else _decode(request.bitcode)
    check_size(len(content), max_module_bytes, "module")
    return as_module(content), order


def _decode(bitcode: str) -> bytes:
    try:
        return b64decode(bitcode.encode().translate(None, b" \t\r\n"), validate=True)
    except binascii.Error as error:
        raise problems.invalid("bitcode", f"not base64 ({error})") from None


def render(answer: Answer) -> bytes:
    """`CompileResult` as JSON. The remarks are spliced in without being parsed."""
    result = answer.result
    outputs: dict[str, str] = {}
    document = {
        "id": result.id,
        "cached": answer.cached,
        "toolchain": answer.toolchain,
        "outputs": outputs,
        **result.report,
    }
    for kind, output in result.outputs.items():
        try:
            outputs[kind] = str(output if kind in TEXT_KINDS else b64encode(output), "utf-8")
        except UnicodeDecodeError:
            raise problem(
                "output_not_utf8",
                f"JSON cannot carry this `{kind}`, which has bytes that are not UTF-8. "
                f"POST /v1/compile/{kind} gives them as they are.",
            ) from None
    return b"".join([memoryview(orjson.dumps(document))[:-1], b',"remarks":', result.remarks, b"}"])

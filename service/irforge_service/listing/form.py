"""The answer of `POST /v1/listing`."""

from io import BytesIO
from typing import Any

import orjson
from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from fastapi import Request

from irforge.errors import problem
from irforge_farm.jobs.orders import Order
from irforge_farm.jobs.waiting import Answer
from irforge_farm.settings import MIB
from irforge_farm.store.data import Data
from irforge_service.forms import json_form
from irforge_service.http.bodies import collect, off_loop_if_large
from irforge_service.remarks import findings

from . import assembly, functions, ir
from .lines import Line

COST = 64
"""Cleaning a byte takes about this many times as long as putting it in JSON."""
_MAX_TEXT_BYTES = 32 * MIB
"""Its lines take many times as much memory."""


def of_output(kind: str, output: Data, filters: assembly.Filters) -> list[Line]:
    if len(output) > _MAX_TEXT_BYTES:
        raise problem(
            "output_limit",
            f"A listing is made of at most {_MAX_TEXT_BYTES:,} bytes. "
            f"POST /v1/compile/{kind} gives the whole text.",
        )
    return ir.listing(bytes(output)) if kind == "ir" else assembly.listing(bytes(output), filters)


async def render(request: Request, order: Order, answer: Answer) -> Data:
    """`ListingResult` as JSON."""
    size = COST * sum(map(len, answer.result.outputs.values()))
    size += findings.COST * len(answer.result.remarks)
    from_clang = orjson.loads(order.options)["language"] != "llvm"
    return await off_loop_if_large(request, size, _render, answer, from_clang)


def _render(answer: Answer, from_clang: bool) -> Data:
    outputs = answer.result.outputs
    members: dict[str, Any] = {
        "outputs": {},
        "listings": {},
        "findings": findings.of_answer(answer),
    }
    for kind in json_form.TEXT_KINDS:
        if kind in outputs:
            lines = of_output(kind, outputs[kind], assembly.Filters())
            defined = functions.of_listing(lines, bytes(outputs[kind]), from_clang)
            members["listings"][kind] = {
                "text": "\n".join(line.text for line in lines),
                "lines": [line.source for line in lines] or [None],
                "functions": [function.model_dump() for function in defined],
            }
    if "object" in outputs:
        members["code_bytes"] = _code_bytes(bytes(outputs["object"]))
    return collect(json_form.result_with(answer, [orjson.dumps(members)[1:-1]]))


def _code_bytes(content: bytes) -> int | None:
    try:
        elf = ELFFile(BytesIO(content))
    except ELFError:
        return None
    # `iter_sections` would parse their contents too, and inline assembly can put anything there.
    count = elf.num_sections()
    elf.stream.seek(elf["e_shoff"])
    headers = (elf.structs.Elf_Shdr.parse_stream(elf.stream) for _ in range(count))
    return sum(h["sh_size"] for h in headers if h["sh_flags"] & SH_FLAGS.SHF_EXECINSTR)

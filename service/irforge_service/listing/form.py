"""The answer of `POST /v1/listing`."""

from io import BytesIO
from typing import Any

from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from irforge_farm.jobs.waiting import Answer
from irforge_service.forms import json_form
from irforge_service.http.bodies import off_loop_if_large

from . import assembly, ir
from .lines import Line

COST = 64
"""Cleaning a byte takes about this many times as long as putting it in JSON."""


def of_output(kind: str, output: bytes, filters: assembly.Filters) -> list[Line]:
    return ir.listing(output) if kind == "ir" else assembly.listing(output, filters)


async def render(answer: Answer) -> bytes:
    """`ListingResult` as JSON."""
    size = COST * sum(map(len, answer.result.outputs.values())) + len(answer.result.remarks)
    return await off_loop_if_large(size, _render, answer)


def _render(answer: Answer) -> bytes:
    outputs = answer.result.outputs
    members: dict[str, Any] = {"outputs": {}, "listings": {}}
    for kind in json_form.TEXT_KINDS:
        if kind in outputs:
            lines = of_output(kind, bytes(outputs[kind]), assembly.Filters())
            members["listings"][kind] = {
                "text": "\n".join(line.text for line in lines),
                "lines": [line.source for line in lines] or [None],
            }
    if "object" in outputs:
        members["code_bytes"] = _code_bytes(bytes(outputs["object"]))
    return json_form.result_with(answer, members)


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

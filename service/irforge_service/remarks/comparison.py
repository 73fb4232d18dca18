"""The answer of `POST /v1/compare`."""

from io import BytesIO

import orjson
from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from irforge.remarks.changes import only_in
from irforge_farm.jobs.waiting import Answer
from irforge_farm.store.data import Data
from irforge_service.http.bodies import collect

from . import findings


def cost(*answers: Answer) -> int:
    parts = (part for a in answers for part in (a.result.remarks, *a.result.outputs.values()))
    return findings.COST * sum(map(len, parts))


def render(a: Answer, b: Answer) -> Data:
    """`Comparison` as JSON."""
    in_a, in_b = findings.remarks_of(a), findings.remarks_of(b)
    comparison = {
        "gained": findings.merged(only_in(in_b, in_a)),
        "lost": findings.merged(only_in(in_a, in_b)),
        "function_bytes": {"a": _function_bytes(a), "b": _function_bytes(b)},
    }
    return collect([orjson.dumps(comparison)])


def _function_bytes(answer: Answer) -> dict[str, int] | None:
    if "object" not in answer.result.outputs:
        return None
    try:
        elf = ELFFile(BytesIO(bytes(answer.result.outputs["object"])))
        return {
            symbol.name: symbol["st_size"]
            for table in elf.iter_sections("SHT_SYMTAB")
            if isinstance(table, SymbolTableSection)
            for symbol in table.iter_symbols()
            if symbol["st_info"]["type"] == "STT_FUNC" and symbol["st_shndx"] != "SHN_UNDEF"
        }
    except ELFError:
        return None

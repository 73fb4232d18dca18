"""LLVM's own passes."""

import re
from functools import cache
from typing import NamedTuple

from .bridge import llvm

_HEADING = re.compile(r"(Module|CGSCC|Function|LoopNest|Loop) passes")
# LLVM 19 and 20 parse these without listing them.
_PIPELINES = ("default", "thinlto-pre-link", "thinlto", "lto-pre-link", "lto")


class StockPass(NamedTuple):
    scope: str
    parameters: str


@cache
def stock_passes() -> dict[str, StockPass]:
    found = dict.fromkeys(_PIPELINES, StockPass("module", "O0;O1;O2;O3;Os;Oz"))
    scope = None
    for line in llvm.pass_names().splitlines():
        if not line.startswith(" "):
            heading = _HEADING.match(line)
            scope = heading[1].lower().removesuffix("nest") if heading else None
        elif scope:
            name, _, parameters = line.strip().removesuffix(">").partition("<")
            found.setdefault(name, StockPass(scope, parameters))
    return found

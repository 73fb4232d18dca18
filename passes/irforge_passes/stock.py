"""LLVM's own passes, with Julia's where it is Julia's LLVM."""

import re
from functools import cache
from typing import NamedTuple

from . import julia_passes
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
    for name, scope in julia_passes.SCOPES.items() if llvm.JULIA_VERSION else ():
        found[name] = StockPass(scope, julia_passes.PARAMETERS.get(name, ""))
    return found

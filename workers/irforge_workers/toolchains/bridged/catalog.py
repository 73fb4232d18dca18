"""What this LLVM offers, for the listing routes."""

import re

from irforge_passes.bridge import llvm
from irforge_passes.registry import PASSES

from ..interface import Json

_ABILITIES = ["pipelines", "python-passes", "remarks", "llvm-options", "codegen"]
_HEADING = re.compile(r"(Module|CGSCC|Function|LoopNest|Loop) passes")
# LLVM 19 and 20 parse these without listing them.
_PIPELINES = ("default", "thinlto-pre-link", "thinlto", "lto-pre-link", "lto")


def describe() -> Json:
    name = f"llvm-{llvm.VERSION.partition('.')[0]}"
    return {
        "toolchain": {"name": name, "llvm_version": llvm.VERSION, "abilities": _ABILITIES},
        "passes": passes(),
        "targets": targets(),
    }


def passes() -> list[Json]:
    found = {name: _stock(name, "module", "O0;O1;O2;O3;Os;Oz") for name in _PIPELINES}
    scope = None
    for line in llvm.pass_names().splitlines():
        if not line.startswith(" "):
            heading = _HEADING.match(line)
            scope = heading[1].lower().removesuffix("nest") if heading else None
        elif scope:
            name, _, parameters = line.strip().removesuffix(">").partition("<")
            found.setdefault(name, _stock(name, scope, parameters))
    ours = [{"name": name, "scope": "function", "origin": "irforge"} for name in PASSES]
    return ours + list(found.values())


def _stock(name: str, scope: str, parameters: str) -> Json:
    return {"name": name, "scope": scope, "origin": "llvm", "parameters": parameters}


def targets() -> list[Json]:
    """Named as in triples, since that is where a request uses them."""
    found = {}
    for _, name, description in sorted(llvm.architectures()):
        triple = llvm.Triple(name)
        if name not in found and triple.has_back_end:
            found[name] = {
                "name": name,
                "description": description,
                "cpus": triple.cpus(),
                "features": triple.features(),
            }
    return list(found.values())

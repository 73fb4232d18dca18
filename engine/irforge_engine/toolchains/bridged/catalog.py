"""What this LLVM offers, for the listing routes."""

from irforge.errors import problem
from irforge.julia import JULIA_TOOLCHAIN
from irforge_passes import pipeline
from irforge_passes.bridge import llvm
from irforge_passes.framework import Declared, NamedPipeline, Pass, syntax
from irforge_passes.registry import registry
from irforge_passes.stock import stock_passes

from ..interface import Json
from . import cpus

_ABILITIES = ["pipelines", "python-passes", "remarks", "llvm-options", "codegen", "trace"]


def describe() -> Json:
    name, abilities = f"llvm-{llvm.VERSION.partition('.')[0]}", _ABILITIES
    if llvm.JULIA_VERSION:
        name, abilities = JULIA_TOOLCHAIN, [*_ABILITIES, "julia-runtime"]
    return {
        "toolchain": {"name": name, "llvm_version": llvm.VERSION, "abilities": abilities},
        "passes": passes(),
        "targets": targets(),
        "pass_modules": {
            name: (each.body if isinstance(each, Pass) else each.expand).__module__
            for name, each in registry().passes.items()
            if registry().origins[name] == "irforge" and isinstance(each, Pass | NamedPipeline)
        },
    }


def passes() -> list[Json]:
    stock = [
        {"name": name, "origin": "llvm", **each._asdict()} for name, each in stock_passes().items()
    ]
    return [*map(_describe_pass, registry().passes.values()), *stock]


def _describe_pass(declared: Declared) -> Json:
    described: Json = {
        "name": declared.name,
        "scope": declared.scope,
        "origin": registry().origins[declared.name],
        "summary": declared.summary,
        "description": declared.description,
        "options": list(declared.schema.describe()),
    }
    if isinstance(declared, Pass) and declared.example:
        described["example"] = _run_example(declared)
    if isinstance(declared, NamedPipeline):
        described["expansions"] = {
            " on ".join(filter(None, (options, triple))): syntax.spell(
                pipeline.expand(f"{declared.name}<{options}>", triple)
            )
            for options, triple in declared.variants
        }
    return described


def _run_example(declared: Pass) -> Json:
    """The `after` is what the pass really makes, so it cannot go stale."""
    unit = llvm.Module()
    if error := unit.read_text(declared.example.encode(), "", lambda _, layout: layout):
        raise problem("pass_failed", f"the example of {declared.name} does not parse: {error[0]}")
    before = unit.text().decode().strip()
    pipeline.run(unit, None, declared.name)
    return {"before": before, "after": unit.text().decode().strip()}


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
                "ir_cpus": cpus.fitting(name),
                "features": triple.features(),
            }
    return list(found.values())

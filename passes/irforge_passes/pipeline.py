"""Run a pipeline string, with Python passes among LLVM's, on a module."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from irforge.errors import problem

from .bridge import llvm
from .framework import Declared, NamedPipeline, Pass, RefusedError, nesting, syntax
from .framework.running import Invocation
from .framework.syntax import Element
from .registry import registry


def run(
    module: llvm.Module,
    machine: llvm.TargetMachine | None,
    text: str,
    watcher: llvm.Watcher | None = None,
    tuning: llvm.Tuning | None = None,
) -> Counter[str]:
    """Returns our passes' counters. Raises `llvm.LlvmError` if LLVM cannot parse its part."""
    ours = {name: each for name, each in registry().passes.items() if isinstance(each, Pass)}
    counters = Counter[str]()

    def resolve(mention: str) -> Invocation | None:
        element = Element(mention)
        if declared := ours.get(element.name):
            return Invocation(declared, _options(declared, element), module, counters)
        return None

    pipeline = llvm.Pipeline(module, machine, tuning or llvm.Tuning(), resolve)
    pipeline.add(syntax.spell(nesting.arrange(expand(text, module.triple), ours)))
    if watcher:
        pipeline.watch(watcher)
    pipeline.run()
    return counters


def expand(text: str, triple: str) -> list[Element]:
    """With each named pipeline replaced by what it stands for."""
    return list(_expanded(syntax.parse(text), triple, within="module"))


def retargets(text: str) -> bool:
    elements = syntax.walk(syntax.parse(text)) if text else ()
    named = (registry().passes.get(each.name) for each in elements)
    return any(isinstance(each, NamedPipeline) and each.retargets for each in named)


def _expanded(elements: list[Element], triple: str, within: str) -> Iterator[Element]:
    for element in elements:
        declared = registry().passes.get(element.name)
        if not isinstance(declared, NamedPipeline):
            inner = element.inner and list(_expanded(element.inner, triple, element.name))
            yield element._replace(inner=inner)
        elif within != "module" or element.inner is not None:
            reason = "is a whole module pipeline: it neither stands in another kind nor holds one"
            raise problem("invalid_pipeline", f"'{element.name}' {reason}")
        else:
            try:
                parts = declared.expand(_options(declared, element), triple)
            except RefusedError as refusal:
                raise problem("unsupported", f"{element.name}: {refusal}") from None
            yield from expand(",".join(parts), triple)


def _options(declared: Declared, element: Element) -> Any:
    try:
        return declared.schema.parse(element.options)
    except ValueError as error:
        raise problem("invalid_pipeline", f"{element.name}: {error}") from None

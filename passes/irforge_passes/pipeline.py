"""Run a pipeline string, with Python passes among LLVM's, on a module."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from irforge.errors import problem

from . import julia_passes
from .bridge import llvm
from .framework import Declared, NamedPipeline, Pass, RefusedError, nesting, syntax
from .framework.running import Invocation
from .framework.syntax import Element
from .registry import registry


class Ran(NamedTuple):
    counters: Counter[str]
    """Those of our passes."""
    verified: bool
    """The last pass was ours and verified the whole module, so nobody need do that again."""


def run(
    module: llvm.Module,
    machine: llvm.TargetMachine | None,
    text: str,
    watcher: llvm.Watcher | None = None,
    tuning: llvm.Tuning | None = None,
) -> Ran:
    """Raises `llvm.LlvmError` if LLVM cannot parse its part."""
    ours = {name: each for name, each in registry().passes.items() if isinstance(each, Pass)}
    counters = Counter[str]()
    invocations: list[Invocation] = []

    def resolve(mention: str) -> Invocation | None:
        element = Element(mention)
        if declared := ours.get(element.name):
            invocations.append(Invocation(declared, _options(declared, element), module, counters))
            return invocations[-1]
        return None

    pipeline = llvm.Pipeline(module, machine, tuning or llvm.Tuning(), resolve)
    elements = nesting.arrange(expand(text, module.triple), ours)
    for element in syntax.walk(elements):
        if element.name not in ours:
            julia_passes.check(element)
    pipeline.add(syntax.spell(elements))
    if watcher:
        pipeline.watch(watcher)
    pipeline.run()
    ends_in_ours = bool(invocations) and list(syntax.walk(elements))[-1].name in ours
    return Ran(counters, ends_in_ours and invocations[-1].verified_module)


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

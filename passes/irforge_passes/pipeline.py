"""Run a pipeline string, with Python passes among LLVM's, on a module."""

from collections import Counter

from irforge.errors import problem

from .bridge import llvm
from .framework import nesting, syntax
from .framework.running import Invocation
from .registry import registry


def run(module: llvm.Module, machine: llvm.TargetMachine | None, text: str) -> Counter[str]:
    """Returns our passes' counters. Raises `llvm.LlvmError` if LLVM cannot parse its part."""
    ours = registry().passes
    counters = Counter[str]()

    def resolve(mention: str) -> Invocation | None:
        element = syntax.Element(mention)
        if element.name not in ours:
            return None
        try:
            options = ours[element.name].schema.parse(element.options)
        except ValueError as error:
            raise problem("invalid_pipeline", f"{element.name}: {error}") from None
        return Invocation(ours[element.name], options, module, counters)

    pipeline = llvm.Pipeline(module, machine, llvm.Tuning(), resolve)
    pipeline.add(syntax.spell(nesting.arrange(syntax.parse(text), ours)))
    pipeline.run()
    return counters

"""What a trial is asked, and what it answers."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from pydantic import BaseModel

from irforge.models import CompileOptions

from ..compiler import Compiler


class Trial(BaseModel):
    options: CompileOptions
    rough: bool
    """It tells functions' sizes apart, for which each gets a section and nothing is outlined."""

    def run(
        self,
        compiler: Compiler,
        module: bytes,
        cancelled: Callable[[], bool] | None = None,
        background: bool = False,
    ) -> bytes:
        """A `Measurement`, as JSON."""
        return compiler.measure(
            module, self.options, cancelled, rough=self.rough, background=background
        )


class Measurement(BaseModel):
    total: int
    functions: dict[str, int]
    """The sizes of those that the object has."""
    fixed: list[str]
    """Those that would stay if every call of them were inlined."""
    inlining: dict[str, dict[str, str]]
    """As in a recipe, with a letter for every call."""
    imports: dict[str, list[str]]
    """The symbols that it needs from elsewhere, each with the functions that use it."""
    choices: list[str]
    """Those that suit its target and this LLVM."""
    instructions: int
    milliseconds: float

    @cached_property
    def callers(self) -> dict[str, dict[str, str]]:
        """`inlining`, by callee first."""
        callers: dict[str, dict[str, str]] = defaultdict(dict)
        for caller, callees in self.inlining.items():
            for callee, calls in callees.items():
                callers[callee][caller] = calls
        return dict(callers)

    def homes(self, function: str) -> frozenset[str]:
        """The functions of the object that hold a copy of its code."""
        if function not in self._homes:
            reached = [function]
            seen = {function}
            for callee in reached:  # Which grows.
                for caller, calls in self.callers.get(callee, {}).items():
                    if "y" in calls and caller not in seen:
                        seen.add(caller)
                        reached.append(caller)
            self._homes[function] = frozenset(seen & self.functions.keys())
        return self._homes[function]

    @cached_property
    def _homes(self) -> dict[str, frozenset[str]]:
        return {}

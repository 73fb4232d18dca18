"""Rewrite a pipeline that names our passes into one that LLVM's parser accepts.

    function(sroa,loop-mssa(licm,OURS),gvn)  ->  function(sroa,loop-mssa(licm)),OURS,function(gvn)

LLVM's loop manager needs its passes to keep MemorySSA, LCSSA and the loop tree up to date by
hand. Ending the adaptor around one of ours lifts that burden, lets a pass of any scope stand at
any depth, and lets the verifier run once. Every function still meets the passes in their order.
`cgscc(...)` is never cut, since it interleaves its passes with inlining.
"""

from collections.abc import Iterator, Mapping
from itertools import groupby

from irforge.errors import problem

from .declaration import Pass
from .syntax import Element, parse, walk

_LOOP_ADAPTORS = ("loop", "loop-mssa")
_NEED_MEMORY_SSA = ("licm", "lnicm")


def arrange(elements: list[Element], ours: Mapping[str, Pass]) -> list[Element]:
    """A pipeline without ours is left exactly as `opt` would read it."""
    if not any(each.name in ours for each in walk(elements)):
        return elements
    nester = _Nester(ours)
    return [Element("module", nester.place([_for_module(each) for each in elements]))]


def _for_module(element: Element) -> Element:
    """LLVM adapts a bare pass to a module pipeline itself, but not these."""
    if element.name in _NEED_MEMORY_SSA:
        element = Element("loop-mssa", [element])
    return Element("function", [element]) if element.name in _LOOP_ADAPTORS else element


class _Nester:
    def __init__(self, ours: Mapping[str, Pass]) -> None:
        self._ours = ours

    def place(self, elements: list[Element], in_cgscc: bool = False) -> list[Element]:
        """For a module or CGSCC pipeline."""
        placed: list[Element] = []
        for element in self._lift(elements):
            if self._is_ours(element):
                placed += self._adapt(element, in_cgscc)
            elif element.inner and element.name in ("module", "cgscc", "devirt"):
                inner = self.place(element.inner, in_cgscc or element.name != "module")
                placed.append(element._replace(inner=inner))
            else:
                placed.append(element)
        return placed

    def _is_ours(self, element: Element) -> bool:
        return element.name in self._ours

    def _lift(self, elements: list[Element]) -> Iterator[Element]:
        for element in elements:
            if not element.inner or element.name not in ("function", *_LOOP_ADAPTORS):
                yield element
                continue
            for is_ours, group in groupby(self._lift(element.inner), self._is_ours):
                run = list(group)
                yield from run if is_ours else [element._replace(inner=run)]

    def _adapt(self, element: Element, in_cgscc: bool) -> list[Element]:
        declared = self._ours[element.name]
        if element.inner is not None:
            raise problem("invalid_pipeline", f"'{element.name}' cannot hold other passes")
        needs = parse(declared.needs) if declared.needs else []
        if not in_cgscc:
            return [Element("function", needs), element] if needs else [element]
        if declared.scope == "module":
            reason = f"'{element.name}' is a module pass and cannot stand in a cgscc pipeline"
            raise problem("invalid_pipeline", reason)
        return [Element("function", [*needs, element])]

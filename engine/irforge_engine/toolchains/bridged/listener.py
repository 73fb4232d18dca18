"""Collect what LLVM says during a compile: remarks, warnings and errors."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import orjson

from irforge.errors import problem
from irforge.formats.source_name import SOURCE_NAME
from irforge_passes.bridge import llvm

from ..interface import Json, Outcome, RemarkRequest

Place = tuple[str, int, int] | None

# Listening to this one makes LLVM recount the module after every pass.
_ONLY_WHEN_NAMED = ("size-info",)
_MOST_ERRORS = 10


class Listener:
    def __init__(self, outcome: Outcome, remarks: bool | RemarkRequest, source_lines: bool) -> None:
        self._outcome = outcome
        self._source_lines = source_lines
        self._enabled = remarks is not False
        self._passes = [] if isinstance(remarks, bool) else remarks["passes"]
        self._kinds = [] if isinstance(remarks, bool) else remarks["kinds"]
        self._errors: list[str] = []
        self._muted = False

    def attach(self, unit: llvm.Module) -> None:
        unit.listen(self._on_diagnostic, self._wants if self._enabled else None, self._on_remark)

    @contextmanager
    def muted(self) -> Iterator[None]:
        self._muted = True
        yield
        self._muted = False

    def raise_errors(self) -> None:
        if not self._errors:
            return
        detail = "\n".join(list(dict.fromkeys(self._errors))[:_MOST_ERRORS])
        if "Could not find inc" in detail:
            detail += "\n.incbin and .include are not available: a job cannot read files"
        raise problem("compile_error", detail)

    def _wants(self, kind: str, pass_name: str) -> bool:
        if self._kinds and kind not in self._kinds:
            return False
        if self._passes:
            return _named(pass_name) in self._passes
        return pass_name not in _ONLY_WHEN_NAMED

    def _on_diagnostic(self, severity: str, message: str) -> None:
        if severity == "error":
            self._errors.append(message.strip())
        elif not self._muted:
            self._outcome.diagnose(severity, "llvm", message.strip())

    def _on_remark(
        self,
        kind: str,
        pass_name: str,
        name: str,
        function: str,
        place: Place,
        message: str,
        arguments: Sequence[tuple[str, str, Place]],
    ) -> None:
        if self._muted:
            return
        if self._outcome.remarks:
            self._outcome.remarks += b","
        self._outcome.remarks += orjson.dumps(
            {
                "kind": kind,
                "pass": _named(pass_name),
                "name": name,
                "function": function,
                "location": _location(place) if place else None,
                "message": message,
                "args": [
                    {"key": key, "value": value, "location": _location(at)}
                    if at
                    else {"key": key, "value": value}
                    for key, value, at in arguments
                ],
                **(_heat() if pass_name == "inline" else {}),
                **(_inlined_at(place) if self._source_lines else {}),
            }
        )


def _heat() -> Json:
    """Whether the call that the inliner is speaking of is likely to run often."""
    block = llvm.remarked_block()
    if block is None:
        return {}
    caller = block.function
    hot = caller.has_attribute("hot") or llvm.is_hot_by_profile(caller) or llvm.is_in_cycle(block)
    return {"hot": hot}


def _inlined_at(place: Place) -> Json:
    """Where the source calls the header's code that a remark is about, unless that is in doubt."""
    if not place or place[0] == SOURCE_NAME:
        return {}
    calls = {
        next((call for call in chain if call and call[0] == SOURCE_NAME and call[1]), None)
        for chain in llvm.remarked_inlinings()
    }
    call = calls.pop() if len(calls) == 1 else None
    return {"inlined_at": _location(call)} if call else {}


def _named(pass_name: str) -> str:
    """The vectorizer drops its name from remarks on loops that a pragma forced."""
    return pass_name or "loop-vectorize"


def _location(place: tuple[str, int, int]) -> Json:
    return {"file": place[0], "line": place[1], "column": place[2]}

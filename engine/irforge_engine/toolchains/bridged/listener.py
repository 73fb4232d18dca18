"""Collect what LLVM says during a compile: remarks, warnings and errors."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from irforge.errors import problem
from irforge.formats.source_name import SOURCE_NAME
from irforge_passes.bridge import llvm

from ..interface import Outcome, RemarkRequest

Place = tuple[str, int, int] | None

# Listening to this one makes LLVM recount the module after every pass.
_ONLY_WHEN_NAMED = ("size-info",)
_MOST_ERRORS = 10


class Listener:
    def __init__(self, outcome: Outcome, remarks: bool | RemarkRequest, source_lines: bool) -> None:
        self._outcome = outcome
        self._passes = [] if isinstance(remarks, bool) else remarks["passes"]
        self._kinds = [] if isinstance(remarks, bool) else remarks["kinds"]
        self._errors: list[str] = []
        self._muted = False
        self._enabled = remarks is not False
        self._remarks = llvm.Remarks(
            self._wants, SOURCE_NAME, _inlined_at if source_lines else None
        )

    def attach(self, unit: llvm.Module) -> None:
        unit.listen(self._on_diagnostic, self._remarks if self._enabled else None)

    @contextmanager
    def muted(self) -> Iterator[None]:
        self._muted = self._remarks.muted = True
        yield
        self._muted = self._remarks.muted = False

    def finish(self) -> None:
        self.raise_errors()
        self._outcome.remarks = self._remarks.pieces()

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
            return pass_name in self._passes
        return pass_name not in _ONLY_WHEN_NAMED

    def _on_diagnostic(self, severity: str, message: str) -> None:
        if severity == "error":
            self._errors.append(message.strip())
        elif not self._muted:
            self._outcome.diagnose(severity, "llvm", message.strip())


def _inlined_at(chains: Sequence[Sequence[Place]]) -> Place:
    """Where the source calls the header's code that a remark is about, unless that is in doubt."""
    calls = {
        next((call for call in chain if call and call[0] == SOURCE_NAME and call[1]), None)
        for chain in chains
    }
    return calls.pop() if len(calls) == 1 else None

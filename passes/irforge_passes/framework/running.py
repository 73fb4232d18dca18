"""Run a pass for LLVM's pass manager, verify what it changed, and name what went wrong."""

import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from typing import Any

from irforge.errors import IrforgeError, problem

from .. import verifier
from ..bridge import llvm
from ..ir import Function, Loop, Module
from .declaration import Pass
from .report import RefusedError, Report

around_step = ContextVar[Callable[[str, str | None], AbstractContextManager[None]]](
    "around_step", default=lambda _pass, _function: nullcontext()
)
"""Encloses a pass's work on each function, or on the module. LLVM sees only all of it at once."""


class Invocation:
    """One mention of a pass in a pipeline."""

    def __init__(self, declared: Pass, options: Any, module: Module, counters: Counter[str]):
        self._pass, self._options, self._module = declared, options, module
        self._report = Report(declared.name, module, counters)
        self._function_name: str | None = None
        self.verified_module = False
        """Whether its latest run ended by verifying the whole module."""

    def __call__(self, function: Function | None) -> None:
        """LLVM gives a function only inside `cgscc(...)`; elsewhere we walk the module."""
        edits = llvm.edit_count()
        try:
            if self._pass.scope == "module":
                with around_step.get()(self._pass.name, None):
                    self._pass.body(self._module, self._options, self._report)
            else:
                for each in [function] if function else self._module.functions:
                    self._visit(each)
        except MemoryError:
            raise
        except RefusedError as refusal:
            raise self._refused(refusal) from None
        except (Exception, SystemExit) as error:
            *_, (frame, line) = traceback.walk_tb(error.__traceback__)
            place = f"{frame.f_globals.get('__name__')}:{line}"
            raise self._error("pass_failed", f"{type(error).__name__}: {error} ({place})") from None
        edited = llvm.edit_count() != edits
        if edited:
            self._verify(function)
        self.verified_module = edited and function is None

    def _visit(self, function: Function) -> None:
        if function.is_erased or function.is_declaration:
            return
        if function.has_attribute("optnone") and not self._pass.required:
            return
        self._function_name = function.name
        with around_step.get()(self._pass.name, function.name):
            self._apply(function)

    def _apply(self, function: Function) -> None:
        if self._pass.scope == "function":
            self._pass.body(function, self._options, self._report)
            return
        for header in reversed(function.loop_headers()):
            loop = None if header.is_erased else Loop.containing(header)
            if loop and loop.header is header:
                self._pass.body(loop, self._options, self._report)

    def _verify(self, function: Function | None) -> None:
        """The whole module at once: each function alone would recheck all shared debug info."""
        report = verifier.check(function or self._module).report
        if not report:
            return
        defined = [each for each in self._module.functions if not each.is_declaration]
        culprit = function or next((each for each in defined if each.verify()), None)
        self._function_name = culprit.name if culprit else None
        raise self._error("pass_failed", f"it left invalid IR: {report}")

    def _refused(self, refusal: RefusedError) -> IrforgeError:
        if refusal.function and not refusal.function.is_erased:
            self._function_name = refusal.function.name
        if not refusal.locations:
            return self._error("pass_refused", refusal.describe())
        # The outermost frame is the user's own line; the others are what was inlined there.
        file, line, column, _ = refusal.locations[-1]
        location = {"file": file, "line": line, "column": column}
        return self._error("pass_refused", refusal.describe(), location=location)

    def _error(self, code: str, reason: str, **members: Any) -> IrforgeError:
        where = f" in function '{self._function_name}'" if self._function_name else ""
        members |= {"pass": self._pass.name, "function": self._function_name}
        return problem(code, f"{self._pass.name}{where}: {reason}", **members)

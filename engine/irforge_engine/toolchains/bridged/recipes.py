"""Makes one compile follow a recipe."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping

from irforge.errors import problem
from irforge_passes.bridge import llvm

from ..choices import FOR_FUNCTIONS, FOR_MODULES, Choice
from ..interface import RecipeRequest
from ..spelling import unknown_name
from .legality import frames, merging, outlining
from .legality.calls import Calls

_MAJOR = int(llvm.VERSION.partition(".")[0])
_NEVER, _ALWAYS = -1, 1 << 20
_REFUSE_MINSIZE = ("optnone", "optdebug")


class Steering:
    def __init__(self, unit: llvm.Module, recipe: RecipeRequest) -> None:
        self._unit, self._recipe = unit, recipe
        if not unit.triple:
            raise problem("invalid_request", "`recipe`: the module needs a target")
        may_outline = outlining.suits(unit)
        self.choices = [
            name
            for name, choice in (FOR_MODULES | FOR_FUNCTIONS).items()
            if re.match(choice.targets, unit.triple)
            and choice.since <= _MAJOR
            and (may_outline or not choice.outlines)
        ]
        """Those that suit this module and this LLVM. Others have no effect."""
        self._of_module = self._look_up(recipe["module"], FOR_MODULES)
        self._calls = Calls(unit)
        self._of_functions = {
            function: [
                choice
                for choice in self._look_up(names, FOR_FUNCTIONS)
                if not (choice.before_inlining and function in self._calls.placed)
            ]
            for function, names in recipe["functions"].items()
        }
        self._function: str | None = None
        self._skipped: set[str] = set()
        self._options: dict[str, str] = {}
        self._asked = Counter[tuple[str, str]]()
        self._threshold = max((each.threshold or 0 for each in self._of_module), default=0) or None
        self.inlining: dict[str, dict[str, str]] = defaultdict(lambda: defaultdict(str))
        """Every decision that the inliner was free to take, as a recipe spells them."""

        for name, value in _options(self._of_module).items():
            llvm.set_option(name, value)
        if "minsize" in recipe["module"]:
            for function in unit.functions:
                if not (
                    function.is_declaration or any(map(function.has_attribute, _REFUSE_MINSIZE))
                ):
                    function.set_attribute("minsize")
                    function.set_attribute("optsize")
        unit.advise_inliner(self._advise, self._hear)
        unit.gate_passes(self._gate if self._of_functions else None)

    def after_pipeline(self, run: Callable[[str], object]) -> None:
        """`run` runs a further pipeline."""
        for choice in FOR_FUNCTIONS.values():
            if choice.then and (chosen := self._functions_with(choice)):
                self._unit.gate_passes(lambda _, function: function in chosen)
                run(f"function({choice.then})")
        self._unit.gate_passes(self._gate if self._of_functions else None)
        if (merge := FOR_MODULES["merge-functions"]) in self._of_module:
            with merging.guarded(self._unit):
                run(merge.then)
        for choice in FOR_FUNCTIONS.values():
            if choice.attribute:
                for function in map(self._unit.function, self._functions_with(choice)):
                    if function and frames.may_gain_frame_pointer(function):
                        function.set_attribute(*choice.attribute)
        # Where -Oz outlines, any choice can give the outliner a new match.
        if self._of_module or self._of_functions or self._recipe["inlining"]:
            outlining.exempt_functions(self._unit)

    def _look_up(self, names: Iterable[str], known: Mapping[str, Choice]) -> list[Choice]:
        """In the table's order."""
        if unknown := set(names) - set(known):
            detail = f"`recipe`: there is no such choice as '{min(unknown)}' in that place"
            raise unknown_name("invalid_request", detail, min(unknown), known)
        return [known[name] for name in self.choices if name in names]

    def _functions_with(self, choice: Choice) -> set[str]:
        return {name for name, choices in self._of_functions.items() if choice in choices}

    def _gate(self, pass_name: str, function: str) -> bool:
        if function != self._function:
            self._enter(function)
        return pass_name not in self._skipped or (
            pass_name == "tailcallelim" and self._calls.may_loop_by_tail_calls(function)
        )

    def _enter(self, function: str) -> None:
        """LLVM's options are global, and it works on one function at a time."""
        choices = self._of_functions.get(function, [])
        options = _options(choices)
        for name in self._options | options:
            if options.get(name) != self._options.get(name):
                llvm.set_option(name, options.get(name))
        self._function, self._options = function, options
        self._skipped = {name for choice in choices for name in choice.skips}

    def _advise(self, caller: str, callee: str, last_use: bool) -> int | None:
        if (threshold := self._wanted_threshold(caller, callee, last_use)) is None:
            return None
        allows = self._calls.may_keep if threshold == _NEVER else self._calls.may_inline
        return threshold if allows(caller, callee) else None

    def _wanted_threshold(self, caller: str, callee: str, last_use: bool) -> int | None:
        if calls := self._recipe["inlining"].get(caller, {}).get(callee):
            number = min(self._asked[caller, callee], len(calls) - 1)
            self._asked[caller, callee] += 1
            return _ALWAYS if calls[number] == "y" and caller != callee else _NEVER
        if last_use and "inline-last-use" in self._recipe["module"]:
            return _ALWAYS
        return self._threshold

    def _hear(self, caller: str, callee: str, inlined: bool) -> None:
        if can_name(caller) and can_name(callee):
            self.inlining[caller][callee] += "ny"[inlined]


def can_name(function: str) -> bool:
    """Whether a recipe, which is JSON, can tell that function from all others."""
    return bool(function) and function.isprintable()


def _options(choices: Iterable[Choice]) -> dict[str, str]:
    return {name: value for choice in choices for name, value in choice.options.items()}

"""The calls that a program relies on being inlined, kept or turned into jumps as -Oz would."""

from collections.abc import Callable, Iterable, Iterator

from irforge_passes.bridge import llvm

from .frames import LOOKS_AT_ITS_FRAME, has_own_section, users_of


class Calls:
    def __init__(self, unit: llvm.Module) -> None:
        self._unit = unit
        self.placed = _names(_reach(_in_own_sections(unit), _callees))
        """Code in a named section, and all that it calls. It may run while the rest is out of
        reach, as when firmware erases its flash, so no code may cross in either direction."""
        self._introspective = _names(_reach(users_of(unit, LOOKS_AT_ITS_FRAME), _sure_hosts))
        self._fortified = _names(_reach(users_of(unit, ("llvm.objectsize",)), _sure_hosts))

    def may_keep(self, caller: str, callee: str) -> bool:
        """A check of `_FORTIFY_SOURCE` learns its buffer's size by being inlined."""
        return self._is_free(caller, callee) and callee not in self._fortified

    def may_inline(self, caller: str, callee: str) -> bool:
        """Variables on the stack can stop the caller's last call from becoming a jump."""
        body = self._unit.function(callee)
        return self._is_free(caller, callee) and not (
            body and body.instructions("alloca") and self.may_loop_by_tail_calls(caller)
        )

    def may_loop_by_tail_calls(self, name: str) -> bool:
        """Such a loop would overflow the stack if its jumps became calls."""
        if not (function := self._unit.function(name)):
            return False
        reached = _reach(_last_callees(function), _last_callees)
        return (
            function in reached
            or function in _callees(function)
            or not all(isinstance(each, llvm.Function) for each in reached)
        )

    def _is_free(self, caller: str, callee: str) -> bool:
        return self.placed.isdisjoint((caller, callee)) and callee not in self._introspective


def _in_own_sections(unit: llvm.Module) -> list[llvm.Function]:
    defined = [function for function in unit.functions if not function.is_declaration]
    if len({function.section for function in defined}) == 1:
        return []
    return list(filter(has_own_section, defined))


def _reach(
    roots: Iterable[llvm.Value], neighbours: Callable[[llvm.Function], Iterable[llvm.Value]]
) -> set[llvm.Value]:
    pending = list(roots)
    reached = set(pending)
    while pending:
        if isinstance(each := pending.pop(), llvm.Function) and not each.is_declaration:
            pending += (new := set(neighbours(each)) - reached)
            reached |= new
    return reached


def _names(values: Iterable[llvm.Value]) -> set[str]:
    return {each.name for each in values if isinstance(each, llvm.Function)}


def _callees(function: llvm.Function) -> Iterable[llvm.Value]:
    return function.references()[0]


def _sure_hosts(function: llvm.Function) -> list[llvm.Function]:
    """The functions that will hold its code, whatever the recipe says."""
    if not function.has_attribute("alwaysinline"):
        return []
    return [user.function for user in function.users if isinstance(user, llvm.Call)]


def _last_callees(function: llvm.Function) -> Iterator[llvm.Value]:
    """The targets of the calls after which it may return without making another."""
    blocks = [each.block for each in function.instructions("ret")]
    seen = set(blocks)
    for block in blocks:  # Which grows.
        if call := next(filter(None, map(_as_real_call, reversed(block.instructions))), None):
            yield call.target
        else:
            blocks += (new := set(block.predecessors) - seen)
            seen |= new


def _as_real_call(instruction: llvm.Instruction) -> llvm.Call | None:
    if not isinstance(instruction, llvm.Call) or isinstance(instruction.target, llvm.InlineAsm):
        return None
    return None if instruction.callee_name.startswith("llvm.") else instruction

"""How a pass tells the user what it did, what it left, and why."""

from collections import Counter

from ..bridge import llvm
from ..ir import Function, Instruction


class RefusedError(Exception):
    """Raise it where the pass can neither do its job nor safely leave the code as it is."""

    def __init__(self, reason: str, at: Instruction | Function | None = None) -> None:
        super().__init__(reason)
        self.function = at.function if isinstance(at, Instruction) else at
        self.locations = at.locations if isinstance(at, Instruction) else []
        self.others: list[RefusedError] = []
        """Further faults, to be listed after this one."""

    def describe(self) -> str:
        trail = "".join(f"\n  in {name} at {file}:{line}" for file, line, _, name in self.locations)
        return f"{self}{trail}" + "".join(f"\nalso: {each.describe()}" for each in self.others)


class Report:
    def __init__(self, pass_name: str, module: llvm.Module, counters: Counter[str]) -> None:
        self._pass_name = pass_name
        self._counters = counters
        self.wants_remarks = module.wants_remarks(pass_name)
        """Check it before work that only an explanation needs."""

    def passed(self, at: Instruction | Function, name: str, message: str) -> None:
        """A remark, and one more on the counter `name`."""
        self.count(name)
        if self.wants_remarks:
            llvm.remark(at, True, self._pass_name, name, message)

    def missed(self, at: Instruction | Function, name: str, message: str) -> None:
        if self.wants_remarks:
            llvm.remark(at, False, self._pass_name, name, message)

    def count(self, name: str, amount: int = 1) -> None:
        self._counters[f"{self._pass_name}.{name}"] += amount

"""What a kind of work is given, and what it answers."""

from collections.abc import Sequence
from typing import NamedTuple

from irforge_engine.compiler import Compiler
from irforge_engine.execute.executor import Executor
from irforge_farm.accounts.tenants import ANONYMOUS
from irforge_farm.jobs.orders import Inputs, Order
from irforge_farm.jobs.work import Work
from irforge_workers.toolchains import Toolchains


class Round(NamedTuple):
    """Children to run before this work goes on, the most urgent first."""

    children: Sequence[tuple[Order, Inputs]]
    notes: bytes


class Assignment:
    def __init__(self, work: Work, toolchains: Toolchains) -> None:
        self.work = work
        self.anonymous = work.tenant == ANONYMOUS
        self._toolchains = toolchains
        self._inputs: dict[str, bytes] = {}

    @property
    def compiler(self) -> Compiler:
        """It may have to start first, so ask for it off the event loop."""
        return self._toolchains.compiler(self.work.build, self.anonymous)

    @property
    def executor(self) -> Executor:
        return self._toolchains.executor(self.anonymous)

    def cancelled(self) -> bool:
        return self.work.lost

    async def read(self, *names: str) -> list[bytes]:
        if unread := [name for name in names if name not in self._inputs]:
            contents = await self.work.read([self.work.inputs[name] for name in unread])
            self._inputs.update(zip(unread, contents, strict=True))
        return [self._inputs[name] for name in names]

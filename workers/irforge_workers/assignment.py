"""What a kind of work is given, and what it answers."""

from collections.abc import Sequence
from typing import NamedTuple

from irforge.formats.code_digests import CodeDigests
from irforge_engine.compiler import Compiler
from irforge_engine.execute.executor import Executor
from irforge_engine.whole.compiler import WholeCompiler
from irforge_farm.accounts.tenants import ANONYMOUS
from irforge_farm.farm import Farm
from irforge_farm.jobs.orders import OPTIONS, Inputs, Order, result_key
from irforge_farm.jobs.work import Work
from irforge_farm.settings import Settings
from irforge_farm.store.data import Blob
from irforge_workers.toolchains import Toolchains


class Round(NamedTuple):
    """Children to run before this work goes on, the most urgent first."""

    children: Sequence[tuple[Order, Inputs]]
    notes: bytes
    kept: Sequence[Blob] = ()
    """They stay in the store until this work ends, so later rounds can keep them by digest."""
    progress: str | None = None
    """JSON, which callers get as their job's `progress`."""


class Assignment:
    def __init__(self, work: Work, farm: Farm, toolchains: Toolchains) -> None:
        self.work = work
        self.farm = farm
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

    @property
    def settings(self) -> Settings:
        return self.farm.settings.for_anonymous() if self.anonymous else self.farm.settings

    @property
    def code(self) -> CodeDigests:
        return self._toolchains.build(self.work.build).code

    def clang(self, identity: str) -> WholeCompiler:
        self._toolchains.build(self.work.build)  # Its clang may have joined since the fork.
        return self._toolchains.clangs.compiler(identity, self.anonymous)

    def owns_clang(self, identity: str) -> bool:
        """Whether that clang's LLVM is the one that `compiler` has."""
        installation = self._toolchains.installation(self.work.build)
        return self._toolchains.clangs.belongs_to(identity, installation)

    async def cache_key(self) -> str:
        """By the code that runs here, which may not be what the work was first queued for."""
        work, (options,) = self.work, await self.read(OPTIONS)
        order = Order(work.kind, options.decode())
        digests = {name: digest for name, digest in work.inputs.items() if name != OPTIONS}
        return result_key(work.tenant, self.code.scope(order.options), order, digests)

    def cancelled(self) -> bool:
        return self.work.lost

    async def read(self, *names: str) -> list[bytes]:
        if unread := [name for name in names if name not in self._inputs]:
            contents = await self.work.read([self.work.inputs[name] for name in unread])
            self._inputs.update(zip(unread, contents, strict=True))
        return [self._inputs[name] for name in names]

"""The toolchains that one worker serves.

The default one starts before the pool forks, and all pool processes share it. The others are
only tried out, in the background if it is Julia's or a bridge must be built first; a pool process
starts its own copy of one when it first gets a job for it.
"""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from hashlib import sha256

from irforge.formats.code_digests import CodeDigests
from irforge.models import Catalog
from irforge_engine.compiler import Compiler
from irforge_engine.execute.executor import Executor
from irforge_engine.installations import Installation, select_installations
from irforge_farm.jobs.roster import Build
from irforge_farm.settings import Settings
from irforge_passes.bridge.build import is_built
from irforge_workers.clangs import Clangs

log = logging.getLogger(__name__)


class Toolchains:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.clangs = Clangs(settings)
        self._installations = {
            self._build_id(installation): installation
            for installation in select_installations(settings.toolchains)
        }
        self.builds = list(self._installations)
        self.default, *others = self.builds
        self._compilers: dict[tuple[str, bool], Compiler] = {}
        self._executors: dict[bool, Executor] = {}
        self.ready: dict[str, tuple[Catalog, CodeDigests]] = {}
        """By build."""
        self._later = [
            build
            for build in others
            if (llvm := self._installations[build].llvm) and (llvm.julia or not is_built(llvm))
        ]
        self._building = threading.Thread(target=self._try_out, args=[self._later], daemon=True)
        with ThreadPoolExecutor() as meanwhile:
            meanwhile.submit(self._try_out, [b for b in others if b not in self._later])
            clangs = meanwhile.submit(self.clangs.of, self._installations[self.default])
            compiler = self.compiler(self.default)
            described = self._describe(compiler, [*clangs.result(), *self.clangs.registered])
        self.ready = {self.default: described} | self.ready

    def compiler(self, build: str, anonymous: bool = False) -> Compiler:
        """A public playground's jobs have one of their own, with tight limits."""
        if (build, anonymous) not in self._compilers:
            settings = self._limits(anonymous)
            self._compilers[build, anonymous] = Compiler(self._installations[build], settings)
        return self._compilers[build, anonymous]

    def executor(self, anonymous: bool) -> Executor:
        """Its fork server starts with a pool process's first run."""
        if anonymous not in self._executors:
            self._executors[anonymous] = Executor(self._limits(anonymous))
        return self._executors[anonymous]

    def build(self, build: str) -> Build:
        if build not in self.ready:  # It was tried out after this process was forked.
            self.ready[build] = self._describe(self.compiler(build))
        catalog, code = self.ready[build]
        return Build(build, catalog.toolchain, code)

    def installation(self, build: str) -> Installation:
        return self._installations[build]

    def build_the_rest(self) -> None:
        self._building.start()

    @property
    def busy(self) -> bool:
        return self._building.is_alive()

    def close(self) -> None:
        for compiler in self._compilers.values():
            compiler.close()
        for executor in self._executors.values():
            executor.close()

    def _build_id(self, installation: Installation) -> str:
        covered = " ".join([installation.identity, *self.clangs.registered])
        return f"{installation.name}.{self._with_default_target(covered)[:16]}"

    def _describe(
        self, compiler: Compiler, clangs: list[str] | None = None
    ) -> tuple[Catalog, CodeDigests]:
        code = compiler.code_digests
        return compiler.catalog, replace(
            code,
            common=self._with_default_target(code.common),
            clangs=self.clangs.of(compiler.installation) if clangs is None else clangs,
        )

    def _with_default_target(self, digest: str) -> str:
        return sha256(f"{digest} {self._settings.default_triple}".encode()).hexdigest()

    def _limits(self, anonymous: bool) -> Settings:
        return self._settings.for_anonymous() if anonymous else self._settings

    def _try_out(self, builds: list[str]) -> None:
        for build in builds:
            installation = self._installations[build]
            try:
                with Compiler(installation, self._settings, many_jobs=False) as compiler:
                    self.ready = self.ready | {build: self._describe(compiler)}
            except Exception as error:
                log.warning("Not serving %s: %s", installation.name, error)

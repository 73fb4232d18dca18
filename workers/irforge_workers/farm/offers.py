"""The toolchains that one worker serves.

The default one starts before the pool forks, and all pool processes share it. The others are
only tried out, in the background if a bridge must be built first; a pool process starts its own
copy of one when it first gets a job for it.
"""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor

from irforge.formats.code_digests import CodeDigests
from irforge.models import Catalog
from irforge_engine.compiler import Compiler
from irforge_engine.execute.executor import Executor
from irforge_engine.installations import select_installations
from irforge_passes.bridge.build import is_built
from irforge_workers.farm import keys
from irforge_workers.settings import Settings

log = logging.getLogger(__name__)


class Offers:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._installations = {
            keys.build_id(installation.name, installation.identity, settings): installation
            for installation in select_installations(settings.toolchains)
        }
        self.default, *others = self._installations
        self._compilers: dict[tuple[str, bool], Compiler] = {}
        self._executors: dict[bool, Executor] = {}
        self.catalogs: dict[str, Catalog] = {}
        """By build, for the toolchains that are ready."""
        self.code: dict[str, CodeDigests] = {}
        self._unbuilt = [
            build
            for build in others
            if (llvm := self._installations[build].llvm) and not is_built(llvm)
        ]
        with ThreadPoolExecutor() as meanwhile:
            meanwhile.submit(self._try_out, [b for b in others if b not in self._unbuilt])
            catalog = self.compiler(self.default).catalog
            self.code[self.default] = self.compiler(self.default).code_digests
        self.catalogs = {self.default: catalog} | self.catalogs

    def compiler(self, build: str, anonymous: bool = False) -> Compiler:
        """A public playground's jobs have one of their own, with tight limits."""
        if (build, anonymous) not in self._compilers:
            settings = self._limits(anonymous)
            self._compilers[build, anonymous] = Compiler(self._installations[build], settings)
        return self._compilers[build, anonymous]

    def scope(self, build: str, options: str) -> str:
        """See `keys.scope`."""
        code = self.code.get(build) or self.compiler(build).code_digests
        return keys.scope(code, self._settings.default_triple, options)

    def executor(self, anonymous: bool) -> Executor:
        """Its fork server starts with a pool process's first run."""
        if anonymous not in self._executors:
            self._executors[anonymous] = Executor(self._limits(anonymous))
        return self._executors[anonymous]

    def build_the_rest(self) -> None:
        threading.Thread(target=self._try_out, args=[self._unbuilt], daemon=True).start()

    def close(self) -> None:
        for compiler in self._compilers.values():
            compiler.close()
        for executor in self._executors.values():
            executor.close()

    def _limits(self, anonymous: bool) -> Settings:
        return self._settings.for_anonymous() if anonymous else self._settings

    def _try_out(self, builds: list[str]) -> None:
        for build in builds:
            installation = self._installations[build]
            try:
                with Compiler(installation, self._settings, many_jobs=False) as compiler:
                    self.code[build] = compiler.code_digests
                    self.catalogs = self.catalogs | {build: compiler.catalog}
            except Exception as error:
                log.warning("Not serving %s: %s", installation.name, error)

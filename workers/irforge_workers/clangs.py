"""The clangs that one worker offers for whole compiles: its toolchains', and the operator's."""

import logging
import os
from contextlib import closing

from irforge.errors import IrforgeError, problem
from irforge_engine.installations import CLANG, Installation
from irforge_engine.whole.clangs import Clang, describe
from irforge_engine.whole.compiler import WholeCompiler
from irforge_farm.settings import Settings

log = logging.getLogger(__name__)


class Clangs:
    def __init__(self, settings: Settings) -> None:
        """A clang that the operator named must work, or the worker does not start."""
        self._settings = settings
        self._offered: dict[str, Clang] = {}
        self._started: dict[tuple[int, str, bool], WholeCompiler] = {}
        self.registered = [self._try_out(describe(program)) for program in settings.clangs]

    def of(self, installation: Installation) -> list[str]:
        """The identity of the toolchain's own clang, if it has one that works."""
        try:
            if program := installation.program(CLANG):
                return [self._try_out(describe(program, installation.llvm, installation.faster))]
        except (IrforgeError, OSError) as error:
            log.warning("No whole compiles with %s: %s", installation.name, error)
        return []

    def belongs_to(self, identity: str, installation: Installation) -> bool:
        clang = self._offered.get(identity)
        return bool(clang and clang.llvm and clang.llvm == installation.llvm)

    def compiler(self, identity: str, anonymous: bool) -> WholeCompiler:
        """Each process has its own, which starts with its first job."""
        if identity not in self._offered:
            raise problem("no_worker", "The workers that had this clang have gone.")
        if (key := (os.getpid(), identity, anonymous)) not in self._started:
            limits = self._settings.for_anonymous() if anonymous else self._settings
            self._started[key] = WholeCompiler(self._offered[identity], limits)
        return self._started[key]

    def _try_out(self, clang: Clang) -> str:
        with closing(WholeCompiler(clang, self._settings)) as compiler:
            compiler.start()
        self._offered[clang.identity] = clang
        return clang.identity

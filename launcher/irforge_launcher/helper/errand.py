"""What a compile and a link's back end both do on the farm, with the settings of their command."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from .. import settings, stats
from ..cc1.steps import Steps
from ..driver.compilers import Compiler
from ..driver.invocation import Invocation
from ..fallback import FarmFault
from . import farm as farms
from .routes import LostFilesError, Result, Routes
from .waiting import Waiting

_UPLOAD_ROUNDS = 3
"""A full cache may evict an upload before the request that needs it arrives."""

_counting = threading.Lock()


class Errand:
    def __init__(
        self,
        compiler: Compiler,
        invocation: Invocation,
        keep_in_touch: Callable[[bool], None],
        may_offer: bool,
        searches: bool = False,
    ) -> None:
        self._compiler, self._environment = compiler, invocation.environment
        self._strict = settings.is_on(self._environment, "IRFORGE_STRICT")
        self._remarks = bool(self._environment.get("IRFORGE_REMARKS"))
        self.farm = farms.named_by(self._environment, invocation.directory)
        may_offer = may_offer and not (self._strict or self._remarks)
        timeout = self._environment.get("IRFORGE_TIMEOUT", "")
        self.waiting = Waiting(self.farm, keep_in_touch, timeout, may_offer, searches)
        self.routes = Routes(self.farm, self.waiting)

    def command(self, steps: Steps) -> dict[str, Any]:
        return {
            "compiler": self._compiler.identity,
            "steps": steps,
            "remarks": self._remarks,
            "split": settings.is_on(self._environment, "IRFORGE_SPLIT"),
        }

    @contextmanager
    def under_way(self) -> Iterator[None]:
        """Whatever is wrong with the farm's answers leaves it as a `FarmFault`."""
        if not self._strict:
            self.farm.obey_pause()
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            detail = f"{self.farm.url} does not answer as irforge does: {error!r}"
            raise FarmFault("farm_error", detail) from None
        except FarmFault as fault:
            if fault.reason != "no_toolchain":
                raise
            detail = f"{self.farm.url} has no worker with the same clang as {self._compiler.path}"
            is_news = self.farm.note_lack_of(self._compiler.identity)
            raise FarmFault(fault.reason, detail, is_news) from None
        finally:
            if self.waiting.seconds_queued:
                with _counting:
                    stats.add(seconds_queued=self.waiting.seconds_queued)

    def supply(self, files: Mapping[str, str]) -> bool:
        """`files` has digests by their paths here. False if one of them has changed."""
        routes, pulse = self.routes, self.waiting.seconds_left
        return self.farm.uploads.supply(files, routes.missing, routes.upload, pulse)

    def compile(self, request: dict[str, Any], files: Mapping[str, str]) -> Result | None:
        """None if one of its files has changed."""
        if (priority := self._environment.get("IRFORGE_PRIORITY")) in ("batch", "interactive"):
            request = request | {"priority": priority}
        for _ in range(_UPLOAD_ROUNDS):
            if not self.supply(files):
                return None
            try:
                return self.routes.compile(request)
            except LostFilesError as lost:
                self.farm.uploads.forget(lost.digests)
        raise FarmFault("farm_error", "it keeps losing files that it has just stored")

"""One compile's wait for a busy farm: how long it may last, and when to offer it a local core."""

import math
import time
from collections.abc import Callable

from .. import files, slots
from ..fallback import FarmFault
from .farm import Farm

_SECONDS_BEFORE_AN_OFFER = 1


class Waiting:
    def __init__(
        self,
        farm: Farm,
        keep_in_touch: Callable[[bool], None],
        timeout: str,
        may_offer: bool,
        searches: bool,
    ) -> None:
        """While the farm `searches`, which may rightly take minutes, the time does not count."""
        try:
            self._allowed = float(timeout or 0) or math.inf
        except ValueError:
            self._allowed = math.nan
        if not self._allowed > 0:
            raise FarmFault("bad_setting", "IRFORGE_TIMEOUT must be a number of seconds")
        self._farm = farm
        self._keep_in_touch = keep_in_touch
        self._may_offer = may_offer
        self._searches = searches
        self._deadline = time.monotonic() + self._allowed
        self._last = time.monotonic()
        self.seconds_queued = 0.0

    def seconds_left(self) -> float:
        """Raises if there are none, or if the client has gone."""
        self._keep_in_touch(False)
        if (left := self._deadline - time.monotonic()) <= 0:
            raise FarmFault("farm_slow", f"no result within {self._allowed:g} s")
        return left

    def begin(self) -> None:
        self._last = time.monotonic()

    def hear(self, state: str) -> None:
        before, self._last = self._last, time.monotonic()
        if self._searches and state == "running":
            self._deadline += self._last - before
        self.seconds_left()
        if state == "running":
            self._farm.running.add(self)
            return
        self.end()
        self.seconds_queued += self._last - before
        overdue = self._may_offer and self.seconds_queued >= _SECONDS_BEFORE_AN_OFFER
        if overdue and (not self._farm.running or _has_an_idle_core()):
            self._keep_in_touch(True)

    def end(self) -> None:
        self._farm.running.discard(self)


def _has_an_idle_core() -> bool:
    try:
        runnable = int(files.read("/proc/loadavg").split()[3].partition(b"/")[0])
    except OSError:
        return False
    return runnable - 1 < slots.cores()  # This thread is one of them.

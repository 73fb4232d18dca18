"""Recent cache hits in the API's own memory, since asking Redis is half of a hit's time.

Redis reports each result that it deletes, evicts or replaces, and each flush, so this holds only
what Redis holds. While those reports cannot arrive, it holds nothing.
"""

import time

from irforge_workers.farm.results import Result
from irforge_workers.settings import MIB

_MAX_RESULT_BYTES = MIB
_MAX_BYTES = 32 * MIB
_PARSED_BYTES = 4096
"""About what a result's parsed report takes."""
_MAX_AGE_SECONDS = 60
"""Reading a result again now and then keeps Redis from evicting it as unused."""


class RecentResults:
    def __init__(self) -> None:
        self.changes = 0
        """Note this before reading from Redis: a report may overtake the reply."""
        self._tracked = False
        self._start_afresh()

    def get(self, key: str) -> Result | None:
        if time.monotonic() > self._expiry:
            self._start_afresh()
        return self._results.get(key)

    def keep(self, key: str, result: Result, size: int, changes_before: int) -> None:
        if self._tracked and changes_before == self.changes and size <= _MAX_RESULT_BYTES:
            if self._bytes > _MAX_BYTES:
                self._start_afresh()
            self._results[key] = result
            self._bytes += size + _PARSED_BYTES

    def forget(self, keys: list[bytes] | None) -> None:
        """None stands for all keys."""
        self.changes += 1
        if keys is None:
            self._start_afresh()
        for key in keys or ():
            self._results.pop(key.decode(errors="replace"), None)

    def set_tracked(self, tracked: bool) -> None:
        self._tracked = tracked
        self.forget(None)

    def _start_afresh(self) -> None:
        self._results: dict[str, Result] = {}
        self._bytes = 0
        self._expiry = time.monotonic() + _MAX_AGE_SECONDS

"""Hears that jobs have changed, and wakes the requests of this process that wait for them.

News is lost in an outage, so whoever waits also reads its jobs now and then.
"""

import asyncio
import contextlib
import logging
from collections.abc import Iterator, Sequence

import redis

from irforge.errors import ServiceError
from irforge_farm.database.connection import Database
from irforge_farm.database.names import key

log = logging.getLogger(__name__)

Changes = asyncio.Queue[tuple[str, bytes]]
"""The name of a job that has changed, or the key of a result and its packed outcome."""

CHANNEL = key("changes")
_RECONNECT_SECONDS = 0.25
_QUIET_SECONDS = 3


class News:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.listening = asyncio.Event()
        self._subscribers: dict[str, set[Changes]] = {}

    @contextlib.contextmanager
    def about(self, subjects: Sequence[str]) -> Iterator[Changes]:
        changes: Changes = asyncio.Queue()
        for subject in subjects:
            self._subscribers.setdefault(subject, set()).add(changes)
        try:
            yield changes
        finally:
            for subject in set(subjects):
                self._subscribers[subject].remove(changes)
                if not self._subscribers[subject]:
                    del self._subscribers[subject]

    async def listen(self) -> None:
        """Run until cancelled."""
        while True:
            try:
                await self._relay()
            except (redis.RedisError, OSError, ServiceError) as error:
                if self.listening.is_set():
                    log.warning("Redis cannot be reached: %s", error)
                self.listening.clear()
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _relay(self) -> None:
        async with self._database.client.pubsub() as channels:
            await channels.subscribe(CHANNEL)
            unanswered = False
            while (message := await channels.get_message(timeout=_QUIET_SECONDS)) or not unanswered:
                if unanswered := message is None:
                    # It may be dead, or lead to a Redis that a failover has left behind.
                    await self._database.send("PUBLISH", CHANNEL, "")
                elif message["type"] == "message":
                    name, _, packed = message["data"].partition(b" ")
                    for changes in self._subscribers.get(name.decode(), ()):
                        changes.put_nowait((name.decode(), packed))
                else:
                    self.listening.set()


async def next_change(changes: Changes, seconds: float) -> tuple[str, bytes] | None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            return await changes.get()
    return None

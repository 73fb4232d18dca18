"""Passes what an API process hears on to the requests that wait for it."""

import asyncio
import contextlib
import secrets
from collections.abc import Iterator, Sequence

from irforge_workers.farm import keys

Notices = asyncio.Queue[tuple[str, bytes]]
"""The id of a job or waiter, and what came with it."""


class Switchboard:
    def __init__(self) -> None:
        self.inbox = keys.inbox(secrets.token_hex(16))
        self.listening = asyncio.Event()
        self._subscribers: dict[str, set[Notices]] = {}

    @contextlib.contextmanager
    def subscribe(self, ids: Sequence[str]) -> Iterator[Notices]:
        notices: Notices = asyncio.Queue()
        for each in ids:
            self._subscribers.setdefault(each, set()).add(notices)
        try:
            yield notices
        finally:
            for each in set(ids):
                self._subscribers[each].remove(notices)
                if not self._subscribers[each]:
                    del self._subscribers[each]

    def deliver(self, message: bytes) -> None:
        name, _, content = message.partition(b" ")
        for notices in self._subscribers.get(name.decode(), ()):
            notices.put_nowait((name.decode(), content))


async def next_notice(notices: Notices, seconds: float) -> tuple[str, bytes] | None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            return await notices.get()
    return None

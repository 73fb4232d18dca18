"""The API keys in this process's memory, so that checking one costs no trip to Redis."""

import asyncio
import logging
import time
from pathlib import Path

from irforge_farm.accounts import api_keys
from irforge_farm.database.connection import Database

log = logging.getLogger(__name__)


class Keyring:
    def __init__(self, database: Database, marker: Path | None) -> None:
        self._database = database
        self._marker = marker
        self._marked = bool(marker and marker.exists())
        self._revision = b""
        self._active: dict[str, api_keys.Record] = {}
        self._read_at = float("-inf")
        self._reading: asyncio.Task[None] | None = None

    @property
    def ever_had_keys(self) -> bool:
        return self._marked or bool(self._revision)

    def find(self, key: bytes) -> api_keys.Record | None:
        return self._active.get(api_keys.digest(key))

    async def make_current(self) -> None:
        """Free while `refresh` is called often enough. Fails if Redis cannot confirm the keys."""
        oldest = time.monotonic() - api_keys.TRUSTED_SECONDS
        while self._read_at < oldest:
            await self.refresh()

    async def refresh(self) -> None:
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._read())
        await asyncio.shield(self._reading)

    async def _read(self) -> None:
        asked = time.monotonic()  # Not when the answer came: it may have been long on its way.
        if (revision := await api_keys.revision(self._database, self._revision)) != self._revision:
            records = await api_keys.read(self._database)
            self._active = {each.sha256: each for each in records if not each.revoked}
            self._revision = revision
            if self._marker and not self._marked:
                self._marked = True
                try:
                    api_keys.leave_marker(self._marker)
                except OSError as error:
                    log.error("Cannot write %s: %s", self._marker, error.strerror)
        self._read_at = asked

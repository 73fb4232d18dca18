"""One process's connections to the farm."""

from irforge_farm.accounts.counters import Counters
from irforge_farm.database.connection import Database
from irforge_farm.jobs.broker import Broker
from irforge_farm.jobs.roster import Roster
from irforge_farm.jobs.steps import Steps
from irforge_farm.settings import Settings
from irforge_farm.store.blobs import Store
from irforge_farm.store.cache import Cache


class Farm:
    """For one event loop, and not for a fork."""

    def __init__(
        self, settings: Settings, patience_seconds: float = 0, *, forks: bool = False
    ) -> None:
        """A process that `forks` others which use the store must say so."""
        self.settings = settings
        self.database = Database(settings.redis_url, patience_seconds)
        self.store = Store(self.database, settings, forks=forks)
        self.cache = Cache(self.database, self.store, settings.cache_ttl_seconds)
        self.roster = Roster(self.database, settings.default_toolchain)
        self.counters = Counters(self.database)
        self.broker = Broker(settings.redis_url)
        self.steps = Steps(self.database, self.store, self.broker)

    async def refresh(self) -> None:
        await self.store.refresh()
        await self.roster.refresh()

    async def close(self) -> None:
        await self.broker.close()
        await self.database.close()

"""Takes a step of `lua/steps.lua`, and does what it leaves to be done."""

from contextlib import suppress
from typing import Any

from irforge.errors import ServiceError
from irforge_farm.database.connection import Database
from irforge_farm.database.scripts import Program
from irforge_farm.jobs.broker import Broker
from irforge_farm.store.blobs import Store

_PROGRAM = Program("records", "blobs", "lines", "jobs", "steps")


class Steps:
    def __init__(self, database: Database, store: Store, broker: Broker) -> None:
        self._database = database
        self._store = store
        self._broker = broker

    async def take(self, step: str, *, tidy: bool = False, **arguments: Any) -> Any:
        """With `tidy`, what the step let go of has been deleted when this returns."""
        reply = await self._database.run(_PROGRAM, step, **arguments)
        self._broker.send(reply["tasks"])
        if tidy and reply["garbage"]:
            with suppress(ServiceError):  # The upkeep tries again.
                await self._store.collect_garbage()
        return reply.get("answer")

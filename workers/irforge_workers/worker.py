"""The worker's main process: it keeps two Celery workers running, and advertises them.

One has the slots of `--concurrency`, and takes every task. The other has two more slots, for
express tasks alone, so that a tenant who has nothing running never waits for others' long jobs.
"""

import asyncio
import contextlib
import logging
import os
import secrets
import signal
import socket
import time
from collections.abc import Iterable

from irforge.errors import IrforgeError, ServiceError
from irforge_farm import open_files
from irforge_farm.database.connection import is_full
from irforge_farm.database.names import id_in, key
from irforge_farm.farm import Farm
from irforge_farm.jobs import upkeep
from irforge_farm.jobs.broker import EXPRESS, LANES, queue_name
from irforge_farm.settings import Settings
from irforge_workers.consumer import Consumer
from irforge_workers.runner import Runner
from irforge_workers.toolchains import Toolchains

log = logging.getLogger(__name__)

EXPRESS_SLOTS = 2
_TICK_SECONDS = 0.05
_BEAT_SECONDS = 1.0
_RESTART_SECONDS = 1.0
_PATIENCE_SECONDS = 10
"""Carries a finished compile over a restart of Redis."""


class Worker:
    def __init__(self, settings: Settings, toolchains: Toolchains, concurrency: int) -> None:
        host, self._pid = socket.gethostname(), os.getpid()
        self._name = f"{host}:{self._pid}:{secrets.token_hex(4)}"
        self._settings, self._toolchains, self._slots = settings, toolchains, concurrency
        self._farm = Farm(settings, forks=True)
        url, node = settings.redis_url, f"irforge-{self._pid}"
        every_queue, express = (
            [queue_name(queue) for queue in self._queues(lanes)] for lanes in (LANES, [EXPRESS])
        )
        self._consumers = (
            Consumer(url, f"{node}@{host}", every_queue, concurrency, self._warm_runner),
            Consumer(url, f"{node}-express@{host}", express, EXPRESS_SLOTS, self._runner),
        )
        self._stopping = self._draining = False
        self._redis_fault: IrforgeError | None = None
        self._server: str | None = None
        self._started_at = -_RESTART_SECONDS

    def run(self) -> None:
        """Until SIGTERM or SIGINT. The loop is paused while Celery workers are forked."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(self, "_stopping", True))
        with asyncio.Runner() as loop:
            loop.run(self._probe())
            self._start_consumers()
            self._toolchains.build_the_rest()
            chores = loop.get_loop().create_task(self._do_chores())
            try:
                while not self._stopping:
                    loop.run(asyncio.sleep(_TICK_SECONDS))
                    self._start_consumers()
            finally:
                loop.run(self._stop())
                chores.cancel()

    def _start_consumers(self) -> None:
        if self._farm.broker.busy or self._toolchains.busy:
            return  # A fork would wait for ever on a lock that their threads hold, as in an import.
        dead = [consumer for consumer in self._consumers if not consumer.alive]
        due = time.monotonic() > self._started_at + _RESTART_SECONDS
        if dead and due and not (self._redis_fault or self._draining or self._stopping):
            self._started_at = time.monotonic()
            for consumer in dead:
                consumer.start()

    async def _do_chores(self) -> None:
        async def advertise() -> None:
            while not self._takes_work:
                await asyncio.sleep(_TICK_SECONDS / 5)
            if not self._stopping:
                await self._farm.roster.advertise(self._name, self._slots, self._toolchains.ready)

        runner = Runner(self._farm, self._toolchains, self._name, self._pid)
        await asyncio.gather(
            upkeep.every(_BEAT_SECONDS, advertise),
            upkeep.every(_BEAT_SECONDS, lambda: self._drain(runner)),
            upkeep.run(self._farm),
        )

    @property
    def _takes_work(self) -> bool:
        return self._consumers[0].ready or self._redis_is_full

    @property
    def _redis_is_full(self) -> bool:
        return bool(self._redis_fault and is_full(self._redis_fault))

    async def _drain(self, runner: Runner) -> None:
        """Celery can neither start nor send a task on a full Redis, so do the work here."""
        while not self._stopping and await self._probe():
            oldest = [("ZRANGE", key("in-celery", queue), 0, 0) for queue in self._queues(LANES)]
            if not (
                waiting := [w for ws in await self._farm.database.send_all(oldest) for w in ws]
            ):
                return
            self._draining = True
            try:
                await runner.run(id_in(waiting[0].decode()))
            finally:
                self._draining = False

    async def _probe(self) -> bool:
        try:
            await self._farm.database.send("SET", key("probe"), "")
            await self._follow_failover()
            self._redis_fault = None
        except ServiceError as error:
            self._redis_fault = error
        return self._redis_is_full

    async def _follow_failover(self) -> None:
        """Celery would wait for ever on a connection to a server that has vanished."""
        server = (await self._farm.database.ask("INFO", "server")).get("run_id")
        for consumer in self._consumers:
            if self._server and server != self._server:
                consumer.finish()
            consumer.reap()
        self._server = server

    async def _stop(self) -> None:
        self._stopping = True
        for consumer in self._consumers:
            consumer.finish()
        with contextlib.suppress(ServiceError):
            await self._farm.roster.withdraw(self._name)
        while self._draining or any(consumer.reap() for consumer in self._consumers):
            await asyncio.sleep(_TICK_SECONDS / 5)
        with contextlib.suppress(ServiceError):  # A last heartbeat may have overtaken the first.
            await self._farm.roster.withdraw(self._name)

    def _queues(self, lanes: Iterable[str]) -> list[str]:
        return [f"{build}.{lane}" for lane in lanes for build in self._toolchains.builds]

    def _runner(self) -> Runner:
        farm = Farm(self._settings, _PATIENCE_SECONDS)
        return Runner(farm, self._toolchains, self._name, self._pid)

    def _warm_runner(self) -> Runner:
        self._toolchains.compiler(self._toolchains.default).prepare()
        return self._runner()


def run_worker(settings: Settings, concurrency: int) -> None:
    """Run until SIGTERM or SIGINT, then finish the running jobs."""
    open_files.raise_limit()  # A whole compile keeps a descriptor for each of its files.
    with contextlib.closing(Toolchains(settings)) as toolchains:
        Worker(settings, toolchains, concurrency).run()

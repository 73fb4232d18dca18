"""A Celery worker that advertises its toolchains and runs their jobs."""

import contextlib
import logging
import os
import secrets
import socket
import warnings
from typing import Any

import orjson
import redis
from celery import bootsteps, signals
from celery.exceptions import SecurityWarning

from irforge_workers.farm import keys, registry
from irforge_workers.farm.celery_app import create_app
from irforge_workers.farm.commands import HEARTBEAT_SECONDS
from irforge_workers.farm.messages import TASK
from irforge_workers.farm.offers import Offers
from irforge_workers.farm.runner import Runner, connect
from irforge_workers.farm.sweep import sweep
from irforge_workers.settings import Settings

log = logging.getLogger(__name__)


class Heartbeat(bootsteps.StartStopStep):
    """Beats in the loop that takes messages, so a worker that takes none is not advertised."""

    name = "irforge.heartbeat"
    requires = ("celery.worker.consumer.tasks:Tasks",)

    def __init__(
        self, parent: Any, offers: Offers, settings: Settings, identity: str, slots: int, **_: Any
    ) -> None:
        self._offers = offers
        self._send = connect(settings.redis_url, retries=0)
        self._sweep = sweep(settings)
        self._worker = identity
        self._slots = slots
        self._triple = settings.default_triple
        self._timer: Any = None

    def start(self, parent: Any) -> None:
        # A lost message does no harm. Kombu would dump them to a file in an outage.
        parent.task_consumer.channel.do_restore = False
        self._beat()
        self._timer = parent.timer.call_repeatedly(HEARTBEAT_SECONDS, self._beat)

    def stop(self, parent: Any) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
            with contextlib.suppress(redis.RedisError):
                self._send(registry.withdraw(self._worker))

    shutdown = stop

    def _code(self) -> dict[str, bytes]:
        code = dict(self._offers.code)
        return {build: orjson.dumps([self._triple, *each]) for build, each in code.items()}

    def _beat(self) -> None:
        catalogs = self._offers.catalogs
        try:
            for build, catalog in catalogs.items():
                if not self._send(registry.keep_catalog(build)):
                    with contextlib.suppress(redis.OutOfMemoryError):
                        self._send(registry.publish_catalog(build, catalog.model_dump_json()))
            toolchains = {build: catalog.toolchain for build, catalog in catalogs.items()}
            self._send(registry.advertise(self._worker, self._slots, toolchains, self._code()))
            self._send(self._sweep)
        except redis.RedisError as error:
            log.warning("The heartbeat did not reach Redis: %s", error)


def run_worker(settings: Settings, concurrency: int) -> None:
    """Run until SIGTERM or SIGINT, then finish the running jobs."""
    # It advises a Celery option that an operator cannot set, and jobs are confined anyway.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    with contextlib.closing(Offers(settings)) as offers:
        name = f"{socket.gethostname()}:{os.getpid()}:{secrets.token_hex(4)}"
        runner = Runner(settings, name, offers)
        app = create_app(settings.redis_url)
        app.steps["consumer"].add(Heartbeat)

        @app.task(name=TASK)
        def compile_job() -> None:
            runner.run()

        def start_pool_process(**_: Any) -> None:
            runner.start()
            offers.compiler(offers.default).prepare()

        signals.worker_process_init.connect(start_pool_process, weak=False)
        signals.worker_ready.connect(lambda **_: offers.build_the_rest(), weak=False)
        worker = app.Worker(
            concurrency=concurrency + 1,  # Batch work never takes the last one.
            queues=[keys.MAILBOX_PREFIX + name],
            loglevel="WARNING",
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
            offers=offers,
            settings=settings,
            identity=name,
            slots=concurrency,
        )
        worker.start()
    if worker.exitcode:
        raise SystemExit(worker.exitcode)

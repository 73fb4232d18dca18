"""A Celery worker that advertises its toolchains and runs their jobs."""

import contextlib
import logging
import os
import secrets
import socket
import warnings
from typing import Any

import redis
from celery import bootsteps, signals
from celery.exceptions import SecurityWarning

from irforge_workers.farm import keys, registry
from irforge_workers.farm.celery_app import create_app
from irforge_workers.farm.commands import HEARTBEAT_SECONDS
from irforge_workers.farm.messages import TASK
from irforge_workers.farm.offers import Offers
from irforge_workers.farm.runner import Runner, connect
from irforge_workers.settings import Settings

log = logging.getLogger(__name__)


class Heartbeat(bootsteps.StartStopStep):
    """Beats in the loop that takes messages, so a worker that takes none is not advertised."""

    name = "irforge.heartbeat"
    requires = ("celery.worker.consumer.tasks:Tasks",)

    def __init__(self, parent: Any, offers: Offers, redis_url: str, **_: Any) -> None:
        self._offers = offers
        self._send = connect(redis_url, retries=0)
        self._worker = f"{socket.gethostname()}:{os.getpid()}:{secrets.token_hex(4)}"
        self._timer: Any = None

    def start(self, parent: Any) -> None:
        # Job records bring back lost messages. Kombu would dump them to a file in an outage.
        parent.task_consumer.channel.do_restore = False
        self._beat(parent)
        self._timer = parent.timer.call_repeatedly(HEARTBEAT_SECONDS, self._beat, (parent,))

    def stop(self, parent: Any) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
            with contextlib.suppress(redis.RedisError):
                for build in self._offers.catalogs:
                    self._send(registry.withdraw(self._worker, build))

    shutdown = stop

    def _beat(self, consumer: Any) -> None:
        catalogs = self._offers.catalogs
        try:
            for build, catalog in catalogs.items():
                if not consumer.task_consumer.consuming_from(keys.queue(build)):
                    consumer.add_task_queue(keys.queue(build))
                if not self._send(registry.keep_catalog(build)):
                    with contextlib.suppress(redis.OutOfMemoryError):
                        self._send(registry.publish_catalog(build, catalog.model_dump_json()))
            for build, catalog in catalogs.items():
                self._send(registry.advertise(self._worker, build, catalog.toolchain))
        except redis.RedisError as error:
            log.warning("The heartbeat did not reach Redis: %s", error)


def run_worker(settings: Settings, concurrency: int) -> None:
    """Run until SIGTERM or SIGINT, then finish the running jobs."""
    # It advises a Celery option that an operator cannot set, and jobs are confined anyway.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    with contextlib.closing(Offers(settings)) as offers:
        runner = Runner(settings, offers.compiler)
        app = create_app(settings.redis_url)
        app.steps["consumer"].add(Heartbeat)

        @app.task(name=TASK)
        def compile_job(key: str) -> None:
            runner.run(key)

        def start_pool_process(**_: Any) -> None:
            runner.start()
            offers.compiler(offers.default).prepare()

        signals.worker_process_init.connect(start_pool_process, weak=False)
        signals.worker_ready.connect(lambda **_: offers.build_the_rest(), weak=False)
        worker = app.Worker(
            concurrency=concurrency,
            queues=[keys.queue(offers.default)],
            loglevel="WARNING",
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
            offers=offers,
            redis_url=settings.redis_url,
        )
        worker.start()
    if worker.exitcode:
        raise SystemExit(worker.exitcode)

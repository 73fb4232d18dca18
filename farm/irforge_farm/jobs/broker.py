"""Celery: its settings, the names of tasks and queues, and sending without blocking the caller."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from redis.connection import parse_url

from irforge_farm.database.names import id_in

if TYPE_CHECKING:
    from celery import Celery

log = logging.getLogger(__name__)

T = TypeVar("T")

EXPRESS = "express"
LANES = {EXPRESS: 0, "interactive": 1, "batch": 2}
"""A build has a queue for each. The number is its messages' priority, where lower goes first."""


def task_name(kind: str) -> str:
    return f"irforge.{kind}"


def queue_name(build_and_lane: str) -> str:
    return f"irforge.{build_and_lane}"


def broker_url(redis_url: str) -> str:
    """Celery's spelling of a redis-py URL, without the options that only redis-py reads there."""
    url = urlsplit(redis_url)
    given = parse_url(redis_url)  # type: ignore[no-untyped-call]
    query = {name: value for name, value in parse_qsl(url.query) if name.startswith("ssl_")}
    user, password = (quote(given.get(name, ""), safe="") for name in ("username", "password"))
    login = f"{user}:{password}@" if user or password else ""
    if url.scheme == "unix":
        return f"redis+socket://{login}{url.path}?virtual_host={given.get('db', 0)}"
    if url.scheme == "rediss":
        query.setdefault("ssl_cert_reqs", "required")  # Celery's default is not to verify.
    host = url.netloc.rpartition("@")[2]
    return f"{url.scheme}://{login}{host}/{given.get('db', 0)}?{urlencode(query)}".removesuffix("?")


def create_app(redis_url: str) -> "Celery":
    from celery import Celery  # Slow to load, and an operator's commands send no task.

    app = Celery("irforge")
    app.conf.update(
        # Unlike `broker_url`, these do not yield to another program's CELERY_BROKER_URL.
        broker_read_url=broker_url(redis_url),
        broker_write_url=broker_url(redis_url),
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={
            "ack_emulation": False,  # Leases bring work back, sooner and exactly once.
            "priority_steps": list(LANES.values()),
            "sep": ":",  # Makes the names of Redis's lists printable, for autoscalers.
            "socket_connect_timeout": 3,
            "socket_timeout": 5,
        },
        accept_content=["json"],
        task_ignore_result=True,
        worker_disable_prefetch=True,
        worker_enable_prefetch_count_reduction=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_lost_wait=1,
        worker_proc_alive_timeout=60,
        worker_disable_rate_limits=True,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
    )
    return app


class Broker:
    """Celery's client blocks, so one thread makes all its calls, in order."""

    def __init__(self, redis_url: str) -> None:
        self._url = redis_url
        self._thread = ThreadPoolExecutor(1)
        self._last_call: Future[Any] | None = None
        self._connected: tuple[Celery, Any] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._last_call and not self._last_call.done())

    def send(self, tasks: Iterable[Mapping[str, str]]) -> None:
        """Does not wait. A task that is lost on the way is sent again by the upkeep."""
        for task in tasks:
            self._submit(self._send, task["kind"], id_in(task["work"]), task["queue"])

    def connect(self) -> None:
        """So that the first task does not wait for it."""
        self._submit(self._try, lambda *_: None)

    async def length(self, queue: str) -> int | None:
        def ask(_: "Celery", producer: Any) -> int:
            return int(producer.channel.queue_declare(queue_name(queue)).message_count)

        return await asyncio.wrap_future(self._submit(self._try, ask))

    async def close(self) -> None:
        await asyncio.wrap_future(self._submit(self._disconnect))

    def _submit(self, call: Callable[..., T], *arguments: Any) -> Future[T]:
        self._last_call = self._thread.submit(call, *arguments)
        return self._last_call

    def _send(self, kind: str, work_id: str, queue: str) -> None:
        self._try(
            lambda app, producer: app.send_task(
                task_name(kind),
                [work_id],
                queue=queue_name(queue),
                priority=LANES[queue.rpartition(".")[2]],
                producer=producer,
                argsrepr=work_id,  # Celery's own takes a fifth of the sending.
                kwargsrepr="",
                declare=[],
                retry=False,
                ignore_result=True,
            )
        )

    def _try(self, call: "Callable[[Celery, Any], T]") -> T | None:
        for last in (False, True):  # The connection may date from before a restart or a failover.
            try:
                if not self._connected:
                    app = create_app(self._url)
                    connection = app.connection_for_write().ensure_connection(max_retries=0)
                    self._connected = app, app.amqp.Producer(connection, auto_declare=False)
                return call(*self._connected)
            except Exception as error:
                self._disconnect()
                if last:
                    log.debug("Celery's broker failed: %s", type(error).__name__)
        return None

    def _disconnect(self) -> None:
        if self._connected:
            with suppress(Exception):
                self._connected[1].connection.release()
        self._connected = None

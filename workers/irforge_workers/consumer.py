"""One Celery worker, in a process of its own that can be started again."""

import logging
import mmap
import os
import signal
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import uvloop
from billiard.util import get_temp_dir
from celery import signals
from celery.exceptions import SecurityWarning

from irforge.errors import problem
from irforge_engine.sandbox import kernel
from irforge_farm.jobs import broker
from irforge_workers.kinds import KINDS
from irforge_workers.runner import Runner

log = logging.getLogger(__name__)

_STARTS = 5


class Consumer:
    def __init__(
        self,
        redis_url: str,
        name: str,
        queues: Sequence[str],
        concurrency: int,
        new_runner: Callable[[], Runner],
    ) -> None:
        """`new_runner` is called in each pool process."""
        self._redis_url = redis_url
        self._new_runner = new_runner
        self._options: dict[str, Any] = {
            "hostname": name,
            "queues": queues,
            "concurrency": concurrency,
        }
        self._ready = mmap.mmap(-1, 1)
        """Shared with the process, which sets it."""
        self._failed_starts = 0
        self._pid: int | None = None
        self._finishing: list[int] = []

    @property
    def alive(self) -> bool:
        if self._pid and os.waitpid(self._pid, os.WNOHANG)[0]:
            self._pid = None
        return bool(self._pid)

    @property
    def ready(self) -> bool:
        return self.alive and bool(self._ready[0])

    def start(self) -> None:
        """As a fork, so that it shares the toolchains' fork servers."""
        self._failed_starts = 0 if self._ready[0] else self._failed_starts + 1
        if self._failed_starts > _STARTS:
            raise problem("unavailable", "Celery's worker does not start; the log has the cause.")
        self._ready[0], parent = 0, os.getpid()
        get_temp_dir()  # The pool needs it, and only the process that made it removes it.
        if not (pid := os.fork()):  # Under `multiprocessing`, Celery's pool would hang at exit.
            try:
                self._consume(parent)
            except Exception:
                log.exception("Celery's worker failed")
            finally:
                os._exit(0)
        self._pid = pid

    def finish(self) -> None:
        """Take no more tasks, and end when the running ones have. Another can start at once."""
        if self.alive and self._pid:
            os.kill(self._pid, signal.SIGTERM)
            self._finishing.append(self._pid)
            self._pid = None

    def reap(self) -> bool:
        """Whether a process that was told to finish is still at it."""
        self._finishing = [pid for pid in self._finishing if not os.waitpid(pid, os.WNOHANG)[0]]
        return bool(self._finishing)

    def _consume(self, parent: int) -> None:
        kernel.die_with(parent)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)
        # It advises a Celery option that an operator cannot set, and jobs are confined anyway.
        warnings.filterwarnings("ignore", category=SecurityWarning)
        app, pool_process = broker.create_app(self._redis_url), _PoolProcess(self._new_runner)

        def perform(work_id: str) -> None:
            pool_process.run(work_id)

        for kind in KINDS:
            app.task(name=broker.task_name(kind))(perform)
        signals.worker_process_init.connect(pool_process.start, weak=False)
        signals.worker_ready.connect(lambda **_: self._ready.write_byte(1), weak=False)
        app.Worker(
            **self._options,
            loglevel="WARNING",
            quiet=True,
            without_gossip=True,
            without_mingle=True,
        ).start()


class _PoolProcess:
    def __init__(self, new_runner: Callable[[], Runner]) -> None:
        self._new_runner = new_runner

    def start(self, **_: Any) -> None:
        self._loop = uvloop.new_event_loop()
        self._runner = self._new_runner()

    def run(self, work_id: str) -> None:
        self._loop.run_until_complete(self._runner.run(work_id))

"""What a pool process does with a job: claim it, compile it under a lease, and finish it."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import redis
from redis.backoff import ConstantBackoff
from redis.retry import Retry

from irforge.errors import IrforgeError, RequestError, problem
from irforge.models import CompileOptions
from irforge_workers.compiled import Compiled
from irforge_workers.compiler import Compiler
from irforge_workers.farm import jobs, results, tenants
from irforge_workers.farm.commands import HEARTBEAT_SECONDS, Command
from irforge_workers.settings import Settings

log = logging.getLogger(__name__)


def connect(url: str, retries: int) -> Callable[[Command], Any]:
    """A function that sends a command, and tries again each half second while Redis is down."""
    retry = Retry(ConstantBackoff(0.5), retries)
    client = redis.Redis.from_url(
        url, protocol=2, socket_timeout=60, socket_connect_timeout=3, retry=retry
    )
    return lambda command: client.execute_command(*command)  # type: ignore[no-untyped-call]


@dataclass
class _Lease:
    key: str
    attempt: bytes
    lost: bool = False


class Runner:
    def __init__(self, settings: Settings, compiler_for: Callable[[str, bool], Compiler]) -> None:
        self._settings = settings
        self._compiler_for = compiler_for
        # Retries carry a finished compile over a restart of Redis.
        self._send = connect(settings.redis_url, retries=10)
        self._lease: _Lease | None = None

    def start(self) -> None:
        """Call in each pool process: its death must end its job's lease."""
        threading.Thread(target=self._renew_leases, daemon=True).start()

    def run(self, key: str) -> None:
        claimed = self._send(jobs.claim(key))
        if claimed is None:
            return
        job_id, attempt, build, options, module = claimed
        lease = self._lease = _Lease(key, attempt)
        try:
            outcome = self._compile(build.decode(), module, options, lease)
            repeatable = isinstance(outcome, Compiled | RequestError)
            ttl = self._settings.cache_ttl_seconds if repeatable else 0
            self._send(jobs.finish(key, attempt, results.pack(job_id.decode(), outcome), ttl))
        finally:
            self._lease = None

    def _compile(
        self, build: str, module: bytes, options: bytes, lease: _Lease
    ) -> Compiled | IrforgeError:
        try:
            request = CompileOptions.model_validate_json(options)
            compiler = self._compiler_for(build, tenants.is_anonymous_job(lease.key))
            return compiler.compile(module, request, lambda: lease.lost)
        except IrforgeError as error:
            return error
        except Exception:
            log.exception("%s failed", lease.key)
            return problem("internal_error", "The worker failed; its log has the cause.")

    def _renew_leases(self) -> None:
        while True:
            time.sleep(HEARTBEAT_SECONDS)
            if lease := self._lease:
                with contextlib.suppress(redis.RedisError):
                    lease.lost = not self._send(jobs.renew(lease.key, lease.attempt))

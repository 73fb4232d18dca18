"""What a pool process does when woken: claim work, compile it under a lease, and finish it."""

import contextlib
import logging
import os
import secrets
import signal
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import redis
from redis.backoff import ConstantBackoff
from redis.exceptions import NoScriptError
from redis.retry import Retry

from irforge.errors import IrforgeError, RequestError, ServiceError, problem
from irforge.models import CompileOptions
from irforge.runs import RunOrder
from irforge_engine.compiled import Compiled
from irforge_engine.compiler import StaleCodeError
from irforge_engine.execute.comparison import compare
from irforge_engine.split import Plan, Splitter
from irforge_workers.farm import results, tenants, work
from irforge_workers.farm.commands import Command, with_source
from irforge_workers.farm.fan_out import fan_out, finished_parts
from irforge_workers.farm.journal import Journal
from irforge_workers.farm.offers import Offers
from irforge_workers.farm.work import Claim
from irforge_workers.settings import Settings

log = logging.getLogger(__name__)

_RENEW_SECONDS = 0.2
"""Far more often than the lease needs, since this is also how a cancellation arrives."""


def connect(url: str, retries: int) -> Callable[[Command], Any]:
    """A function that sends a command, and tries again each half second while Redis is down."""
    retry = Retry(ConstantBackoff(0.5), retries)
    client = redis.Redis.from_url(
        url, protocol=2, socket_timeout=60, socket_connect_timeout=3, retry=retry
    )

    def send(command: Command) -> Any:
        try:
            return client.execute_command(*command)  # type: ignore[no-untyped-call]
        except NoScriptError:
            return send(with_source(command))

    return send


@dataclass
class _Lease:
    key: str
    token: str
    lost: bool = False


class Runner:
    def __init__(self, settings: Settings, worker: str, offers: Offers) -> None:
        self._settings = settings
        self._worker = worker
        self._main_process = os.getpid()
        self._offers = offers
        # Retries carry a finished compile over a restart of Redis.
        self._send = connect(settings.redis_url, retries=20)
        self._lease: _Lease | None = None
        self._journal = Journal(self._send)

    def start(self) -> None:
        """Call in each pool process: its death must end its job's lease."""
        threading.Thread(target=self._renew_leases, daemon=True).start()
        self._journal.start()

    def run(self) -> None:
        token = secrets.token_hex(8)
        claimed = self._send(work.claim(self._worker, token))
        if claimed is None:
            return
        claim = Claim(*claimed)
        lease = self._lease = _Lease(claim.key.decode(), token)
        start = time.perf_counter()
        try:
            outcome = self._compile(claim, lease)
            seconds = time.perf_counter() - start
            if isinstance(outcome, Plan):
                scope = self._offers.scope(claim.build.decode(), outcome.options)
                fan_out(self._send, claim, self._worker, token, outcome, scope)
            else:
                self._report(claim, lease, outcome)
        finally:
            self._lease = None
        self._journal.record(claim, outcome, seconds)

    def _compile(self, claim: Claim, lease: _Lease) -> Plan | Compiled | IrforgeError:
        def cancelled() -> bool:
            return lease.lost

        try:
            anonymous = claim.tenant.decode() == tenants.ANONYMOUS
            compiler = self._offers.compiler(claim.build.decode(), anonymous)
            module, background = claim.module, bool(claim.background)
            if claim.is_run:
                order = RunOrder.model_validate_json(claim.options)
                ran = compare(compiler, self._offers.executor(anonymous), module, order, cancelled)
                return Compiled({"run": ran.model_dump_json().encode()}, b"{}", b"[]")
            options = CompileOptions.model_validate_json(claim.options)
            if not options.split:
                return compiler.compile(module, options, cancelled, background=background)
            splitter = Splitter(compiler, module, options, cancelled, background)
            if anonymous:  # Or each part would get a whole job's allowance.
                return splitter.whole("splitting needs an API key here")
            if claim.manifest is None:
                return splitter.begin()
            return splitter.finish(claim.manifest, finished_parts(claim))
        except IrforgeError as error:
            return error
        except Exception:
            log.exception("%s failed", lease.key)
            return problem("internal_error", "The worker failed; its log has the cause.")

    def _report(self, claim: Claim, lease: _Lease, outcome: Compiled | IrforgeError) -> None:
        held = (lease.key, self._worker, lease.token)
        packed = results.pack(claim.id.decode(), outcome)
        if isinstance(outcome, StaleCodeError):
            log.warning("%s This worker stops; start it again.", outcome.detail)
            os.kill(self._main_process, signal.SIGTERM)
            self._send(work.give_back(*held))
        elif isinstance(outcome, ServiceError):
            self._send(work.retry(*held, packed))
        else:
            repeatable = isinstance(outcome, Compiled | RequestError) and not claim.is_run
            ttl = self._settings.cache_ttl_seconds if repeatable else 0
            failed = isinstance(outcome, IrforgeError)
            scope = self._offers.scope(claim.build.decode(), claim.options.decode())
            self._send(work.finish(*held, packed, failed=failed, ttl_seconds=ttl, scope=scope))

    def _renew_leases(self) -> None:
        while True:
            time.sleep(_RENEW_SECONDS)
            if (lease := self._lease) and not lease.lost:
                with contextlib.suppress(redis.RedisError):
                    lease.lost = not self._send(work.renew(lease.key, lease.token))

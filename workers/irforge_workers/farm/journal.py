"""What a worker tells operators of each compile: a log line, and the farm-wide counts."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable
from typing import Any

import redis

from irforge.errors import IrforgeError, ServiceError
from irforge_engine.compiled import Compiled
from irforge_engine.split import Plan
from irforge_workers import logs
from irforge_workers.farm import tally
from irforge_workers.farm.commands import Command
from irforge_workers.farm.work import Claim

log = logging.getLogger(__name__)


class Journal:
    def __init__(self, send: Callable[[Command], Any]) -> None:
        self._send = send
        self._tally = tally.Tally()

    def start(self) -> None:
        """Call in each pool process."""
        threading.Thread(target=self._flush_for_ever, daemon=True).start()

    def record(self, claim: Claim, outcome: Plan | Compiled | IrforgeError, seconds: float) -> None:
        """A plan's time counts, but its compile is counted only once, at the join."""
        self._tally.add(tally.COMPILE_MICROSECONDS, round(seconds * 1e6))
        job = {"job_id": claim.id.decode(), "tenant": claim.tenant.decode()}
        ms = round(seconds * 1000, 1)
        if isinstance(outcome, Plan):
            logs.event(log, logging.INFO, "plan", **job, parts=len(outcome.parts), ms=ms)
            return
        name = outcome.code if isinstance(outcome, IrforgeError) else "succeeded"
        self._tally.add(tally.COMPILES_PREFIX + name)
        level = logging.ERROR if isinstance(outcome, ServiceError) else logging.INFO
        logs.event(log, level, "compile", **job, outcome=name, ms=ms)

    def _flush_for_ever(self) -> None:
        while True:
            time.sleep(tally.FLUSH_SECONDS)
            with contextlib.suppress(redis.RedisError), self._tally.flushing() as command:
                if command:
                    self._send(command)

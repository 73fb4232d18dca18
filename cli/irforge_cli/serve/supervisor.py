"""Keep child processes running: start each again when it dies, unless it can never start."""

import logging
import signal
import time
from collections.abc import Callable
from typing import Self

from irforge_cli.failure import CommandError
from irforge_cli.serve.child import Child

log = logging.getLogger(__name__)

STEADY_SECONDS = 10
"""A process that has lived this long did start."""
FIRST_DELAY_SECONDS = 0.1
LONGEST_DELAY_SECONDS = 2
MAX_FAILED_STARTS = 6

# These ends come from outside, so they say nothing of whether the program can start.
_STOPPED_BY_OTHERS = (0, -signal.SIGKILL, -signal.SIGTERM)


class Role:
    """One program, through all its restarts."""

    def __init__(
        self,
        name: str,
        start: Callable[[], Child],
        needs: "Role | None" = None,
        repair: Callable[[], bool] = lambda: False,
    ) -> None:
        """`repair` is tried after a failure, which does not count if that answers True."""
        self._repair = repair
        self.name = name
        self._start = start
        self._needs = needs
        self._delay = FIRST_DELAY_SECONDS
        self._failed_starts = 0
        self._restart_at: float | None = None
        self._retired = False
        self._launch()

    @property
    def running(self) -> bool:
        return self._child.running

    def tend(self, proven: bool) -> None:
        """Until the set-up is `proven` by having worked once, the first failure is final."""
        if self._retired or self.running:
            return
        if self._restart_at is None:
            self._schedule_restart(proven)
        elif time.monotonic() >= self._restart_at and (not self._needs or self._needs.running):
            self._restart_at = None
            self._launch()

    def ask_to_stop(self) -> None:
        self._retired = True
        # The main process only: a signal to a worker's whole group aborts its running jobs.
        self._child.process.terminate()

    def kill(self) -> None:
        self._retired = True
        self._child.kill_group()

    def _repaired(self) -> bool:
        try:
            return self._repair()
        except CommandError:
            self._retired = True
            raise

    def _launch(self) -> None:
        self._child = self._start()
        self._started = time.monotonic()

    def _schedule_restart(self, proven: bool) -> None:
        self._child.kill_group()  # What it left behind may hold jobs, or Redis's files.
        status = self._child.process.returncode
        end = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        if time.monotonic() - self._started >= STEADY_SECONDS:
            self._delay, self._failed_starts = FIRST_DELAY_SECONDS, 0
        if status not in _STOPPED_BY_OTHERS and not self._repaired():
            self._failed_starts += 1
            if not proven:
                self._retired = True
                raise CommandError(f"{self.name} {end}")
            if self._failed_starts == MAX_FAILED_STARTS:
                self._retired = True
                raise CommandError(
                    f"{self.name} {end}, and has failed {MAX_FAILED_STARTS} times in a row; "
                    "giving up. Queued jobs are kept for the next start"
                )
        log.warning("Restarting %s in %.1f s: it %s", self.name, self._delay, end)
        self._restart_at = time.monotonic() + self._delay
        self._delay = min(2 * self._delay, LONGEST_DELAY_SECONDS)


class Supervisor:
    """Turns signals into a request to stop. Whatever still runs when it is left is killed."""

    def __init__(self) -> None:
        self.proven = False
        """Set once all the roles have worked together."""
        self._roles: list[Role] = []
        self._stopping = False
        self._hurried = False

    def __enter__(self) -> Self:
        signal.signal(signal.SIGINT, self._request_stop)
        signal.signal(signal.SIGTERM, self._request_stop)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Honour nohup.
            signal.signal(signal.SIGHUP, self._request_stop)
        return self

    def __exit__(self, *_: object) -> None:
        for role in reversed(self._roles):
            role.kill()

    def add(self, role: Role) -> Role:
        self._roles.append(role)
        return role

    def watch(self, until: Callable[[], bool], interval: float) -> bool:
        """Return False if asked to stop first."""
        while not self._stopping:
            self._tend()
            if until():
                return True
            time.sleep(interval)
        return False

    def wait_for_end(self, role: Role, seconds: float) -> None:
        """The others are kept running meanwhile. A second Ctrl-C cuts the wait short."""
        deadline = time.monotonic() + seconds
        while role.running and not self._hurried and time.monotonic() < deadline:
            self._tend()
            time.sleep(0.01)

    def _tend(self) -> None:
        for role in self._roles:
            role.tend(self.proven)

    def _request_stop(self, number: int, _: object) -> None:
        # Only Ctrl-C hurries: SIGTERM can come twice, from a sender and from `make`.
        self._hurried |= self._stopping and number == signal.SIGINT
        self._stopping = True

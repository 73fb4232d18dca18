"""Start Redis, a worker and the API, watch them, and stop them together."""

import os
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from typing import Self

from irforge_cli.address import local_authority, usable_port
from irforge_cli.failure import CommandError, require_linux
from irforge_cli.serve.child import Child

GRACE_SECONDS = 10
"""How long each process has to finish its work before it is killed."""

# -P keeps the working folder off the import path.
_IRFORGE = [sys.executable, "-P", "-m", "irforge_cli"]


def run(arguments: Namespace) -> int:
    require_linux("`irforge serve`", "use `docker compose up`")
    from irforge_cli.serve.private_redis import default_data_dir, prepare_redis

    port = usable_port(arguments.host, arguments.port)
    authority = local_authority(arguments.host, port)
    data_dir = arguments.data_dir or default_data_dir()
    concurrency = [f"--concurrency={arguments.concurrency}"] if arguments.concurrency else []
    address = [f"--host={arguments.host}", f"--port={port}"]

    with prepare_redis(data_dir, arguments.redis_memory) as redis, Supervisor() as supervisor:
        redis_name = f"Redis (its log is {data_dir / 'redis/redis.log'})"
        supervisor.add(Child(redis_name, redis.command, pass_fds=[redis.lock_fd]))
        if not supervisor.watch(until=redis.answers, interval=0.005):
            return 0
        env = os.environ | {"IRFORGE_REDIS_URL": redis.url}
        supervisor.add(Child("the worker", [*_IRFORGE, "worker", *concurrency], env))
        supervisor.add(Child("the API", [*_IRFORGE, "api", *address], env))
        if supervisor.watch(until=lambda: _is_ready(authority), interval=0.025):
            print(f"irforge is ready at http://{authority} (Ctrl-C stops it)", flush=True)
            supervisor.watch(until=lambda: False, interval=0.1)
    return 0


class Supervisor:
    """Stops its children last to first, so each can finish its work through the earlier ones."""

    def __init__(self) -> None:
        self._children: list[Child] = []
        self._stopping = False
        self._hurried = False

    def __enter__(self) -> Self:
        signal.signal(signal.SIGINT, self._request_stop)
        signal.signal(signal.SIGTERM, self._request_stop)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Honour nohup.
            signal.signal(signal.SIGHUP, self._request_stop)
        return self

    def __exit__(self, *_: object) -> None:
        for child in reversed(self._children):
            self._stop(child)

    def add(self, child: Child) -> None:
        self._children.append(child)

    def watch(self, until: Callable[[], bool], interval: float) -> bool:
        """Return False if asked to stop first. A child that ends is an error."""
        while not self._stopping:
            for child in self._children:
                if not child.running:
                    raise CommandError(f"{child.name} {_how_it_ended(child.process.returncode)}")
            if until():
                return True
            time.sleep(interval)
        return False

    def _request_stop(self, number: int, _: object) -> None:
        # Only Ctrl-C hurries: SIGTERM can come twice, from a sender and from `make`.
        self._hurried |= self._stopping and number == signal.SIGINT
        self._stopping = True

    def _stop(self, child: Child) -> None:
        # The main process only: a signal to a worker's whole group aborts its running jobs.
        child.process.terminate()
        deadline = time.monotonic() + GRACE_SECONDS
        while child.running and not self._hurried and time.monotonic() < deadline:
            time.sleep(0.01)
        child.kill_group()


def _how_it_ended(status: int) -> str:
    return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"


def _is_ready(authority: str) -> bool:
    connection = HTTPConnection(authority, timeout=1)
    try:
        connection.request("GET", "/readyz")
        return connection.getresponse().status == HTTPStatus.OK
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()

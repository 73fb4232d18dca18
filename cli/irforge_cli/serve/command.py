"""Start Redis, a worker and the API in order, and drain them in order."""

import json
import logging
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from irforge.folders import default_data_dir, store_url
from irforge_cli.environment import load_settings, misspelt_settings
from irforge_cli.failure import require_linux
from irforge_cli.serve.address import local_authority, usable_port
from irforge_cli.serve.child import Child
from irforge_cli.serve.supervisor import Role, Supervisor
from irforge_service.access.addresses import is_exposed

log = logging.getLogger(__name__)

GRACE_SECONDS = 10
"""How long a process has to end, beyond the time that its jobs may take."""
_HEAD_START_SECONDS = 3
"""How long the worker goes on taking jobs for the requests that the API has accepted."""

# -P keeps the working folder off the import path.
_IRFORGE = [sys.executable, "-P", "-m", "irforge_cli"]


def run(arguments: Namespace) -> int:
    require_linux("`irforge serve`", "use `docker compose up`")
    from irforge_cli.serve.private_redis import prepare_redis
    from irforge_farm import logs
    from irforge_farm.accounts.api_keys import MARKER

    if arguments.cache_size:
        os.environ["IRFORGE_CACHE_SIZE"] = arguments.cache_size
    settings = load_settings()
    logs.configure(settings, "serve")
    data_dir = arguments.data_dir or default_data_dir()
    public = arguments.public or settings.public
    if is_exposed(arguments.host):  # Importing Redis's client would delay every other start.
        from irforge_cli.admin.farms import on_farm
        from irforge_cli.serve.exposure import check_exposure

        check_exposure(arguments.host, public, partial(on_farm, data_dir))
    port = usable_port(arguments.host, arguments.port)
    authority = local_authority(arguments.host, port)
    concurrency = [f"--concurrency={arguments.concurrency}"] if arguments.concurrency else []
    address = [f"--host={arguments.host}", f"--port={port}", *(["--public"] if public else [])]

    with prepare_redis(data_dir, arguments.redis_memory) as private, Supervisor() as supervisor:
        env = os.environ | {
            "IRFORGE_REDIS_URL": private.url,
            "IRFORGE_STORE_URL": store_url(data_dir),
            "IRFORGE_KEYS_MARKER": str(data_dir.resolve() / MARKER),
        }
        for name in misspelt_settings():  # One warning is enough.
            del env[name]
        start_worker = partial(Child, [*_IRFORGE, "worker", *concurrency], env)
        start_api = partial(Child, [*_IRFORGE, "api", *address], env)

        redis_name = f"Redis (its log is {data_dir / 'redis/redis.log'})"
        redis = supervisor.add(Role(redis_name, private.start, repair=private.repair))
        with _stopped_last(supervisor, redis):
            if not supervisor.watch(until=private.answers, interval=0.005):
                return 0
            worker = supervisor.add(Role("the worker", start_worker, needs=redis))
            api = supervisor.add(Role("the API", start_api, needs=redis))
            try:
                if supervisor.watch(until=lambda: _is_ready(authority), interval=0.025):
                    supervisor.proven = True
                    print(f"irforge is ready at http://{authority} (Ctrl-C stops it)", flush=True)
                    supervisor.watch(until=lambda: False, interval=0.1)
            finally:
                _drain(supervisor, api, worker, settings.job_timeout_seconds)
    return 0


@contextmanager
def _stopped_last(supervisor: Supervisor, redis: Role) -> Iterator[None]:
    try:
        yield
    finally:
        redis.ask_to_stop()
        supervisor.wait_for_end(redis, GRACE_SECONDS)


def _drain(supervisor: Supervisor, api: Role, worker: Role, job_seconds: float) -> None:
    """Take no more requests, finish the running jobs, and hand out their results."""
    api.ask_to_stop()
    supervisor.wait_for_end(api, _HEAD_START_SECONDS)
    worker.ask_to_stop()
    supervisor.wait_for_end(worker, _HEAD_START_SECONDS)
    if worker.running:
        log.warning("Waiting for the running jobs; another Ctrl-C stops them")
    supervisor.wait_for_end(worker, job_seconds + GRACE_SECONDS)
    worker.kill()
    supervisor.wait_for_end(api, GRACE_SECONDS)
    api.kill()


def _is_ready(authority: str) -> bool:
    connection = HTTPConnection(authority, timeout=1)
    try:
        connection.request("GET", "/readyz")
        answer = connection.getresponse()
        if answer.status == HTTPStatus.SERVICE_UNAVAILABLE:
            refusal = json.load(answer)
            if refusal["code"] != "no_worker":  # That is just the worker starting.
                _warn_once(refusal["detail"])
        return answer.status == HTTPStatus.OK
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


@cache
def _warn_once(cause: str) -> None:
    log.warning("Not ready yet. %s", cause)

"""`irforge api` and `irforge worker`: one role each, against IRFORGE_REDIS_URL."""

import os
from argparse import Namespace
from functools import partial

from irforge_cli.environment import load_settings
from irforge_cli.failure import require_linux
from irforge_cli.serve.address import usable_port


def api(arguments: Namespace) -> int:
    from irforge_cli.admin.farms import with_farm
    from irforge_cli.serve.exposure import check_exposure
    from irforge_farm import logs
    from irforge_service.server import run_api

    settings = load_settings()
    logs.configure(settings, "api")
    if arguments.public:
        settings = settings.model_copy(update={"public": True})
    check_exposure(arguments.host, settings.public, partial(with_farm, settings))
    run_api(settings, arguments.host, usable_port(arguments.host, arguments.port))
    return 0


def worker(arguments: Namespace) -> int:
    require_linux("a worker", "run it in a container")
    if arguments.check:
        from irforge_cli.admin.worker_health import check_worker

        check_worker(load_settings())
        return 0
    from irforge_farm import logs
    from irforge_workers.worker import run_worker

    settings = load_settings()
    logs.configure(settings, "worker")
    run_worker(settings, arguments.concurrency or len(os.sched_getaffinity(0)))
    return 0

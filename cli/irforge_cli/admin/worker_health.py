"""`irforge worker --check`: a container's health check, which reads the workers' heartbeats."""

import socket

from irforge_cli.admin.farms import with_farm
from irforge_cli.failure import CommandError
from irforge_farm.farm import Farm
from irforge_farm.settings import Settings


def check_worker(settings: Settings) -> None:
    async def names(farm: Farm) -> list[str]:
        await farm.roster.refresh()
        return list(farm.roster.workers)

    host = socket.gethostname()
    if not any(name.startswith(f"{host}:") for name in with_farm(settings, names)):
        raise CommandError(f"no worker on {host} is taking jobs")

"""Run the API under uvicorn."""

import sys

import uvicorn

from irforge_farm import open_files
from irforge_farm.settings import Settings
from irforge_service.app import create_app
from irforge_service.http.connections import IDLE_SECONDS, Connections, timed

_SWITCH_SECONDS = 0.0005
"""The event loop waits this long for a busy thread after each system call."""


def run_api(settings: Settings, host: str, port: int) -> None:
    """Run until SIGTERM or SIGINT, then finish the requests under way."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    # The other files are for Redis, the store and large bodies.
    connections = Connections(open_files.raise_limit() * 3 // 4, settings.request_timeout_seconds)
    uvicorn.run(
        timed(create_app(settings, host)),
        http=connections.protocol(),
        backlog=4096,
        host=host,
        port=port,
        log_config=None,
        access_log=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        server_header=False,
        ws="none",
        timeout_keep_alive=IDLE_SECONDS,
    )

"""Run the API under uvicorn."""

import uvicorn

from irforge_farm.settings import Settings
from irforge_service.app import create_app


def run_api(settings: Settings, host: str, port: int) -> None:
    """Run until SIGTERM or SIGINT, then finish the requests under way."""
    uvicorn.run(
        create_app(settings, host),
        host=host,
        port=port,
        log_config=None,
        access_log=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        server_header=False,
        ws="none",
        # Longer than clients keep an idle connection, so none is closed under a request.
        timeout_keep_alive=120,
    )

"""What the commands take from `IRFORGE_*` variables."""

import os
from typing import TYPE_CHECKING

from pydantic import ValidationError

from irforge_cli.failure import CommandError

if TYPE_CHECKING:
    from irforge.client import Client
    from irforge_workers.settings import Settings


def load_settings() -> "Settings":
    from irforge_workers.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        # Values stay out of the message: one of them may hold a password.
        faults = (f"IRFORGE_{str(f['loc'][0]).upper()}: {f['msg']}" for f in error.errors())
        raise CommandError("; ".join(faults)) from None


def configured_client(timeout: float | None = None) -> "Client | None":
    url = os.environ.get("IRFORGE_URL", "").strip()
    if not url:
        return None
    from irforge.client import Client

    return Client(url, api_key=os.environ.get("IRFORGE_API_KEY", "").strip(), timeout=timeout)

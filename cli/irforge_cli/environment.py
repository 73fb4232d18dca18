"""What the commands take from `IRFORGE_*` variables."""

import os
import sys
from typing import TYPE_CHECKING

from pydantic import ValidationError

from irforge.spelling import nearest
from irforge_cli.failure import CommandError

if TYPE_CHECKING:
    from irforge.client import Client
    from irforge_farm.settings import Settings

_PREFIX = "IRFORGE_"
_CLIENT_SETTINGS = ("URL", "API_KEY")


def load_settings() -> "Settings":
    from irforge_farm.settings import Settings

    for name, meant in misspelt_settings().items():
        print(f"irforge: warning: {name} is no setting; did you mean {meant}?", file=sys.stderr)
    try:
        return Settings()
    except ValidationError as error:
        # Values stay out of the message: one of them may hold a password.
        faults = (
            f"{_PREFIX}{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        raise CommandError("; ".join(faults)) from None


def misspelt_settings() -> dict[str, str]:
    """Each with the nearest real name. Others pass: Kubernetes, for one, sets IRFORGE_PORT."""
    from irforge_farm.settings import Settings

    known = [*map(str.upper, Settings.model_fields), *_CLIENT_SETTINGS]
    found = {}
    for name in os.environ:
        given = name.removeprefix(_PREFIX).upper()
        if name.startswith(_PREFIX) and given not in known:
            meant = nearest(given, known, likeness=0.65)
            if meant:
                found[name] = _PREFIX + meant
    return found


def configured_client(timeout: float | None = None, *, retry: bool = False) -> "Client | None":
    url = os.environ.get("IRFORGE_URL", "").strip()
    if not url:
        return None
    from irforge.client import Client
    from irforge.client.session import DEFAULT_RETRIES

    api_key = os.environ.get("IRFORGE_API_KEY", "").strip()
    return Client(url, api_key=api_key, timeout=timeout, retries=DEFAULT_RETRIES if retry else 0)

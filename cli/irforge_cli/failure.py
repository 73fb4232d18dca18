"""How a command gives up."""

import sys


class CommandError(Exception):
    """Printed as one `irforge: error:` message, with no traceback."""


def require_linux(what: str, advice: str) -> None:
    if sys.platform != "linux":
        raise CommandError(f"{what} needs Linux, for its sandbox; {advice}")

"""The address that the API listens on."""

import os
import socket

from irforge_cli.failure import CommandError


def usable_port(host: str, port: int) -> int:
    """Check that the API could listen there. For port 0, choose a free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "Unknown host"
        raise CommandError(
            f"cannot listen on {host} port {port}: {reason}; choose another --host or --port"
        ) from None


def local_authority(host: str, port: int) -> str:
    """The `host:port` at which this machine reaches a server bound there."""
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"

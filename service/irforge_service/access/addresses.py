"""What network addresses tell about who can reach the API, and who has."""

import socket
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from starlette.types import Scope

_PROXY_HEADERS = (
    *(b"forwarded", b"via", b"x-forwarded-", b"x-real-ip", b"x-client-ip", b"true-client-ip"),
    *(b"x-original-", b"x-envoy-", b"cf-connecting-ip", b"cdn-loop", b"tailscale-"),
)


@lru_cache(maxsize=1024)
def as_address(text: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        address = ip_address(text)
        return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
    return None


def is_loopback(text: str) -> bool:
    address = as_address(text)
    return address is not None and address.is_loopback


def is_exposed(host: str) -> bool:
    """Whether a server bound to `host` may be reached from another machine."""
    try:
        found = socket.getaddrinfo(host or None, 0, flags=socket.AI_PASSIVE)
    except (OSError, UnicodeError):
        return True
    return not all(is_loopback(str(address[0])) for *_, address in found)


def peer(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def came_through_proxy(scope: Scope, headers: Mapping[bytes, bytes]) -> bool:
    """To the socket, a proxy on this machine looks like a local user. Its requests do not."""
    if any(name.startswith(_PROXY_HEADERS) for name in headers):
        return True
    # nginx adds no header unless told to. It speaks HTTP/1.0 and closes, as no client would say.
    return scope.get("http_version") == "1.0" and headers.get(b"connection") == b"close"


def subscriber(text: str) -> str:
    """What one client cannot cheaply change: in IPv6, it has a whole /64 to choose from."""
    address = as_address(text)
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)

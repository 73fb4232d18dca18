"""Keep other web pages from using the service through a visitor's browser.

A page that posts across sites gives itself away in `Origin`. One that points its own name at our
address (DNS rebinding) counts as the same origin, and gives itself away in `Host`.
"""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import lru_cache

from irforge.errors import problem
from irforge_farm.settings import Settings
from irforge_service.access.addresses import as_address

Headers = Mapping[bytes, bytes]


class BrowserChecks:
    def __init__(self, settings: Settings, bound_host: str) -> None:
        local = ("localhost", "*.localhost", bound_host)
        self._local_patterns = [_host_name(name) for name in local if name]
        self._host_patterns = [*self._local_patterns, *map(_host_name, settings.allowed_hosts)]
        self._origins = settings.allowed_origins
        self._knows = lru_cache(maxsize=256)(self._is_ours)

    def check_host(self, headers: Headers) -> None:
        if not self._knows(headers.get(b"host", b"localhost")):  # Browsers always send one.
            raise problem(
                "host_not_allowed",
                "The service does not answer to this host name. "
                "If the name is its own, add it to IRFORGE_ALLOWED_HOSTS.",
            )

    def is_alias(self, headers: Headers) -> bool:
        """Whether `Host` is a name or address by which only a proxy could have reached us."""
        name = _host_name(headers.get(b"host", b"localhost").decode("latin-1"))
        if address := as_address(name):
            return not (address.is_loopback or address.is_unspecified)
        return not any(fnmatchcase(name, pattern) for pattern in self._local_patterns)

    def check_origin(self, headers: Headers) -> None:
        if (origin := headers.get(b"origin")) is not None:
            own = origin.lower().partition(b"://")[2] == headers.get(b"host", b"?").lower()
            allowed = own or origin.decode("latin-1") in self._origins
        else:  # Images, scripts and frames are fetched without an Origin. A link may lead here.
            foreign = headers.get(b"sec-fetch-site") in (b"cross-site", b"same-site")
            allowed = not foreign or headers.get(b"sec-fetch-dest") == b"document"
        if not allowed:
            raise problem(
                "origin_not_allowed",
                "Another site's page made this request. "
                "To permit that, add its origin to IRFORGE_ALLOWED_ORIGINS.",
            )

    def _is_ours(self, host: bytes) -> bool:
        name = _host_name(host.decode("latin-1"))
        # An address involves no DNS, so it cannot be rebound.
        return bool(as_address(name)) or any(fnmatchcase(name, p) for p in self._host_patterns)


def _host_name(authority: str) -> str:
    name, colon, port = authority.rpartition(":")
    return (name if colon and port.isdecimal() else authority).strip("[]").rstrip(".").lower()

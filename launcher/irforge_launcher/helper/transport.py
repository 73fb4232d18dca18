"""HTTP connections to one farm, kept open between requests."""

import copy
import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPResponse, HTTPSConnection
from urllib.parse import urlsplit

_CONNECT_SECONDS = 2
_PIECE_BYTES = 1 << 18


class Transport:
    """Raises `ValueError` for a bad URL or key."""

    def __init__(
        self, url: str, api_key: str, ca_file: str | None = None, ca_folder: str | None = None
    ) -> None:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or "@" in parts.netloc:
            raise ValueError("IRFORGE_URL must look like http://HOST:PORT or https://HOST")
        if not (url + api_key).isprintable() or not (parts.path + api_key).isascii() or " " in url:
            raise ValueError("IRFORGE_URL or IRFORGE_API_KEY holds a character that it cannot")
        self._tls = None
        if parts.scheme == "https":
            self._tls = ssl.create_default_context(cafile=ca_file, capath=ca_folder)
        self._host, self._port = parts.hostname, parts.port or (443 if self._tls else 80)
        self._prefix = parts.path.rstrip("/")
        self._headers = {"User-Agent": "irforge-cc"}
        if api_key:
            self._headers["Authorization"] = f"Bearer {api_key}"
        self._idle: list[HTTPConnection] = []

    @contextmanager
    def request(
        self, method: str, path: str, body: bytes, headers: dict[str, str], patience: float | None
    ) -> Iterator[HTTPResponse]:
        """`patience` is the longest silence. Leaving an answer unread closes its connection."""
        headers = self._headers | headers | {"Content-Length": str(len(body))}
        while True:
            connection, is_new = self._connection()
            try:
                connection.sock.settimeout(patience)
                # One piece goes out with the headers. For more, the timeout holds for each.
                pieces = (body[at : at + _PIECE_BYTES] for at in range(0, len(body), _PIECE_BYTES))
                with suppress(BrokenPipeError, ConnectionResetError):  # A refusal may come early.
                    content = body if len(body) <= _PIECE_BYTES else pieces
                    connection.request(method, self._prefix + path, content, headers)
                response = connection.getresponse()
                break
            except BaseException as error:
                connection.close()
                # Servers drop idle connections, and every request may be repeated.
                if is_new or not isinstance(error, ConnectionError | ssl.SSLEOFError):
                    raise
        try:
            yield response
        finally:
            if response.isclosed() and connection.sock:
                self._idle.append(connection)
            else:
                response.close()
                connection.close()

    def apart(self) -> "Transport":
        """To the same farm, with connections of its own."""
        other = copy.copy(self)
        other._idle = []
        return other

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _connection(self) -> tuple[HTTPConnection, bool]:
        with suppress(IndexError):
            return self._idle.pop(), False
        connection = HTTPConnection(self._host, self._port, _CONNECT_SECONDS)
        if self._tls:
            connection = HTTPSConnection(
                self._host, self._port, timeout=_CONNECT_SECONDS, context=self._tls
            )
        try:
            connection.connect()
        except BaseException:
            connection.close()
            raise
        connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        return connection, True

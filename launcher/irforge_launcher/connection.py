"""As much HTTP/1.1 as the launcher needs. Importing `http.client` alone would spend its budget."""

import _socket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PATIENCE_SECONDS = 2.0
"""For a connection, and for each piece of a request or an answer."""


class Response:
    def __init__(self, status: int, headers: dict[str, str], body: bytes) -> None:
        self.status = status
        self.headers = headers
        self.body = body


class Connection:
    """Raises `OSError` when the network fails, and `ValueError` for a bad URL or a bad answer."""

    def __init__(self, url: str, api_key: str) -> None:
        scheme, _, rest = url.partition("://")
        authority, slash, prefix = rest.partition("/")
        if scheme not in ("http", "https") or not authority or "@" in authority:
            raise ValueError("IRFORGE_URL must look like http://HOST:PORT or https://HOST")
        if not (url + api_key).isprintable():
            raise ValueError("IRFORGE_URL or IRFORGE_API_KEY holds a control character")
        host, colon, port = authority.rpartition(":")
        if not colon or authority.endswith("]"):
            host, port = authority, "443" if scheme == "https" else "80"
        self._host, self._port, self._secure = host.strip("[]"), int(port), scheme == "https"
        self._prefix = (slash + prefix).rstrip("/")
        self._headers = f"Host: {authority}\r\nUser-Agent: irforge-cc\r\n"
        if api_key:
            self._headers += f"Authorization: Bearer {api_key}\r\n"
        self._socket: _socket.socket | None = None
        self._received = bytearray()
        self._on_silence: Callable[[], None] | None = None

    def open(self) -> _socket.socket:
        self._socket = self._socket or self._connect()
        return self._socket

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = None
        self._received.clear()

    def request(
        self,
        method: str,
        path: str,
        body: bytes = b"",
        on_silence: "Callable[[], None] | None" = None,
    ) -> Response:
        """`on_silence` is called whenever patience runs out, and raises to stop waiting."""
        head = f"{method} {self._prefix}{path} HTTP/1.1\r\n{self._headers}"
        message = f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body
        self._on_silence = on_silence
        if self._socket:
            try:
                return self._exchange(message)
            except ConnectionError:
                self.close()  # Servers drop idle connections, and every request may be repeated.
        return self._exchange(message)

    def _connect(self) -> _socket.socket:
        failure = OSError(f"{self._host} has no address")
        # A name in bytes spares the import of the IDNA codec.
        addresses = _socket.getaddrinfo(self._host.encode(), self._port, 0, _socket.SOCK_STREAM)
        for family, kind, protocol, _, address in addresses:
            try:
                channel = _socket.socket(family, kind, protocol)
                channel.settimeout(PATIENCE_SECONDS / min(len(addresses), 2))
                channel.connect(address)
            except OSError as error:
                failure = error
                continue
            channel.setsockopt(_socket.IPPROTO_TCP, _socket.TCP_NODELAY, 1)
            channel.settimeout(PATIENCE_SECONDS)
            return self._encrypt(channel) if self._secure else channel
        raise failure

    def _encrypt(self, channel: _socket.socket) -> _socket.socket:
        import socket
        import ssl

        plain = socket.socket(fileno=channel.detach())
        plain.settimeout(PATIENCE_SECONDS)
        return ssl.create_default_context().wrap_socket(plain, server_hostname=self._host)

    def _exchange(self, message: bytes) -> Response:
        channel, unsent = self.open(), memoryview(message)
        while unsent:  # With `sendall`, the timeout would hold for the whole upload.
            unsent = unsent[channel.send(unsent) :]
        version, status, *_ = self._line().split()
        if not version.startswith("HTTP/1."):
            raise ValueError("the answer is not HTTP")
        headers = {}
        while line := self._line():
            name, _, value = line.partition(":")
            headers[name.lower()] = value.strip()
        body = self._body(headers)
        if version == "HTTP/1.0" or headers.get("connection", "").lower() == "close":
            self.close()
        return Response(int(status), headers, body)

    def _body(self, headers: dict[str, str]) -> bytes:
        if headers.get("transfer-encoding", "").lower() == "chunked":
            chunks = []
            while size := int(self._line().partition(";")[0], 16):
                chunks.append(self._take(size))
                self._line()
            while self._line():
                pass
            return b"".join(chunks)
        if not headers.get("content-length", "").isdigit():
            raise ValueError("the answer has no length, so it may have been cut short")
        return self._take(int(headers["content-length"]))

    def _line(self) -> str:
        while (end := self._received.find(b"\r\n")) < 0:
            self._receive()
        return self._take(end + 2)[:-2].decode("latin-1")

    def _take(self, size: int) -> bytes:
        while len(self._received) < size:
            self._receive()
        taken = bytes(self._received[:size])
        del self._received[:size]
        return taken

    def _receive(self) -> None:
        try:
            chunk = self.open().recv(1 << 18)
        except TimeoutError:
            if not self._on_silence:
                raise
            self._on_silence()
            return
        if not chunk:
            raise ConnectionResetError("the connection was closed")
        self._received += chunk

"""A keep-alive HTTP client that costs about what a native one would.

A general Python client spends longer on a request than the service spends on a cache hit.
"""

import socket
from urllib.parse import urlsplit

import httptools


class Connection:
    def __init__(self, url: str) -> None:
        address = urlsplit(url)
        self._host = address.netloc
        self._socket = socket.create_connection((address.hostname, address.port or 80))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def post(self, path: str, body: bytes) -> bytes:
        head = f"POST {path} HTTP/1.1\r\nHost: {self._host}\r\nContent-Length: {len(body)}\r\n\r\n"
        self._socket.sendall(head.encode() + body)
        answer = _Answer()
        parser = httptools.HttpResponseParser(answer)
        while not answer.complete:
            received = self._socket.recv(1 << 16)
            if not received:
                raise ConnectionError("the service closed the connection")
            parser.feed_data(received)
        content = b"".join(answer.parts)
        if parser.get_status_code() != 200:
            raise RuntimeError(f"the service answered {content!r}")
        return content

    def close(self) -> None:
        self._socket.close()


class _Answer:
    """The parser's callbacks."""

    def __init__(self) -> None:
        self.parts: list[bytes] = []
        self.complete = False

    def on_body(self, part: bytes) -> None:
        self.parts.append(part)

    def on_message_complete(self) -> None:
        self.complete = True

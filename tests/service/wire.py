"""HTTP by hand, for requests that no client library would send."""

import json
import socket
from http.client import HTTPResponse


def connect(server):
    return socket.create_connection(("127.0.0.1", server.http.base_url.port), timeout=60)


def head(line, *headers):
    return "\r\n".join([f"{line} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def read_answer(connection):
    """The status, and the JSON."""
    with HTTPResponse(connection) as answer:
        answer.begin()
        return answer.status, json.loads(answer.read())


def read_code(connection):
    return read_answer(connection)[1]["code"]

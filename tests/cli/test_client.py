import threading
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from irforge.client import Client, output_bytes
from irforge.errors import RequestError, ServiceError
from irforge.models import CompileOptions


@pytest.fixture
def client(service):
    with Client(str(service.base_url)) as client:
        yield client


@contextmanager
def other_server(status, body):
    """Stands for a proxy. Yields its URL and the headers of the requests that it gets."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            seen.append(self.headers)
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"127.0.0.1:{server.server_port}", seen
        finally:
            server.shutdown()


def test_a_new_module_is_uploaded_and_then_cached(client):
    module = f"@g{uuid.uuid4().hex} = global i32 1".encode()
    options = CompileOptions(emit=("object",))
    results = [client.compile(module, options, cache=cache) for cache in (True, True, False)]
    assert [result.cached for result in results] == [False, True, False]
    [output] = {output_bytes(result, "object") for result in results}
    assert output.startswith(b"\x7fELF")


def test_a_problem_is_raised_with_its_members(client):
    with pytest.raises(RequestError) as raised:
        client.compile(b"define void @f() {\n  oops\n}")
    assert (raised.value.code, raised.value.members["line"]) == ("syntax_error", 2)


@pytest.mark.parametrize(
    ("status", "body"), [(502, b"<html>"), (200, b"<html>"), (404, b"{}"), (500, b"[1]")]
)
def test_another_servers_answer_is_a_service_error(status, body):
    with (
        other_server(status, body) as (url, _),
        Client(url) as client,
        pytest.raises(ServiceError, match=f"answered {status}"),
    ):
        client.compile(b"")


def test_the_key_is_sent_as_a_bearer_token(irforge):
    with other_server(502, b"") as (url, seen):
        irforge("compile", "-", env={"IRFORGE_URL": url, "IRFORGE_API_KEY": "k-123\r\n"})
    assert [headers["Authorization"] for headers in seen] == ["Bearer k-123"]

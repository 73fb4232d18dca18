"""A loopback proxy before the tests' own farm, which records requests and can spoil them."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Relay(BaseHTTPRequestHandler):
    """Passes requests to the real farm, unless the server's `interfere` deals with them."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"]))
        self.route = self.path.removeprefix("/v1/").removeprefix("whole/").split("/")[0]
        self.route = "missing" if self.path.endswith("/missing") else self.route
        is_report = self.route == "builds"  # These come at times of their own.
        seen = self.server.reports if is_report else self.server.seen
        seen.append((self.route, self.body, self.headers["Authorization"]))
        if not (self.server.interfere_with_reports if is_report else self.server.interfere)(self):
            answer = self.forward()
            self.answer(answer.status_code, answer.content)

    do_POST = do_GET  # noqa: N815

    def forward(self):
        headers = {"Accept": self.headers["Accept"]}
        return self.server.service.request(
            self.command, self.path, content=self.body, headers=headers
        )

    def answer(self, status, body):
        """In chunks, as a proxy may."""
        self.begin(status)
        if status != 204:
            for chunk in (*filter(None, (body[:1], body[1:])), b""):
                self.chunk(chunk)
        return True

    def begin(self, status):
        self.send_response(status)
        if status != 204:
            self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()

    def chunk(self, content):
        self.wfile.write(b"%x\r\n%s\r\n" % (len(content), content))

    def wait(self, state, until):
        """As a busy farm does, but with lines ten times as often."""
        self.begin(200)
        with suppress(ConnectionError):
            while not (until() or self.server.ending.wait(0.1)):
                self.chunk(json.dumps({"state": state}).encode() + b"\n")
            self.chunk(self.forward().content)
            self.chunk(b"")
            return True
        self.server.cancelled.set()
        self.close_connection = True
        return True

    def hang(self):
        self.close_connection = True
        return self.server.ending.wait()

    def cut_short(self):
        self.close_connection = True
        return self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n{")

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def traffic(self):
        """The routes that were asked for since the last call."""
        seen, self.seen = self.seen, []
        return [route for route, _, _ in seen]

    def bodies(self, wanted):
        return [body for route, body, _ in self.seen if route == wanted]


@contextmanager
def relaying(project, service, tls=None):
    with _Server(("127.0.0.1", 0), Relay) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.service, server.seen, server.reports = service, [], []
        server.ending, server.cancelled = threading.Event(), threading.Event()
        server.interfere = server.interfere_with_reports = lambda _: False
        project.env["IRFORGE_URL"] = f"http{'s' if tls else ''}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.ending.set()
            server.shutdown()


def on(route, action):
    return lambda request: request.route == route and action(request)


def problem(status, code, **members):
    return lambda request: request.answer(status, json.dumps({"code": code, **members}).encode())

"""A loopback proxy before a test's own service, which records requests and fails on cue."""

import threading
from collections import defaultdict, deque
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

LOSE = "the service gets the request, and its answer is lost"
CUT = "the answer breaks off before its end"


class Relay(ThreadingHTTPServer):
    def __init__(self, service):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.service = service
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.seen = []
        self.headers = []
        self.bodies = []
        self.faults = defaultdict(deque)
        """By method: `LOSE`, `CUT`, or the status, headers and body of an answer of our own."""


class _Handler(BaseHTTPRequestHandler):
    def relay(self):
        relay = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        relay.seen.append((self.command, self.path))
        relay.headers.append(self.headers)
        relay.bodies.append(body)
        fault = relay.faults[self.command].popleft() if relay.faults[self.command] else None
        if isinstance(fault, tuple):
            status, headers, content = fault
        else:
            answer = relay.service.request(self.command, self.path, content=body)
            status, content = answer.status_code, answer.content
            headers = {k: v for k, v in answer.headers.items() if k.startswith(("x-", "retry"))}
        if fault != LOSE:
            self.send_response(status)
            for name, value in {**headers, "Content-Length": len(content)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content[:-20] if fault == CUT else content)

    do_GET = do_HEAD = do_PUT = do_POST = do_DELETE = relay  # noqa: N815

    def log_message(self, *_):
        pass


@contextmanager
def relaying(service):
    with Relay(service) as relay:
        threading.Thread(target=relay.serve_forever, args=[0.01]).start()
        try:
            yield relay
        finally:
            relay.shutdown()

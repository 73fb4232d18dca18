"""A slow loopback line before a test's own service. It passes bytes, whatever they mean."""

import socket
import threading
import time
from contextlib import contextmanager, suppress

from tests.support.switch import hang_up


class Wire:
    def __init__(self, listener, port, delay):
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.round_trips = 0
        """One to connect, and one each time that a client speaks anew and is answered."""
        self.before_passing = lambda data: None
        self.sockets = [listener]
        self._port, self._delay = port, delay
        self._awaiting = set()
        threading.Thread(target=self._accept, args=[listener], daemon=True).start()

    def _accept(self, listener):
        with suppress(OSError):
            while True:
                near = listener.accept()[0]
                self.round_trips += 1
                far = socket.create_connection(("127.0.0.1", self._port))
                self.sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._copy, args=[*ends, near], daemon=True).start()

    def _copy(self, source, sink, client):
        with suppress(OSError):
            while data := source.recv(1 << 20):
                if source is client:
                    self._awaiting.add(client)
                elif client in self._awaiting:
                    self._awaiting.remove(client)
                    self.round_trips += 1
                self.before_passing(data)
                time.sleep(self._delay / 2)
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)


@contextmanager
def wire(service, delay=0.0):
    """`delay` is the seconds that a round trip gains."""
    made = Wire(socket.create_server(("127.0.0.1", 0)), service.base_url.port, delay)
    try:
        yield made
    finally:
        hang_up(made.sockets)

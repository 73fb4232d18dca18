"""One loopback address before a test's own Redis servers, as a hosted service has."""

import socket
import threading
from contextlib import contextmanager, suppress


class Switch:
    def __init__(self, listener, target):
        self.url = f"redis://127.0.0.1:{listener.getsockname()[1]}/0"
        self.target = target
        """The unix socket that new connections reach."""
        self.vanished = set()
        """Connections to these stay open, and nothing passes."""
        self.sockets = [listener]
        threading.Thread(target=self._accept, args=[listener], daemon=True).start()

    def _accept(self, listener):
        with suppress(OSError):
            while True:
                near, far, target = listener.accept()[0], socket.socket(socket.AF_UNIX), self.target
                self.sockets += [near, far]
                near.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                far.connect(target)
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._copy, args=[*ends, target], daemon=True).start()

    def _copy(self, source, sink, target):
        with suppress(OSError):
            while (data := source.recv(1 << 16)) and target not in self.vanished:
                sink.sendall(data)
            if target not in self.vanished:
                sink.shutdown(socket.SHUT_RDWR)


@contextmanager
def switch(target):
    made = Switch(socket.create_server(("127.0.0.1", 0)), target)
    try:
        yield made
    finally:
        hang_up(made.sockets)


def hang_up(sockets):
    """Closing alone would not wake the threads that wait on them."""
    for each in sockets:
        with suppress(OSError), each:
            each.shutdown(socket.SHUT_RDWR)

"""The helper's process: a thread for each compile, until none has come for a while."""

import gc
import os
import resource
import select
import socket
import threading
import time
from contextlib import suppress
from importlib import import_module

from .. import messages, resident, why
from . import tasks

_IDLE_SECONDS = 30
_LOOK_SECONDS = 1
_MOST_DESCRIPTORS = 1 << 16


def serve(socket_path: str) -> None:
    """The listening socket comes as the standard input."""
    listener = socket.socket(fileno=os.dup(0))
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.umask(0o077)
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, _MOST_DESCRIPTORS), most))
    gc.freeze()
    gc.set_threshold(50_000)  # What a compile makes is mostly kept, and has no cycles.
    listener.settimeout(_LOOK_SECONDS)
    ours, busy = _inode(socket_path), time.monotonic()
    while ours and _inode(socket_path) == ours and time.monotonic() - busy < _IDLE_SECONDS:
        try:
            threading.Thread(target=_attend, args=(listener.accept()[0],)).start()
        except TimeoutError:
            if sum(not thread.daemon for thread in threading.enumerate()) == 1:
                continue
        busy = time.monotonic()
    if ours and _inode(socket_path) == ours:
        held = resident.lock(socket_path)
        if _inode(socket_path) == ours:
            os.unlink(socket_path)
        os.close(held)
    listener.close()  # Whoever has just connected starts another helper.
    why.forget_the_old()


def _inode(path: str) -> int | None:
    try:
        return os.stat(path).st_ino
    except OSError:
        return None


def _attend(channel: socket.socket) -> None:
    events = select.poll()
    events.register(channel, select.POLLIN)

    def keep_in_touch(offer: bool) -> None:
        try:
            if events.poll(0):  # A client says nothing after its request, so it has gone.
                raise tasks.Abandoned
            if offer:
                messages.send(channel, (messages.OFFER, None))
        except OSError:
            raise tasks.Abandoned from None

    with channel, suppress(OSError, tasks.Abandoned):
        if not messages.is_our_user(channel):
            return
        if "event" in (request := messages.receive(channel)):
            from . import reports

            reports.take(request, messages.peer(channel)[0])
        else:
            messages.send(channel, tasks.answer(request, keep_in_touch))
    import_module(".links", __package__)  # After a plan, this is done while LLD runs.

"""What the thin process and the helper say to each other, and whom they say it to."""

import _socket
import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OFFER, LOCAL, DONE = "offer", "local", "done"
"""The helper's messages: the compile may run locally if a slot is free, it must, or it is done."""
PLAN_A_LINK, FINISH_A_LINK, RUN_BACK_ENDS = "plan", "finish", "back ends"
"""Its tasks other than a compile. The last two come with the path of LLD's list of jobs."""


def send(channel: _socket.socket, message: "Any") -> None:
    content = marshal.dumps(message)
    channel.sendall(len(content).to_bytes(8) + content)


def receive(channel: _socket.socket) -> "Any":
    return marshal.loads(_take(channel, int.from_bytes(_take(channel, 8))))


def is_our_user(channel: _socket.socket) -> bool:
    return peer(channel)[1] in (os.geteuid(), None)  # If unknown, the folder's mode must do.


def peer(channel: _socket.socket) -> tuple[int | None, int | None]:
    """Its process and user."""
    if not hasattr(_socket, "SO_PEERCRED"):
        return None, None
    found = channel.getsockopt(_socket.SOL_SOCKET, _socket.SO_PEERCRED, 12)
    return int.from_bytes(found[:4], sys.byteorder), int.from_bytes(found[4:8], sys.byteorder)


def _take(channel: _socket.socket, size: int) -> bytearray:
    content = bytearray(size)
    rest = memoryview(content)
    while rest:
        if not (received := channel.recv_into(rest)):
            raise ConnectionResetError("the other side has gone")
        rest = rest[received:]
    return content

"""Hand a compile to the resident helper, and start one if there is none."""

import _socket
import os
import sys

from . import BUNDLE, files, messages, names
from .fallback import Fallback, FarmFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

_TRIES = 3
_LONGEST_ADDRESS = 103
_BACKLOG = 4096
_PACKAGES = ("", "cc1", "disk", "driver", "helper", "lto")
_OF_THE_INTERPRETER = ("PYTHONHOME", "PYTHONDONTWRITEBYTECODE", "LD_LIBRARY_PATH")
_IMPORT_AND_RUN = (
    "import sys; sys.path.append(sys.argv.pop(1)); import irforge_launcher.main as m; m.main()"
)

_helper_name = ""


def ask(
    arguments: list[str],
    on_offer: "Callable[[], None]",
    task: str = "",
    jobs: bytes = b"",
) -> "dict[str, Any]":
    """The outputs, or `Fallback`. `on_offer` raises one to give up a compile that is queued."""
    request = {
        "task": task,
        "jobs": jobs,
        "arguments": [os.fsencode(argument) for argument in arguments],
        "directory": os.getcwdb(),
        "environment": dict(os.environb),
        "terminal": tuple(os.get_terminal_size(2)) if os.isatty(2) else None,
    }
    for _ in range(_TRIES):
        try:
            kind, content = _ask_the_helper(request, on_offer)
            break
        except OSError:
            continue  # It has ended or was killed. Any compile may be asked for twice.
    else:
        from .helper import tasks

        kind, content = tasks.answer(request, lambda offer: on_offer() if offer else None)
    if kind == messages.LOCAL:
        is_fault, *cause = content
        raise (FarmFault if is_fault else Fallback)(*cause)
    answer: dict[str, Any] = content
    return answer


def tell(message: object) -> None:
    """It waits for nothing, not even for a helper that has been stopped. Raises `OSError`."""
    channel = _socket.socket(_socket.AF_UNIX)
    try:
        channel.setblocking(False)
        _send(channel, message)
    finally:
        channel.close()


def lock(socket_path: str) -> int:
    """Until the descriptor is closed, nobody else makes or removes a socket."""
    descriptor = files.open_state(os.path.join(os.path.dirname(socket_path), "lock"), os.O_RDWR)
    os.lockf(descriptor, os.F_LOCK, 0)
    return descriptor


def _ask_the_helper(request: object, on_offer: "Callable[[], None]") -> "Any":
    channel = _socket.socket(_socket.AF_UNIX)
    try:
        _send(channel, request)
        while (message := messages.receive(channel))[0] == messages.OFFER:
            on_offer()
        return message
    finally:
        channel.close()


def _send(channel: _socket.socket, message: object) -> None:
    global _helper_name
    _helper_name = _helper_name or names.of(_circumstances())
    path = os.path.abspath(files.state_path("helper", _helper_name))
    try:
        _at(path, channel.connect)
    except (FileNotFoundError, ConnectionRefusedError):
        _connect_or_start(path, channel)
    if not messages.is_our_user(channel):
        raise PermissionError(f"{path} is another user's")
    messages.send(channel, message)


def _circumstances() -> list[object]:
    """A helper serves only those who run its code, and see the files and network that it sees."""
    found: list[object] = [os.geteuid(), os.getegid(), os.getgroups(), os.uname().nodename]
    for path in ("/", "/proc/self/ns/mnt", "/proc/self/ns/net"):
        try:
            found.append(os.stat(path)[1:3])
        except OSError:
            continue
    if BUNDLE:
        return [*found, sys.version, BUNDLE[1]]
    for package in _PACKAGES:
        for entry in os.scandir(os.path.join(os.path.dirname(__file__), package)):
            if entry.name.endswith(".py"):
                found.append(entry.stat().st_ctime_ns)
    return [*found, sys.version, __file__]


def _at(path: str, action: "Callable[[str], None]") -> None:
    """An address is short, so a deep folder is reached through a descriptor."""
    if len(os.fsencode(path)) <= _LONGEST_ADDRESS:
        action(path)
        return
    folder = os.open(os.path.dirname(path), os.O_RDONLY)
    try:
        action(f"/proc/self/fd/{folder}/{os.path.basename(path)}")
    finally:
        os.close(folder)


def _connect_or_start(path: str, channel: _socket.socket) -> None:
    """The socket listens before the helper runs, so nobody has to wait for it to come up."""
    held = lock(path)
    try:
        try:
            _at(path, channel.connect)
            return
        except (FileNotFoundError, ConnectionRefusedError):
            files.remove(path)
        if os.stat(os.path.dirname(path)).st_uid != os.geteuid():
            raise PermissionError(f"the folder of {path} is another user's")
        os.chmod(os.path.dirname(path), 0o700)
        listener = _socket.socket(_socket.AF_UNIX)
        try:
            _at(path, listener.bind)
            listener.listen(_BACKLOG)
            if not os.fork():
                _become_the_helper(listener.fileno(), path)
        finally:
            listener.close()
        _at(path, channel.connect)
    finally:
        os.close(held)


def _become_the_helper(listener: int, path: str) -> "NoReturn":
    """It gets the listener as its standard input, and nothing else of the build's."""
    try:
        os.setsid()
        os.dup2(listener, 0)
        nothing = os.open(os.devnull, os.O_RDWR)
        for descriptor in (1, 2):
            os.dup2(nothing, descriptor)
        for descriptor in (0, 1, 2):
            os.set_inheritable(descriptor, True)
        os.closerange(3, max(map(int, os.listdir("/dev/fd"))) + 1)
        root = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
        program = [BUNDLE[0]] if BUNDLE else ["-c", _IMPORT_AND_RUN, root]
        kept = {name: os.environ[name] for name in _OF_THE_INTERPRETER if name in os.environ}
        kept["XDG_CACHE_HOME"] = os.path.normpath(os.path.join(path, "../../../.."))
        os.chdir("/")
        interpreter = [sys.executable, "-SP", "-Xutf8"]
        os.execve(sys.executable, [*interpreter, *program, "--helper", path], kept)
    finally:
        os._exit(1)

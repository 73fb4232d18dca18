"""A redis-server that only this user can reach, and the folder that it keeps its data in."""

import fcntl
import logging
import re
import shutil
import socket
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from irforge_cli.failure import CommandError
from irforge_cli.serve.child import Child

log = logging.getLogger(__name__)

REDIS_SETTINGS = {
    # Only cache entries carry a TTL, so a full Redis never evicts queued work.
    "maxmemory-policy": "volatile-lru",
    # Accepted jobs survive a crash.
    "appendonly": "yes",
    "appendfsync": "everysec",
    "save": "",
}

# Linux allows a socket's path 107 bytes, and this one has to stand in a URL unescaped.
_USABLE_SOCKET_PATH = re.compile(r"[A-Za-z0-9/._-]{1,107}")


class FolderInUseError(CommandError):
    pass


@dataclass(frozen=True)
class PrivateRedis:
    command: list[str]
    folder: Path
    socket_path: Path
    lock_fd: int
    """For the server to inherit: the folder stays locked for as long as it may be written."""

    @property
    def url(self) -> str:
        return f"unix://{self.socket_path}"

    def start(self) -> Child:
        """Left alone, Redis would keep no copy of a torn end, and take some damage for one."""
        return Child([*self.command, "--aof-load-truncated", "no"], pass_fds=[self.lock_fd])

    def repair(self) -> bool:
        """For when it has failed: whether it is now worth starting again."""
        from irforge_cli.serve.append_only import repair_tail  # It imports Redis's client.

        if copy := repair_tail(self.folder):
            log.warning("Cut a torn end off Redis's append-only file; the original is %s", copy)
        return bool(copy)

    def answers(self) -> bool:
        """False while it starts or loads its data. With a full disk, it answers so."""
        try:
            with socket.socket(socket.AF_UNIX) as connection:
                connection.settimeout(1)
                connection.connect(str(self.socket_path))
                connection.sendall(b"PING\r\n")
                return connection.recv(64).startswith((b"+PONG", b"-MISCONF"))
        except OSError:
            return False


def running_redis(data_dir: Path) -> PrivateRedis:
    """The one that holds the folder's lock. It has no command: it is not ours to start."""
    address = data_dir / "redis/address"
    return PrivateRedis(
        [], address.parent, Path(address.read_text() if address.exists() else address), -1
    )


@contextmanager
def _writing_in(data_dir: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(
            f"cannot keep data in {data_dir}: {error.strerror}; choose another --data-dir"
        ) from None


@contextmanager
def prepare_redis(data_dir: Path, memory: str) -> Iterator[PrivateRedis]:
    program = shutil.which("redis-server")
    if program is None:
        raise CommandError(
            "redis-server is not on PATH; install it (on Debian and Ubuntu: "
            "`sudo apt-get install redis-server`). `irforge compile` works without it"
        )
    folder = data_dir.resolve() / "redis"
    with ExitStack() as stack:
        with _writing_in(data_dir):
            folder.mkdir(parents=True, exist_ok=True)
            folder.chmod(0o700)
            lock = stack.enter_context((folder / "lock").open("w"))
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise FolderInUseError(
                f"another `irforge serve` is using {data_dir}; stop it or choose another --data-dir"
            ) from None

        socket_path = folder / "socket"
        if not _USABLE_SOCKET_PATH.fullmatch(str(socket_path)):
            # Not TMPDIR, which can be just as long.
            short = tempfile.TemporaryDirectory(prefix="irforge-", dir="/tmp")
            socket_path = Path(stack.enter_context(short), "socket")

        with _writing_in(data_dir):
            (folder / "address").write_text(str(socket_path))

        settings = REDIS_SETTINGS | {
            "maxmemory": memory,
            "port": "0",
            "unixsocket": str(socket_path),
            "unixsocketperm": "600",
            "dir": str(folder),
            "logfile": "redis.log",
            "loglevel": "warning",
        }
        flags = [word for name, value in settings.items() for word in (f"--{name}", value)]
        yield PrivateRedis([program, *flags], folder, socket_path, lock.fileno())

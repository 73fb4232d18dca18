"""Whole-file reads and writes, and the launcher's own folder."""

import os


def read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.read()


def write(path: str, content: bytes, keep_mode: bool = False) -> None:
    """A reader sees the old file or the new one, never a part."""
    partial = os.path.join(os.path.dirname(path), f".irforge-{os.urandom(8).hex()}.tmp")
    try:
        with open(partial, "xb") as file:
            if keep_mode and os.path.exists(path):
                os.fchmod(file.fileno(), os.stat(path).st_mode & 0o777)
            file.write(content)
        os.replace(partial, path)
    except BaseException:
        remove(partial)
        raise


def remove(path: str) -> None:
    if os.path.lexists(path):
        os.unlink(path)


def state_path(*names: str) -> str:
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache").removeprefix("~")
    return os.path.join(cache, "irforge", "launcher", *names)


def open_state(path: str, flags: int) -> int:
    """Makes the file if need be, and its folder, for this user alone."""
    try:
        return os.open(path, flags | os.O_CREAT, 0o600)
    except FileNotFoundError:
        os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
        return os.open(path, flags | os.O_CREAT, 0o600)


def note(path: str, content: bytes, flags: int) -> None:
    try:
        with open(open_state(path, os.O_WRONLY | flags), "wb", buffering=0) as file:
            file.write(content)
    except OSError:
        pass  # A read-only home must not fail a build.

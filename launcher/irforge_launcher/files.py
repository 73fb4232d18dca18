"""Whole-file reads and writes, and the launcher's own folder."""

import os


def read(path: str) -> bytes:
    with open(path, "rb") as file:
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

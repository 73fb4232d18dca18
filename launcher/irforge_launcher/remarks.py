"""Save a compile's optimization remarks, for `irforge remarks`."""

import os

from . import files
from .command import Command


def document(command: Command, directory: str, remarks: bytes) -> bytes:
    """`remarks` is a JSON array, and may be large."""
    import json

    head = {"directory": directory, "source": command.source, "output": command.output}
    text = json.dumps({"version": 1, **head}, separators=(",", ":"))
    return b'%s,"remarks":%s}' % (text[:-1].encode(), remarks)


def discard(command: Command) -> None:
    """An earlier compile's remarks must not outlive its object."""
    if path := _destination(command):
        files.remove(path)


def save(command: Command, content: bytes) -> str | None:
    if path := _destination(command):
        os.makedirs(os.path.dirname(path), exist_ok=True)
        files.write(path, content)
    return path


def _destination(command: Command) -> str | None:
    folder = os.environ.get("IRFORGE_REMARKS")
    if not folder:
        return None
    import hashlib

    stem = os.path.splitext(os.path.basename(command.source))[0]
    mark = hashlib.sha256(os.fsencode(os.path.abspath(command.output))).hexdigest()[:16]
    return os.path.join(folder, f"{stem}-{mark}.json")

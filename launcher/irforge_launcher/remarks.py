"""Save a compile's optimization remarks, for `irforge remarks`."""

import os

from . import files
from .command import Command

# Asking for a remark, even one that no pass has, makes clang track locations without debug info.
TRACK_LOCATIONS = ["-Xclang", "-Rpass=^$"]


def destination(command: Command) -> str | None:
    folder = os.environ.get("IRFORGE_REMARKS")
    if not folder:
        return None
    import hashlib

    stem = os.path.splitext(os.path.basename(command.source))[0]
    mark = hashlib.sha256(os.fsencode(os.path.abspath(command.output))).hexdigest()[:16]
    return os.path.join(folder, f"{stem}-{mark}.json")


def discard(command: Command) -> None:
    """An earlier compile's remarks must not outlive its object."""
    if path := destination(command):
        files.remove(path)


def save(path: str, command: Command, remarks: object) -> None:
    import json

    document = {
        "version": 1,
        "directory": os.getcwd(),
        "source": command.source,
        "output": command.output,
        "remarks": remarks,
    }
    os.makedirs(os.path.dirname(path), exist_ok=True)
    files.write(path, json.dumps(document, separators=(",", ":")).encode())

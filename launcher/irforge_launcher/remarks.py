"""Save a compile's or a link's optimization remarks, for `irforge remarks`."""

import os

from . import files
from .command import Command


def document(directory: str, source: str, output: str, remarks: bytes) -> bytes:
    """`remarks` is a JSON array, and may be large."""
    import json

    head = {"directory": directory, "source": source, "output": output}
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


def folder_of_a_link(output: str) -> str | None:
    return _place(output, output)


def discard_a_links(output: str) -> None:
    if (folder := folder_of_a_link(output)) and os.path.isdir(folder):
        for name in os.listdir(folder):
            files.remove(os.path.join(folder, name))


def save_a_links(output: str, modules: list[tuple[str, bytes | None]]) -> None:
    """Each module is its source's name and its document."""
    discard_a_links(output)
    folder = folder_of_a_link(output)
    for number, (source, content) in enumerate(sorted(modules, key=lambda module: module[0])):
        if folder and content:
            os.makedirs(folder, exist_ok=True)
            files.write(os.path.join(folder, f"{_stem(source)}-{number}.json"), content)


def _destination(command: Command) -> str | None:
    place = _place(command.source, command.output)
    return place and f"{place}.json"


def _place(name: str, output: str) -> str | None:
    folder = os.environ.get("IRFORGE_REMARKS")
    if not folder:
        return None
    import hashlib

    mark = hashlib.sha256(os.fsencode(os.path.abspath(output))).hexdigest()[:16]
    return os.path.join(folder, f"{_stem(name)}-{mark}")


def _stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]

"""Repairing Redis's append-only file, whose end a crash or a full disk can tear or zero."""

import mmap
import os
import re
import shutil
import time
from pathlib import Path

from irforge_cli.failure import CommandError
from irforge_farm.database.durability import sync_file

_COUNT = re.compile(rb"\*([1-9]\d*)\r\n")
_LENGTH = re.compile(rb"\$(\d+)\r\n")
_COMMAND = re.compile(rb"\*\d+\r\n\$\d+\r\n([A-Za-z]+)\r\n")


def repair_tail(folder: Path) -> Path | None:
    """Cut off a damaged end, and answer where the copy is. None if there is no such damage."""
    file = _newest_file(folder / "appendonlydir")
    if not file or not file.stat().st_size:
        return None
    with file.open("rb") as opened, mmap.mmap(opened.fileno(), 0, prot=mmap.PROT_READ) as content:
        whole, damage = _scan(content)
        if whole == len(content):
            return None
        if _COMMAND.search(content, damage + 1):
            raise CommandError(
                f"{file} is damaged in the middle, at byte {damage:,} of {len(content):,}, and "
                "has been left as it is. Restore it from a backup; or copy it, and give up all "
                f"that follows the damage with `redis-check-aof --fix {file}`"
            )
    copy = folder / f"{file.name}.torn-{time.time_ns()}"
    try:
        shutil.copyfile(file, copy)
        sync_file(copy)
    except OSError as error:
        copy.unlink(missing_ok=True)
        raise CommandError(
            f"the end of {file} is torn, and it cannot be copied before the repair: "
            f"{error.strerror}"
        ) from None
    os.truncate(file, whole)
    return copy


def _newest_file(folder: Path) -> Path | None:
    """The only one that Redis appends to."""
    manifest = folder / "appendonly.aof.manifest"
    listed = manifest.read_text(errors="replace") if manifest.exists() else ""
    names = re.findall(r"^file (\S+) seq \d+ type i\b", listed, re.MULTILINE)
    return folder / names[-1] if names and (folder / names[-1]).exists() else None


def _scan(content: mmap.mmap) -> tuple[int, int]:
    """Where the last whole command or transaction ends, and where the first bad command starts."""
    whole = position = 0
    in_transaction = False
    while (command := _COMMAND.match(content, position)) and (end := _end(content, position)):
        name, position = command[1].upper(), end
        in_transaction = name == b"MULTI" or (in_transaction and name != b"EXEC")
        if not in_transaction:
            whole = position
    return whole, position


def _end(content: mmap.mmap, start: int) -> int | None:
    if not (count := _COUNT.match(content, start)):
        return None
    position = count.end()
    for _ in range(int(count[1])):
        if not (length := _LENGTH.match(content, position)):
            return None
        position = length.end() + int(length[1]) + 2
        if content[position - 2 : position] != b"\r\n":
            return None
    return position

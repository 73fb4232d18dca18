"""What a result rests on, and whether it still holds.

A stamp is a file's device, inode, size, mtime and ctime. No program can set a ctime, so an equal
stamp means equal contents, provided that the clock had moved on from the ctime when the contents
were read. Stamps only save work: where one differs, the contents decide.
"""

import os
import stat
import time

from . import store

Stamp = tuple[int, ...]
Facts = tuple[
    tuple[str, str] | None,  # The working folder, if the result depends on it.
    dict[str, Stamp],  # The toolchain, which is too big to read: its stamps must stay.
    dict[str, tuple[Stamp, bytes]],  # Files that were read, with their digests.
    dict[str, int],  # Paths where only the kind matters: file, folder or nothing.
    dict[str, tuple[Stamp, str]],  # Folders, with the names they lack, joined by NUL.
    list[list[str]],  # Paths that lead to one file or folder, for `#pragma once` and search order.
]

NO_STAMP: Stamp = ()
SECOND = 1_000_000_000
KERNEL_TICKS = SECOND // 50


class DoubtError(Exception):
    """The result may rest on something that cannot be checked later."""


def status(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)
    except (OSError, ValueError):
        return None


def stamp(found: os.stat_result | None) -> Stamp:
    if found is None:
        return NO_STAMP
    return (found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns)


def kind(found: os.stat_result | None) -> int:
    return stat.S_IFMT(found.st_mode) if found else 0


def settled(found: os.stat_result, moment: int) -> bool:
    """Whether the last change came so long before `moment` that a later one gets a new ctime."""
    whole_seconds = found.st_ctime_ns % SECOND == 0
    return found.st_ctime_ns + KERNEL_TICKS + (2 * SECOND if whole_seconds else 0) < moment


def place() -> tuple[str, str]:
    # Clang prefers $PWD's spelling of the working folder, when it is one.
    folder, spelling = os.getcwd(), os.environ.get("PWD", "")
    same = os.path.isabs(spelling) and stamp(status(spelling))[:2] == stamp(status(folder))[:2]
    return folder, spelling if same else folder


def aliases(stamps: dict[str, Stamp]) -> list[list[str]]:
    groups: dict[Stamp, list[str]] = {}
    for path, found in stamps.items():
        groups.setdefault(found[:2], []).append(path)
    return sorted(sorted(group) for group in groups.values() if len(group) > 1)


def identity(known: Facts) -> bytes:
    """A digest that two records of the same situation share."""
    where, toolchain, files, kinds, _, same = known
    digests = sorted((path, digest) for path, (_, digest) in files.items())
    return store.key(where, toolchain, digests, sorted(kinds.items()), same)


def check(known: Facts) -> tuple[bool, bool]:
    """Whether the facts hold, and whether fresh stamps were put in them that are worth saving."""
    where, toolchain, files, kinds, lacking, same = known
    try:
        if where and where != place():
            return False, False
        if any(stamp(status(path)) != expected for path, expected in toolchain.items()):
            return False, False
        now = time.time_ns()
        restamped = False
        stamps = {}
        for path, (expected, digest) in files.items():
            found = os.stat(path)
            stamps[path] = current = stamp(found)
            if current != expected:
                if kind(found) != stat.S_IFREG or store.digest(store.contents(path)) != digest:
                    return False, False
                if settled(found, now):
                    files[path] = (current, digest)
                    restamped = True
    except OSError:
        return False, False
    for path, expected_kind in kinds.items():
        present = status(path)
        if kind(present) != expected_kind:
            return False, False
        if present:
            stamps[path] = stamp(present)
    for folder, (expected, names) in lacking.items():
        unchanged = expected and stamp(status(folder)) == expected
        if not unchanged and any(
            os.access(f"{folder}/{name}", os.F_OK) for name in names.split("\0")
        ):
            return False, False
    return aliases(stamps) == same, restamped

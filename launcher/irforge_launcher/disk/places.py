"""Where a path leads, and what a farm must be told to follow it the same way."""

import os
import stat
from typing import Literal, NamedTuple

from ..fallback import Fallback
from .digests import KERNELS_FOLDERS

_MOST_LINKS = 40

Passed = frozenset[tuple[str, str | None]]
"""Links with their targets, and folders with None."""


class Place(NamedTuple):
    kind: Literal["file", "folder", "nothing"]
    real: str
    """Through no link. The root is the empty string."""
    passed: Passed


_ROOT = Place("folder", "", frozenset())


class Places:
    """Remembers every answer, so it serves only for guesses."""

    def __init__(self) -> None:
        self._found = {"": _ROOT}

    def find(self, path: str, links: int = 0) -> Place:
        """`path` is absolute."""
        place = self._found.get(path)
        if place is None:
            above, _, name = path.rpartition("/")
            place = self._found[path] = self._enter(self.find(above, links), name, links)
        return place

    def _enter(self, folder: Place, name: str, links: int) -> Place:
        nothing = Place("nothing", "", folder.passed)
        if folder.kind != "folder" or links > _MOST_LINKS:
            return nothing
        if name in ("", "."):
            return folder
        if name == "..":
            return folder._replace(real=folder.real.rpartition("/")[0])
        real = f"{folder.real}/{name}"
        if f"{real}/".startswith(KERNELS_FOLDERS):
            return nothing
        try:
            mode = os.lstat(real).st_mode
            target = os.readlink(real) if stat.S_ISLNK(mode) else None
            f"{real}{target}".encode()  # A request holds only UTF-8.
        except (OSError, ValueError):
            return nothing
        if target is not None:
            end = self.find(target if target[0] == "/" else f"{folder.real}/{target}", links + 1)
            return end._replace(passed=folder.passed | end.passed | {(real, target)})
        if stat.S_ISDIR(mode):
            return Place("folder", real, folder.passed | {(real, None)})
        if not stat.S_ISREG(mode):  # A pipe can be read only once, so that is left to the compiler.
            raise Fallback("unsupported_input", f"{real} is no regular file")
        return Place("file", real, folder.passed)

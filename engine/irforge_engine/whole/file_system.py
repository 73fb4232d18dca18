"""The files that a job sees, under the client's paths, and the log of what it looked at."""

import errno
import os
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, field

from irforge.errors import problem
from irforge.whole import Log, Tree

from .contents import MemoryFile

_MOST_LINKS = 40
_MOST_OUTPUTS = 16
_MOST_LOOKUPS = 1_000_000


@dataclass(eq=False)
class Folder:
    path: str
    parent: "Folder | None" = None
    entries: dict[str, "Folder | File | str"] = field(default_factory=dict)
    """A string is a symbolic link's target."""


@dataclass(eq=False)
class File:
    path: str
    digest: str | None
    """None for one that the job wrote."""
    memory: MemoryFile | None = None


Node = Folder | File


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


class FileSystem:
    """Paths are logged as the job spelt them, so that a client can ask its own disk the same."""

    def __init__(self, tree: Tree, contents: Mapping[str, MemoryFile]) -> None:
        self.log = Log()
        self.lookups = 0
        self.written: dict[str, File] = {}
        """By the path as the job spelt it. These are no part of the log."""
        self._tree = tree
        self._unclaimed = dict(contents)
        self._contents = contents
        self._root = Folder("")
        self._made: dict[str, Folder] = {"": self._root, "/": self._root}
        self._reached: dict[str, Node | None] = {}
        self._numbers: dict[Node, int] = {}
        for path in (tree.directory, *tree.folders):
            self._make(path)
        for path, target in tree.links.items():
            self._add(path, target)
        for path, digest in tree.files.items():
            self._add(path, File(path, digest))
        self._directory = self._make(tree.directory)

    def directory(self) -> str:
        self.lookups += 1
        self.log.directory = self._tree.directory
        return self._tree.directory

    def find(self, path: str) -> Node:
        """Follows links, as `stat` does."""
        if written := self.written.get(path):
            return written
        self.lookups += 1
        node = self._reach(path) if path else None
        if node is None:
            self.log.missing.add(path)
            raise _error(errno.ENOENT)
        if isinstance(node, Folder):
            self.log.folders[path] = self.number(node)
        else:
            self.log.files[path] = (node.digest or "", self.number(node))
            if node.path in self._tree.times:
                self.log.times[path] = self._tree.times[node.path]
        return node

    def read_link(self, path: str) -> str:
        if path in self.written:
            raise _error(errno.EINVAL)
        above, name = posixpath.split(path)
        folder = self._reach(above or ".")
        target = folder.entries.get(name) if isinstance(folder, Folder) else None
        if not isinstance(target, str):
            self.find(path)
            target = None
        self.log.links[path] = target
        if target is None:
            raise _error(errno.EINVAL)
        return target

    def create(self, path: str) -> File:
        if len(self.written) >= _MOST_OUTPUTS:
            raise _error(errno.ENOSPC)
        self.written[path] = File(path, None, MemoryFile())
        return self.written[path]

    def number(self, node: Node) -> int:
        """The same for all paths that lead to one file or folder."""
        return self._numbers.setdefault(node, len(self._numbers))

    def memory(self, file: File) -> MemoryFile:
        """Two files with the same content get two, since `#pragma once` tells them apart."""
        if not file.memory:
            assert file.digest
            shared = self._unclaimed.pop(file.digest, None)
            file.memory = shared or MemoryFile(self._contents[file.digest].read())
            seconds = self._tree.times.get(file.path, 0)
            os.utime(file.memory.descriptor, (seconds, seconds))
        return file.memory

    def _make(self, path: str) -> Folder:
        if path not in self._made:
            above, name = posixpath.split(path)
            parent = self._make(above)
            parent.entries[name] = self._made[path] = Folder(path, parent)
        return self._made[path]

    def _add(self, path: str, entry: File | str) -> None:
        above, name = posixpath.split(path)
        self._make(above).entries.setdefault(name, entry)

    def _reach(self, path: str) -> Node | None:
        if path not in self._reached:
            if len(self._reached) > _MOST_LOOKUPS:
                raise problem("output_limit", f"clang looked at over {_MOST_LOOKUPS:,} paths.")
            # Hundreds of headers share one long spelling of their folder.
            above = path[: path.rfind("/") + 1]
            if above not in self._reached:
                start = self._root if above.startswith("/") else self._directory
                self._reached[above] = self._walk(start, above)
            self._reached[path] = self._walk(self._reached[above], path[len(above) :])
        return self._reached[path]

    def _walk(self, node: Node | None, path: str) -> Node | None:
        pending, links_left = path.split("/")[::-1], _MOST_LINKS
        while pending:
            name = pending.pop()
            if not isinstance(node, Folder):
                return None
            if name == "..":
                node = node.parent or node
            elif name not in ("", "."):
                entry = node.entries.get(name)
                if not isinstance(entry, str):
                    node = entry
                elif (links_left := links_left - 1) < 0:
                    return None
                else:
                    node = self._root if entry.startswith("/") else node
                    pending += entry.split("/")[::-1]
        return node

"""Guess the files that a compile needs. A wrong guess costs time, never a wrong result."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from ..cc1 import steps as cc1
from ..cc1.steps import Steps
from . import digests, directives, search
from .directives import Directive
from .places import Passed, Place, Places
from .search import SearchPath

_MOST_SEARCH_PATHS, _MOST_SCANS = 256, 100_000

Tree = dict[str, Any]
"""The fields of `irforge.whole.Tree`."""


class _File(NamedTuple):
    real: str
    folder: str | None
    """Where its quoted includes are looked for first. None if it is no source."""


class _Reached(NamedTuple):
    files: frozenset[_File]
    passed: Passed


class _Scanner:
    """Remembers where each name led under one search path."""

    def __init__(self, path: SearchPath, places: Places) -> None:
        self._path = path
        self._places = places
        self._resolved: dict[tuple[Directive, str], _Reached] = {}
        self._named_by: dict[tuple[_File, str], _Reached] = {}
        self.learnt: set[str] = set()
        """Files that the preprocessor has reached and the scan did not."""

    def tree(self, steps: Steps) -> Tree:
        path = self._path
        folders = (*path.assemblers, *path.quoted, *path.angled, *path.embedded, *path.others)
        forced = [Directive("include", name, True, True) for name in search.forced_includes(steps)]
        forced += (each for spelt in self.learnt for each in self._ways_to(spelt))
        start = _union(
            self._look([cc1.source(steps)], is_source=True),
            self._look(search.named_inputs(steps), is_source=False),
            self._look(search.thin_lto_inputs(steps, path.directory), is_source=False),
            _Reached(frozenset(), self._look(folders, is_source=False).passed),
            *(self._resolve(directive, path.directory) for directive in forced),
        )
        passed, seen, pending = set(start.passed), set(start.files), list(start.files)
        found: dict[str, tuple[os.stat_result, str]] = {}
        while pending:
            file = pending.pop()
            try:
                status = os.stat(file.real)
            except OSError:
                continue
            if digest := digests.of(file.real, status):
                found[file.real] = status, digest
                reached = self._reached_from(file, digest)
                passed |= reached.passed
                pending += reached.files - seen
                seen |= reached.files
        return _describe(path.directory, found, passed, with_times="-include-pch" in steps[0])

    def learn(self, listed: Iterable[str], tree: Tree) -> None:
        for spelt in listed:
            place = self._find(spelt)
            known = (tree["links"].get(at) == to for at, to in place.passed if to)
            if place.kind == "file" and not (place.real in tree["files"] and all(known)):
                self.learnt.add(os.path.join(self._path.directory, spelt))

    def _ways_to(self, spelt: str) -> Iterator[Directive]:
        """The search that found it may have passed through other folders first."""
        yield Directive("include", spelt, True, True)
        for folder in (*self._path.quoted, *self._path.angled):
            if spelt.startswith(prefix := os.path.join(folder, "")):
                yield Directive("include", spelt.removeprefix(prefix), True, True)

    def _reached_from(self, file: _File, digest: str) -> _Reached:
        if file.folder is None:
            return _union()
        if (file, digest) not in self._named_by:
            if digest not in _scans:
                _scans[digest] = directives.scan(digests.read(file.real) or b"")
            each = (self._resolve(directive, file.folder) for directive in _scans[digest])
            self._named_by[file, digest] = _union(*each)
        return self._named_by[file, digest]

    def _resolve(self, directive: Directive, beside: str) -> _Reached:
        key = directive, beside if directive.quoted else ""
        if key not in self._resolved:
            path, first = self._path, [f"{beside}/"] * directive.quoted
            if directive.search == "assembler":
                folders = [*path.assemblers]
            elif directive.search == "embed":
                folders = [*first, *path.embedded, path.directory]
            else:
                folders = [*first, *path.quoted * directive.quoted, *path.angled]
            tried = (os.path.join(folder, directive.name) for folder in folders)
            stop = directive.search != "include_next"
            self._resolved[key] = self._look(tried, directive.is_source, stop)
        return self._resolved[key]

    def _look(self, paths: Iterable[str], is_source: bool, stop: bool = False) -> _Reached:
        """With `stop`, only as far as the first file."""
        files, passed = set(), set[tuple[str, str | None]]()
        for path in paths:
            place = self._find(path)
            passed |= place.passed
            if place.kind == "file":
                folder = self._find(os.path.dirname(path)).real if is_source else None
                files.add(_File(place.real, folder))
                if stop:
                    break
        return _Reached(frozenset(files), frozenset(passed))

    def _find(self, path: str) -> Place:
        return self._places.find(path if path[:1] == "/" else f"{self._path.directory}/{path}")


_scans: dict[str, tuple[Directive, ...]] = {}
_scanners: dict[SearchPath, _Scanner] = {}
_places = Places()
_scanning = threading.Lock()
"""Threads that scanned side by side would only do the same work twice."""


def trees(steps: Steps, directory: str, preprocess: Callable[[], list[str]]) -> Iterator[Tree]:
    """Ever more costly guesses, each for when the one before has proved wrong."""
    global _places
    path = search.search_path(steps, directory)
    with _scanning:
        if len(_scanners) > _MOST_SEARCH_PATHS or len(_scans) > _MOST_SCANS:
            _scanners.clear()
            _scans.clear()
            _places = Places()
        scanner = _scanners.setdefault(path, _Scanner(path, _places))
        tree = scanner.tree(steps)
    yield tree
    with _scanning:
        _places, learnt = Places(), scanner.learnt
        scanner = _scanners[path] = _Scanner(path, _places)
        scanner.learnt = learnt
        fresh = scanner.tree(steps)
    if fresh != tree:
        yield fresh
    listed = preprocess()
    with _scanning:
        scanner.learn(listed, fresh)
        exact = scanner.tree(steps)
    if exact != fresh:
        yield exact


def _union(*parts: _Reached) -> _Reached:
    return _Reached(
        frozenset().union(*(part.files for part in parts)),
        frozenset().union(*(part.passed for part in parts)),
    )


def _describe(
    directory: str,
    found: dict[str, tuple[os.stat_result, str]],
    passed: set[tuple[str, str | None]],
    with_times: bool,
) -> Tree:
    files, times, first_names = {}, {}, dict[tuple[int, int], str]()
    links = {path: target for path, target in passed if target is not None}
    for path, (status, digest) in sorted(found.items()):
        first = first_names.setdefault((status.st_dev, status.st_ino), path)
        if first != path:  # A hard link.
            links[path] = first
            continue
        files[path] = digest
        if with_times:
            times[path] = status.st_mtime_ns // 10**9
    folders = sorted(path for path, target in passed if target is None)
    return {
        "directory": directory,
        "files": files,
        "links": links,
        "folders": folders,
        "times": times,
    }

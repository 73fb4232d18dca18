"""The remarks that a user asked for: filtered, merged, in order and with readable names."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from itertools import groupby
from pathlib import Path

from irforge.names import demangle
from irforge.remarks.records import Place, Remark

from .saved import Unit

_LARGEST_SOURCE = 64 << 20
_LONGEST_LINE = 400


@dataclass(frozen=True)
class Filter:
    """An empty list lets everything through."""

    passes: Sequence[str]
    kinds: Sequence[str]
    functions: Sequence[str]
    files: Sequence[str]


class Report:
    def __init__(self, units: Iterable[Unit], wanted: Filter, root: Path | None) -> None:
        counts: Counter[Remark] = Counter()
        folders: set[str] = set()
        directories: set[str] = set()
        self.hot: dict[Remark, bool] = {}
        self._origins: dict[Remark, str] = {}
        for unit in units:
            folders.add(str(Path(unit.source).parent) if unit.source else unit.directory)
            directories.add(unit.directory)
            counts.update(
                self._note(remark, unit)
                for remark in unit.remarks
                if (not wanted.passes or remark.pass_name in wanted.passes)
                and (not wanted.kinds or remark.kind in wanted.kinds)
            )
        self.root = root.resolve() if root else _project_root(folders, directories)
        self._prefix = str(self.root).rstrip("/") + "/"
        self.readable = demangle(text for r in counts for text in (r.function, r.message))

        @cache
        def wants_function(name: str) -> bool:
            return matches(wanted.functions, name, self.readable[name])

        @cache
        def wants_file(file: str) -> bool:
            return matches(wanted.files, file, self.relative(file))

        self.remarks = [
            (remark, count)
            for remark, count in counts.items()
            if wants_function(remark.function) and wants_file(remark.place.file)
        ]
        self.remarks.sort(key=self._position)

    def _note(self, remark: Remark, unit: Unit) -> Remark:
        """Keeps aside what would stop equal remarks from merging."""
        if (hot := remark.hot) is not None:
            remark = remark._replace(hot=None)
            self.hot[remark] = hot or self.hot.get(remark, False)
        if not remark.place.file:
            self._origins.setdefault(remark, unit.source or unit.output)
        return remark

    def _position(self, entry: tuple[Remark, int]) -> tuple[bool, bool, Place]:
        """The project's files, then the system's, then remarks with no location."""
        at = entry[0].place
        return not at.file, not self.is_in_project(at.file), at

    def file_of(self, remark: Remark) -> str:
        """For a remark with no location: the compile's source, or else the file that held it."""
        return remark.place.file or self._origins[remark]

    def is_in_project(self, file: str) -> bool:
        return file.startswith(self._prefix)

    def relative(self, file: str) -> str:
        """A file outside the project keeps its absolute path."""
        return file.removeprefix(self._prefix)

    def by_file(self) -> Iterator[tuple[str, Iterator[tuple[Remark, int]]]]:
        return groupby(self.remarks, key=lambda entry: entry[0].place.file)


def source_bytes(file: str) -> bytes:
    """Empty for a file that is gone."""
    path = Path(file)
    try:
        fits = path.is_file() and path.stat().st_size <= _LARGEST_SOURCE
        return path.read_bytes() if fits else b""
    except OSError:
        return b""


def source_lines(file: str) -> dict[int, str]:
    """By number."""
    return {
        number: line.decode("utf-8-sig", errors="replace")[:_LONGEST_LINE]
        for number, line in enumerate(source_bytes(file).splitlines(), 1)
    }


def matches(patterns: Sequence[str], *texts: str) -> bool:
    return not patterns or any(
        pattern in text or fnmatchcase(text, pattern) for pattern in patterns for text in texts
    )


def _project_root(folders: set[str], directories: set[str]) -> Path:
    sources = Path(os.path.commonpath(folders))
    checkouts = [folder for folder in (sources, *sources.parents) if (folder / ".git").exists()]
    whole_build = Path(os.path.commonpath(folders | directories))
    candidates = (*checkouts, Path.cwd(), whole_build)
    return next((c for c in candidates if sources.is_relative_to(c) and c.name), sources)

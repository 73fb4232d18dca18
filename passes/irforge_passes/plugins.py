"""Passes that an operator has installed, found without running any of their code."""

from collections.abc import Iterator
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

GROUP = "irforge.passes"


class Plugin(NamedTuple):
    entry_point: EntryPoint

    @property
    def package(self) -> str:
        return self.entry_point.dist.name if self.entry_point.dist else self.entry_point.module

    def load(self) -> object:
        return self.entry_point.load()

    def contents(self) -> Iterator[bytes]:
        """What the cache key covers. An editable install changes with no new version."""
        version = self.entry_point.dist.version if self.entry_point.dist else ""
        yield f"{self.package} {version} {self.entry_point.value}".encode()
        spec = find_spec(self.entry_point.module.partition(".")[0])
        folders = spec and spec.submodule_search_locations
        files = [path for folder in folders or () for path in sorted(Path(folder).rglob("*"))]
        if spec and spec.origin and not folders:
            files = [Path(spec.origin)]
        for path in files:
            if path.is_file() and "__pycache__" not in path.parts:
                yield path.read_bytes()


def installed() -> list[Plugin]:
    return [Plugin(each) for each in sorted(entry_points(group=GROUP), key=lambda e: e.value)]

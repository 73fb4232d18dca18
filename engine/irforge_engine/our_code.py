"""Digests of irforge's own code: what every job runs, and what each pass adds to that."""

import ast
import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from importlib.util import find_spec, resolve_name
from pathlib import Path


def _folder(package: str) -> Path:
    """Without importing it: the workers' package stands above this one."""
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent


_PACKAGES = tuple(map(_folder, ("irforge", "irforge_passes", "irforge_engine", "irforge_workers")))
_PASSES = "irforge_passes/transforms/"
_NEVER_IN_A_JOB = "irforge/client/"
_SUFFIXES = (".py", ".cpp", ".h", ".ll")


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


class OurCode:
    """Read once, so that all its digests describe one moment."""

    def __init__(self) -> None:
        found = (
            (path.relative_to(package.parent).as_posix(), path)
            for package in _PACKAGES
            for path in sorted(package.rglob("*"))
            if path.suffix in _SUFFIXES
        )
        self._files = {
            name: path.read_bytes() for name, path in found if not name.startswith(_NEVER_IN_A_JOB)
        }

    @property
    def common(self) -> str:
        """Everything but the passes, so that a new file counts without being listed."""
        return self._digest(name for name in self._files if not name.startswith(_PASSES))

    @property
    def all_passes(self) -> str:
        return self._digest(name for name in self._files if name.startswith(_PASSES))

    def of_pass(self, module: str, runnable: Mapping[str, str]) -> str:
        """Covers the module, what it imports, and the passes that it names from `runnable`.

        That maps the name of each pass to its module, and is empty for all but named pipelines.
        """
        used = self._with_imports([module])
        while True:
            words = {word for name in used for word in _words(self._files[name])}
            named = self._with_imports(runnable[name] for name in words & runnable.keys())
            if named <= used:
                return self._digest(used)
            used |= named

    def _with_imports(self, modules: Iterable[str]) -> set[str]:
        used: set[str] = set()
        pending = [file for module in modules for file in self._files_of(module)]
        while pending:
            if (file := pending.pop()) not in used:
                used.add(file)
                pending += self._imports[file]
        return used

    def _files_of(self, module: str) -> Iterator[str]:
        """Importing a module also runs the packages around it."""
        parts = module.split(".")
        for stem in ("/".join(parts[:length]) for length in range(1, len(parts) + 1)):
            for file in (f"{stem}.py", f"{stem}/__init__.py"):
                if file.startswith(_PASSES) and file in self._files:
                    yield file

    @cached_property
    def _imports(self) -> dict[str, list[str]]:
        return {
            name: [file for module in _imported(name, source) for file in self._files_of(module)]
            for name, source in self._files.items()
            if name.startswith(_PASSES) and name.endswith(".py")
        }

    def _digest(self, names: Iterable[str]) -> str:
        return digest(part for name in sorted(names) for part in (name.encode(), self._files[name]))


def _words(source: bytes) -> list[str]:
    return re.findall(r"[a-z][a-z0-9-]*", source.decode())


def _imported(file: str, source: bytes) -> Iterator[str]:
    package = file.rpartition("/")[0].replace("/", ".")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)

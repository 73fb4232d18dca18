"""Read the files that the launcher saves, and answers of the API, one compile at a time."""

import codecs
import os
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from operator import index
from pathlib import Path
from sys import intern
from typing import NamedTuple

import orjson

from irforge.remarks.records import Place, Remark, from_json
from irforge_cli.failure import CommandError

VERSION = 1


class Unit(NamedTuple):
    """One compile, with absolute paths. An answer of the API has no source."""

    directory: str
    source: str
    output: str
    remarks: list[Remark]


def read_units(paths: Sequence[Path], passes: Collection[str] = ()) -> Iterator[Unit]:
    """Keeps only the remarks of `passes`, if any are named."""
    for file in dict.fromkeys(file.resolve() for path in paths for file in _files(path)):
        try:
            yield _unit(file, passes)
        except KeyError as error:
            raise CommandError(f"{file}: not a file of remarks: it lacks {error}") from None
        except (ValueError, TypeError, AttributeError) as error:
            raise CommandError(f"{file}: not a file of remarks: {error}") from None


def _files(path: Path) -> list[Path]:
    files = sorted(path.rglob("*.json")) if path.is_dir() else [path]
    if not files:
        raise CommandError(f"{path} holds no remarks; build with IRFORGE_REMARKS={path}")
    return files


def _unit(file: Path, passes: Collection[str]) -> Unit:
    saved = orjson.loads(file.read_bytes().removeprefix(codecs.BOM_UTF8))
    if not isinstance(saved, dict) or not isinstance(saved["remarks"], list):
        raise TypeError("expected an object with a list named 'remarks'")
    if "version" not in saved:
        unit = Unit(str(Path.cwd()), "", str(file), [])
    elif saved["version"] == VERSION:
        directory = _absolute(str(Path.cwd()), saved["directory"])
        source, output = (_absolute(directory, saved[key]) for key in ("source", "output"))
        unit = Unit(directory, source, output, [])
    else:
        raise CommandError(f"{file} has version {saved['version']!r}; this irforge reads {VERSION}")

    @cache
    def locate(name: str, line: int, column: int) -> Place:
        path = _find(unit.directory, saved.get("source", ""), name)
        return Place(path, index(line), index(column))

    wanted = (each for each in saved["remarks"] if not passes or each["pass"] in passes)
    unit.remarks.extend(from_json(each, locate) for each in wanted)
    return unit


@lru_cache(maxsize=1 << 12)
def _find(directory: str, source: str, name: str) -> str:
    """From an absolute path, clang drops whatever folders it shares with the working folder."""
    bases = [directory, *map(str, Path(directory).parents)]
    if Path(source).is_absolute():
        bases.insert(0, os.path.commonpath([directory, source]))
    candidates = [_absolute(base, name) for base in bases]
    return intern(next(filter(os.path.isfile, candidates), candidates[0]))


def _absolute(directory: str, name: str) -> str:
    return str(Path(directory, name).resolve())

"""The checked-in list of losses that the gate lets pass."""

import glob
import os
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from irforge.names import without_parameters
from irforge_cli.failure import CommandError

FILE_NAME = ".irforge-accept.toml"

LossKind = Literal["vectorize", "inline", "remarks"]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    loss: LossKind
    file: str = Field(min_length=1)
    function: str = "*"
    callee: str = "*"
    reason: str = ""


class _Document(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal[1]
    accept: list[_Entry] = []


class Accepted:
    def __init__(self, named: Path | None, sources: Iterable[str]) -> None:
        """Reads the `named` file, or else those in the folders above the new build's sources."""
        folders = sorted({folder for source in sources for folder in Path(source).parents})
        files = [named] if named else filter(Path.is_file, (each / FILE_NAME for each in folders))
        self._entries = {
            (file, number): entry
            for file in map(Path.resolve, files)
            for number, entry in enumerate(_read(file), 1)
        }
        self._used: set[tuple[Path, int]] = set()

    def covers(self, loss: LossKind, file: str, function: str = "", callee: str = "") -> bool:
        """Names are demangled."""
        matches = {
            (origin, number)
            for (origin, number), entry in self._entries.items()
            if entry.loss == loss
            and _is_file(file, origin.parent, entry.file)
            and _is_name(function, entry.function)
            and _is_name(callee, entry.callee)
        }
        self._used |= matches
        return bool(matches)

    def unused(self) -> list[tuple[Path, int]]:
        """The file and number of each entry that has covered nothing."""
        return [key for key in self._entries if key not in self._used]


def _read(file: Path) -> list[_Entry]:
    try:
        return _Document.model_validate(tomllib.loads(file.read_text("utf-8-sig"))).accept
    except ValidationError as invalid:
        first = invalid.errors()[0]
        where = " ".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
        raise CommandError(f"{file}: {where}: {first['msg']}") from None
    except ValueError as error:
        raise CommandError(f"{file}: not TOML: {error}") from None


def _is_file(file: str, folder: Path, pattern: str) -> bool:
    whole_pattern = os.path.normpath(Path(glob.escape(str(folder)), pattern))
    return file == os.path.normpath(folder / pattern) or fnmatchcase(file, whole_pattern)


def _is_name(name: str, pattern: str) -> bool:
    names = name, without_parameters(name)
    return pattern in names or any(fnmatchcase(each, pattern) for each in names)

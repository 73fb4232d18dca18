"""The requests and answers of whole compiles, in which clang itself runs on the farm."""

import base64
import posixpath
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, StringConstraints

from irforge.models import Priority, Remark, Sha256, Shrink, Split
from irforge.models.base import Model
from irforge.models.shrinks import FEWEST_TRIALS, MOST_TRIALS

MAX_FILES = 20_000

_Word = Annotated[str, StringConstraints(max_length=1 << 17, pattern=r"^[^\x00]*$")]


def _plain(path: str) -> str:
    if path.startswith("//") or path.count("/") > 256 or posixpath.normpath(path) != path:
        raise ValueError("must have no `.`, `..` or empty part, and no slash at its end")
    return path


_Path = Annotated[
    str, StringConstraints(max_length=4095, pattern=r"^/[^\x00]*$"), AfterValidator(_plain)
]


class Command(Model, extra="forbid"):
    """What a compile is, apart from its files."""

    compiler: Sha256 = Field(description="As `irforge-cc --identify CLANG` prints it.")
    steps: list[Annotated[list[_Word], Field(min_length=2, max_length=50_000)]] = Field(
        min_length=1,
        max_length=2,
        description="The jobs that `clang -###` prints, each from its `-cc1` or `-cc1as` on.",
    )
    remarks: bool = False
    split: bool = False
    shrink: bool = Field(False, description="Search for the smallest object of an `-Oz` compile.")
    trials: int | None = Field(None, ge=FEWEST_TRIALS, le=MOST_TRIALS, description="For `shrink`.")


class Tree(Model, extra="forbid"):
    """The part of the client's disk that a job sees. No path in it passes through a link."""

    directory: _Path = Field(description="The working folder.")
    files: dict[_Path, Sha256] = Field(max_length=MAX_FILES)
    links: dict[_Path, _Word] = Field({}, max_length=MAX_FILES, description="With their targets.")
    folders: list[_Path] = Field(
        [], max_length=MAX_FILES, description="Those that hold none of the above."
    )
    times: dict[_Path, int] = Field(
        {}, description="When files last changed, which a precompiled header checks."
    )


class WholeRequest(Command, Tree):
    cache: bool = True
    priority: Priority | None = Field(
        None, description="By default `interactive`, or `batch` with `shrink`."
    )


class Digests(Model):
    digests: list[Sha256] = Field(max_length=MAX_FILES)


class MissingFiles(Model):
    missing: list[str]


class Lookup(Command):
    source: Sha256 = Field(description="Of the source file.")


@dataclass
class Log:
    """What a compile looked at. Its result holds on any disk where all of this is true."""

    files: dict[str, tuple[str, int]] = field(default_factory=dict)
    """Each one's digest, and a number that two paths share only if they lead to one file."""
    folders: dict[str, int] = field(default_factory=dict)
    missing: set[str] = field(default_factory=set)
    links: dict[str, str | None] = field(default_factory=dict)
    """The target of each path whose target was asked for, or null if it is no link."""
    times: dict[str, int] = field(default_factory=dict)
    directory: str | None = None
    """The working folder, if it matters."""

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "missing": sorted(self.missing)}


class Candidate(Model):
    id: str = Field(description="For `GET /v1/whole/results/{id}`.")
    roots: list[str] = Field(description="The mapped folders, if the result holds for any others.")
    log: Log


class Candidates(Model):
    candidates: list[Candidate] = Field(description="The newest first.")
    latest: Lookup | None = Field(description="The farm's last compile of a source of this name.")


class WholeResult(Model):
    id: str = Field("", description="For `GET /v1/whole/results/{id}`, while it is cached.")
    cached: bool
    exit_status: int
    outputs: dict[str, str] = Field(description="In base64, by role, with `stdout` and `stderr`.")
    log: Log
    local: tuple[Literal["clock", "unobservable"], str] | None = Field(
        description="Why the outputs must not be used: only a local compile gives the right ones."
    )
    seconds: float = Field(description="That the compile took.")
    back_end_reused: bool
    split: Split | None
    remarks: list[Remark] | None
    no_remarks_because: str | None
    shrink: Shrink | None = None
    not_shrunk_because: str | None = None

    def output(self, role: str) -> bytes:
        return base64.b64decode(self.outputs[role])

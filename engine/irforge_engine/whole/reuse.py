"""Reusing the back end's outputs when an edit has left the front end's module as it was."""

import re
from collections.abc import Callable, Mapping
from hashlib import sha256

import orjson

from irforge_launcher.cc1 import relocation
from irforge_launcher.cc1.steps import Steps

from .contents import MemoryFile
from .file_system import FileSystem
from .libraries import MESSAGE_PATH, MODULE_PATH, REUSE_PATH

Outputs = Mapping[str, bytes]

FRONT_END_ROLES = ("dependencies", "diagnostics", "stdout", "stderr")

_OF_THE_PREPROCESSOR = frozenset(
    """
    -D -U -I -F -include -include-pch -imacros -isystem -iquote -idirafter -internal-isystem
    -internal-externc-isystem -dependency-file -MT -MP -sys-header-deps
    """.split()  # noqa: SIM905
)
_SUMMARY = re.compile(rb"(\d+ warnings? generated\.\n)?")
_SHOWS_PASSES = re.compile(r"--?(f?debug-pass|print-|time-passes|opt-bisect|stats)")


def can_check(steps: Steps) -> bool:
    """Not if the checkpoint, which is a pass, would show in what clang prints."""
    return len(steps) == 1 and not any(map(_SHOWS_PASSES.match, steps[0]))


class Checkpoint:
    """The moment at which native/checkpoint.cpp asks whether the back end need run."""

    def __init__(
        self,
        steps: Steps,
        files: FileSystem,
        streams: tuple[MemoryFile, MemoryFile],
        find: Callable[[str], Outputs | None],
    ) -> None:
        self._steps, self._files, self._find = steps, files, find
        self._printed, self._messages = streams
        self._had_a_message = False
        self._key: str | None = None
        self._before = (0, 0)
        self.reused: Outputs | None = None

    def questions(self) -> dict[str, Callable[[], bool]]:
        return {REUSE_PATH: self._reached, MESSAGE_PATH: self._note_a_message}

    def _note_a_message(self) -> bool:
        self._had_a_message = True
        return True

    def _reached(self) -> bool:
        if self._key or not (module := self._files.written.pop(MODULE_PATH, None)):
            return False
        log = self._files.log
        (step,) = relocation.key_form(self._steps, [])
        given = [option for option in step if option.name not in _OF_THE_PREPROCESSOR]
        # Such as a sanitizer's list, which was read when the pipeline was built.
        texts = [
            name + (value or "") for name, value in given if name not in ("", "-main-file-name")
        ]
        named = {path: log.files[path][0] for path in log.files if any(path in t for t in texts)}
        directory = None if relocation.is_plain(self._steps) else log.directory
        key = sha256(orjson.dumps([list(map(tuple, given)), named, directory]))
        key.update(self._files.memory(module).read())
        self._key, self._before = key.hexdigest(), (self._files.lookups, self._messages.size)
        self.reused = self._find(self._key)
        return self.reused is not None

    def key_to_remember(self) -> str | None:
        """None if the back end read a file or had something to say, for that would be lost."""
        lookups, written = self._before
        spoke = self._had_a_message or self._printed.size
        silent = not spoke and _SUMMARY.fullmatch(self._messages.read(written))
        return self._key if silent and lookups == self._files.lookups else None

"""Where a compile's options send it to look for files."""

import os
from collections import defaultdict
from typing import NamedTuple

from ..cc1 import steps as cc1
from ..cc1.steps import Steps
from ..lto import index
from . import digests

_INPUTS = (
    *("-fprofile-instrument-use-path=", "-fprofile-sample-use=", "-fprofile-remapping-file="),
    *("-fprofile-list=", "-fmemory-profile-use=", "-fbasic-block-sections=list="),
    *("-fsanitize-ignorelist=", "-fsanitize-system-ignorelist="),
    *("-fsanitize-coverage-allowlist=", "-fsanitize-coverage-ignorelist="),
    *("-fxray-always-instrument=", "-fxray-never-instrument=", "-fxray-attr-list="),
    *("-frandomize-layout-seed-file=", "--warning-suppression-mappings=", "-fmodule-file="),
)
_EMBED_FOLDER = "--embed-dir="


class SearchPath(NamedTuple):
    """Each list is in the order of the search, and has absolute paths."""

    directory: str
    quoted: tuple[str, ...]
    angled: tuple[str, ...]
    embedded: tuple[str, ...]
    assemblers: tuple[str, ...]
    others: tuple[str, ...]
    """Folders that clang may look at, but does not search."""


def search_path(steps: Steps, directory: str) -> SearchPath:
    given: defaultdict[str, list[str]] = defaultdict(list)
    for step in steps:
        for name, value in cc1.read(step):
            if name.startswith(_EMBED_FOLDER):
                name, value = _EMBED_FOLDER, name.removeprefix(_EMBED_FOLDER)
            given[name].append(value or "")

    def folders(*names: str) -> tuple[str, ...]:
        listed = (os.path.join(directory, value) for name in names for value in given[name])
        return tuple(dict.fromkeys(listed))

    of_language = "-cxx-isystem" if "++" in "".join(given["-x"]) else "-c-isystem"
    system = folders(
        "-isystem", of_language, "-internal-isystem", "-internal-externc-isystem", "-idirafter"
    )
    return SearchPath(
        directory,
        folders("-iquote"),
        (*(folder for folder in folders("-I") if folder not in system), *system),
        folders(_EMBED_FOLDER),
        (directory, *folders("-I")),
        folders("-isysroot", "-resource-dir", "-F", "-iframework", "-c-isystem", "-cxx-isystem"),
    )


def thin_lto_inputs(steps: Steps, directory: str) -> list[str]:
    """A ThinLTO back end's index, and the modules that it names."""
    if not (path := cc1.thin_lto_index(steps)):
        return []
    try:
        return [path, *index.module_names(digests.read(os.path.join(directory, path)) or b"")]
    except (ValueError, LookupError):
        return [path]


def forced_includes(steps: Steps) -> list[str]:
    found = []
    for name, value in cc1.read(steps[0]):
        if value and name in ("-include", "-imacros"):
            found.append(value)
        elif value and name == "-include-pch":  # It checks the header that it was made from.
            found.append(os.path.splitext(value)[0])
    return found


def named_inputs(steps: Steps) -> list[str]:
    """The files that options name, other than sources."""
    found = []
    for name, value in cc1.read(steps[0]):
        if value and name == "-include-pch":
            found.append(value)
        elif name.startswith(_INPUTS):
            path = name.removeprefix(next(filter(name.startswith, _INPUTS)))
            found.append(path.split("=", 1)[-1] if name.startswith("-fmodule-file=") else path)
    return found

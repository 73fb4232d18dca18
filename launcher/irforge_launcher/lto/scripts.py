"""Linker scripts among a link's inputs. The C library's own is one, and only lists more inputs."""

import os
import re
from collections.abc import Iterable, Iterator

from .. import files
from ..fallback import Fallback
from . import modules

_COMMENT = re.compile(r"/\*.*?\*/", re.S)
_WORD = re.compile(r'"([^"]*)"|([^\s(),;"]+)')
_LISTS_INPUTS = frozenset(("INPUT", "GROUP"))
# The first matches files' names, which a distributed link changes. The rest could hide that.
_NOT_FOLLOWED = frozenset(("SECTIONS", "OVERWRITE_SECTIONS", "INCLUDE", "SEARCH_DIR", "OUTPUT"))


def library_names(name: str) -> list[str]:
    """Those that `-l` looks for."""
    return [name[1:]] if name.startswith(":") else [f"lib{name}.so", f"lib{name}.a"]


def reached(inputs: Iterable[str], folders: list[str], sysroot: str, directory: str) -> list[str]:
    """Each file that a script may bring in. Raises `Fallback` for one that does more than that."""
    found: dict[str, str] = {}
    pending = list(inputs)
    while pending:
        script = pending.pop()
        for name in _inputs_of(script, os.path.join(directory, script)):
            for path in _places(name, ["", os.path.dirname(script), *folders], sysroot):
                here = os.path.join(directory, path)
                if os.path.isfile(here) and (real := os.path.realpath(here)) not in found:
                    pending.append(found.setdefault(real, path))
    return list(found.values())


def _inputs_of(name: str, path: str) -> list[str]:
    start = modules.start_of(path)
    if not start or start.startswith(b"!<") or b"\0" in start:
        return []
    text = os.fsdecode(files.read(path))
    if any(word in _NOT_FOLLOWED for word in re.findall(r"\w+", text)):
        raise Fallback("lto_option", f"{name} is a linker script")
    words = [quoted or bare for quoted, bare in _WORD.findall(_COMMENT.sub(" ", text))]
    return [] if _LISTS_INPUTS.isdisjoint(words) else words


def _places(name: str, folders: list[str], sysroot: str) -> Iterator[str]:
    if name.startswith(("/", "=")):
        yield from (name, f"{sysroot}/{name[1:]}")
    else:
        for each in library_names(name[2:]) if name.startswith("-l") else [name]:
            yield from (os.path.join(folder, each) for folder in folders)

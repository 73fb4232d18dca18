"""Find the compiler, and tell which one it is."""

import os
import threading
from typing import NamedTuple

from .. import identity
from ..disk.digests import Stamps
from ..fallback import Fallback

_OF_THE_LOADER = ("LD_LIBRARY_PATH", "LD_PRELOAD")


class Compiler(NamedTuple):
    path: str
    """As the shell would find it."""
    program: str
    """Through no link."""
    identity: str


_known: dict[tuple[str | None, ...], tuple[str, Stamps]] = {}
_identifying = threading.Lock()


def find(name: str, directory: str, environment: dict[str, str]) -> Compiler:
    """Raises `Fallback` for anything but clang itself."""
    path = search(name, directory, environment)
    program = os.path.realpath(path)
    if "clang" not in os.path.basename(program) or "clang-cl" in os.path.basename(path):
        raise Fallback("other_compiler", f"{path} is not clang")
    key = (program, *map(environment.get, _OF_THE_LOADER))
    with _identifying:
        if key not in _known or not _known[key][1].hold():
            _known[key] = _identify(program, environment)
        return Compiler(path, program, _known[key][0])


def search(name: str, directory: str, environment: dict[str, str]) -> str:
    for folder in [""] if "/" in name else os.get_exec_path(environment):
        path = os.path.join(directory, folder, name)
        if os.access(path, os.X_OK) and os.path.isfile(path):
            return path
    raise Fallback("other_compiler", f"{name} is not found")


def _identify(program: str, environment: dict[str, str]) -> tuple[str, Stamps]:
    loader = {name: environment[name] for name in _OF_THE_LOADER if name in environment}
    code = identity.code_files(program, loader)
    if not code:
        raise Fallback("other_compiler", f"{program} is a wrapper, or no 64-bit Linux program")
    # A library may be replaced by one of another name, or shadowed by a new one.
    folders = [*map(os.path.dirname, code), *loader.get("LD_LIBRARY_PATH", "").split(":")]
    stamps = Stamps([*code, *folders])
    return identity.identify(code), stamps

"""Find the compiler, and tell which LLVM release it is."""

import os

from . import processes
from .fallback import Fallback
from .notes import Note


class LocalCompiler:
    """A clang of a numbered LLVM release. Any other program raises `Fallback`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.path = _find(name)
        program = os.path.basename(os.path.realpath(self.path))
        if "clang" not in program or "clang-cl" in os.path.basename(name):
            raise Fallback("other_compiler", name)
        self.release = _release(self.path)
        if not self.release.replace(".", "").isdigit():
            raise Fallback("other_compiler", name)


def _find(name: str) -> str:
    folders = [""] if "/" in name else os.environ.get("PATH", os.defpath).split(os.pathsep)
    for folder in folders:
        path = os.path.join(folder, name)
        if os.path.isfile(path) and os.access(path, os.X_OK):
            return path
    raise Fallback("other_compiler", f"{name} is not found")


def _release(path: str) -> str:
    status = os.stat(path)
    identity = (os.path.realpath(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    note = Note("compilers", repr(identity))
    release = note.read()
    if release is None:
        succeeded, banner = processes.capture([path, "--version"], 1, {})
        vendor, _, rest = os.fsdecode(banner).partition("clang version ")
        # Apple numbers its own releases.
        release = rest.split()[0] if rest.strip() and "Apple" not in vendor else ""
        if succeeded:
            note.write(release)
    return release

"""The name that each module has in a link in process. A back end imports in their order.

LLD calls a member `folder/library.a(member.o at OFFSET)`. When it distributes, it copies the member
to the output's folder and names it after the copy, or after a thin archive's own file.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator

from .. import files
from .modules import start_of

_THIN = b"!<thin>\n"
_HEADER_BYTES = 60
_COPY = re.compile(r"(.+\(.+ at (\d+)\))\.\d+\.[0-9A-F]+\.o")


class Names:
    def __init__(self, inputs: list[str], directory: str) -> None:
        self._directory = directory
        self._of_files: defaultdict[str, set[str]] = defaultdict(set)
        self._archives: defaultdict[str, list[str]] = defaultdict(list)
        for path in inputs:
            start = start_of(real := os.path.join(directory, path))
            if start.startswith(_THIN):
                for member, offset in _thin_members(files.read(real)):
                    file = os.path.normpath(os.path.join(os.path.dirname(real), member))
                    self._of_files[file].add(f"{path}({os.path.basename(member)} at {offset})")
            elif start.startswith(b"!<arch>\n"):
                self._archives[os.path.basename(path).partition("(")[0]].append(path)
            else:
                self._of_files[os.path.normpath(real)].add(path)

    def in_process(self, path: str, content: bytes) -> set[str]:
        """Those that it may have."""
        found = set(self._of_files[os.path.normpath(os.path.join(self._directory, path))])
        if copy := _COPY.fullmatch(os.path.basename(path)):
            for archive in self._archives[copy[1].partition("(")[0]]:
                with open(os.path.join(self._directory, archive), "rb") as file:
                    file.seek(int(copy[2]) + _HEADER_BYTES)
                    if file.read(len(content)) == content:
                        found.add(archive.removesuffix(os.path.basename(archive)) + copy[1])
        return found


def _thin_members(archive: bytes) -> Iterator[tuple[str, int]]:
    at, long_names = len(_THIN), b""
    while header := archive[at : at + _HEADER_BYTES]:
        name, size, end = header[:16].rstrip(), int(header[48:58]), at + _HEADER_BYTES
        if name in (b"/", b"//", b"/SYM64/"):  # Only the tables have their content here.
            long_names = archive[end : end + size] if name == b"//" else long_names
            end += size + size % 2
        elif name.startswith(b"/"):
            start = int(name[1:].rstrip(b"/ "))
            yield os.fsdecode(long_names[start : long_names.index(b"/\n", start)]), at
        else:
            yield os.fsdecode(name.removesuffix(b"/")), at
        at = end

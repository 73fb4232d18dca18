"""The toolchains on this machine, found without loading any of them."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

import irforge_passes
from irforge.errors import problem
from irforge.folders import cache_dir
from irforge_passes import plugins
from irforge_passes.bridge import build

from . import headers

_OUR_CODE = (
    Path(irforge_passes.__file__).parent,
    Path(__file__).with_name("toolchains"),
    Path(__file__).with_name("splitting"),
    Path(__file__).with_name("front_end"),
)
CLANG, LINKER, OBJCOPY = "clang", "ld.lld", "llvm-objcopy"


@dataclass(frozen=True)
class Installation:
    name: str
    library: Path
    llvm: build.Llvm | None = None
    """None for llvmlite, which needs no bridge."""

    @cached_property
    def identity(self) -> str:
        """A digest of all code that decides a result, equal on workers with the same build."""
        digest = hashlib.sha256(_files_digest([str(self.library)]))
        for name in (LINKER, OBJCOPY):
            digest.update(_files_digest([str(tool)]) if (tool := self.program(name)) else b"none")
        digest.update(_files_digest(self.clang_files))
        for folder in _OUR_CODE:
            for path in sorted(folder.rglob("*")):
                if path.suffix in (".py", ".cpp", ".h"):
                    digest.update(hashlib.sha256(path.read_bytes()).digest())
        for plugin in plugins.installed() if self.llvm else ():
            for content in plugin.contents():
                digest.update(hashlib.sha256(content).digest())
        return digest.hexdigest()[:32]

    def program(self, name: str) -> Path | None:
        """One of this LLVM's own programs, if it is installed."""
        return path if self.llvm and (path := self.llvm.bin_dir / name).exists() else None

    @cached_property
    def clang_code(self) -> list[Path]:
        """The program, and the library that holds most of it in a shared build."""
        if not (clang := self.program(CLANG)):
            return []
        libraries = clang.parent.parent.glob("lib*/libclang-cpp.so.*")
        return [clang.resolve(), *sorted({path.resolve() for path in libraries if path.exists()})]

    @cached_property
    def headers(self) -> list[Path]:
        """The files and folders that a source may include."""
        return headers.find(self.llvm) if self.llvm and self.clang_code else []

    @cached_property
    def clang_files(self) -> list[str]:
        return list(headers.files([*self.clang_code, *self.headers]))

    def prepare(self) -> str:
        """Build what is missing, and return what `toolchains.loader.load` takes."""
        return str(build.build(self.llvm)) if self.llvm else self.name


def stamp(paths: Iterable[str | Path]) -> bytes:
    """Differs once any of them has been written or replaced, or a folder's entries have."""
    stats = ((path, os.stat(path)) for path in paths)  # noqa: PTH116
    return os.fsencode("\n".join(f"{p} {s.st_size} {s.st_ino} {s.st_ctime_ns}" for p, s in stats))


def _files_digest(paths: Sequence[str]) -> bytes:
    """Remembered, since reading libLLVM takes longer than a small compile."""
    memo = cache_dir() / "digests" / hashlib.sha256(b"files " + stamp(paths)).hexdigest()
    return _digest_through(memo, tuple(paths))


@cache  # For a cache that cannot be written, such as the Docker image's.
def _digest_through(memo: Path, paths: Sequence[str]) -> bytes:
    with suppress(OSError):
        if len(digest := memo.read_bytes()) == hashlib.sha256().digest_size:
            return digest
    contents = hashlib.sha256()
    for path in map(Path, paths):
        with path.open("rb") as file:
            contents.update(os.fsencode(path.name) + hashlib.file_digest(file, "sha256").digest())
    digest = contents.digest()
    with suppress(OSError):
        memo.parent.mkdir(parents=True, exist_ok=True)
        memo.write_bytes(digest)
    return digest


def find_installations() -> list[Installation]:
    """Those that can be used now, the default first."""
    can_build = not build.missing_build_tools()
    found = [
        Installation(f"llvm-{llvm.major}", llvm.library, llvm)
        for llvm in build.find_llvms()
        if can_build or build.is_built(llvm)
    ]
    spec = find_spec("llvmlite")
    if spec and spec.origin:
        library = Path(spec.origin).with_name("binding") / "libllvmlite.so"
        found.append(Installation("llvmlite", library))
    return found


def select_installations(names: Sequence[str]) -> list[Installation]:
    """The named ones in that order, or all of them when none is named."""
    found = {installation.name: installation for installation in find_installations()}
    for name in names:
        if name not in found:
            raise problem(
                "unknown_toolchain",
                f"toolchain {name!r} is not installed; this machine has {', '.join(found)}",
            )
    return [found[name] for name in names or found]

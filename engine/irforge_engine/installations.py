"""The toolchains on this machine, found without loading any of them."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from irforge.errors import problem
from irforge_passes.bridge import build
from irforge_passes.bridge.julia import find_julia_llvm

from .accelerate import installed
from .clang import headers
from .file_digests import files_digest, stamp
from .our_code import OurCode, digest

if TYPE_CHECKING:  # The command starts a fork server before it loads these.
    from irforge.formats.code_digests import CodeDigests
    from irforge.models import PassInfo

    from .clang.processors import Answers

CLANG, LINKER, OBJCOPY = "clang", "ld.lld", "llvm-objcopy"


@dataclass(frozen=True)
class Installation:
    name: str
    library: Path
    llvm: build.Llvm | None = None
    """None for llvmlite, which needs no bridge."""
    faster: Path | None = None
    """The folder of libraries from `irforge accelerate`. They are no part of the identity."""

    @property
    def julia(self) -> build.Julia | None:
        return self.llvm.julia if self.llvm else None

    @cached_property
    def identity(self) -> str:
        """A digest of all code that decides a result, equal on workers with the same build."""
        parts = [self._common, self._front_end, self._code.all_passes, *self._plugins.values()]
        return digest(map(str.encode, parts))[:32]

    def code_digests(
        self, passes: Sequence["PassInfo"], modules: Mapping[str, str]
    ) -> "CodeDigests":
        """The identity in parts. `modules` says where each of irforge's own passes is defined."""
        from irforge.formats.code_digests import CodeDigests

        def of_pass(info: "PassInfo") -> str:
            if info.name in modules:
                return self._code.of_pass(modules[info.name], modules if info.expansions else {})
            # What another package's code imports or expands to cannot be told by reading it.
            used = self._plugins.values() if info.expansions else [self._plugins[info.origin]]
            return digest(map(str.encode, [*used, self._code.all_passes]))

        in_python = {info.name: of_pass(info) for info in passes if info.origin != "llvm"}
        return CodeDigests(self._common, self._front_end, in_python)

    @cached_property
    def _code(self) -> OurCode:
        return OurCode()

    @cached_property
    def _common(self) -> str:
        programs = filter(None, map(self.program, (LINKER, OBJCOPY)))
        wrappers = [] if self.llvm else sorted(self.library.parent.glob("*.py"))
        of_julia = [self.julia.codegen, self.julia.runtime] if self.julia else []
        files = [str(path) for path in (self.library, *of_julia, *programs, *wrappers)]
        return digest([files_digest(files), self._code.common.encode()])

    @cached_property
    def _front_end(self) -> str:
        """Where the headers lie counts too, and so does all by which the driver chooses them."""
        places = [*self.clang_files[len(self.clang_code) :], *headers.gcc_installations()]
        return digest([files_digest(self.clang_files), os.fsencode("\0".join(places))])

    @cached_property
    def _plugins(self) -> dict[str, str]:
        from irforge_passes import plugins

        contents: dict[str, list[bytes]] = {}
        for plugin in plugins.installed() if self.llvm else ():
            contents.setdefault(plugin.package, []).extend(plugin.contents())
        return {package: digest(parts) for package, parts in contents.items()}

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

    def clang_cpus(self, triples: Sequence[str]) -> "Answers":
        from .clang import processors

        if not (clang := self.program(CLANG)):
            return {}
        return processors.by_triple(clang, stamp(self.clang_code), triples)

    def prepare(self) -> str:
        """Build what is missing, and return what `toolchains.loader.load` takes."""
        return str(build.build(self.llvm)) if self.llvm else self.name


def find_installations() -> list[Installation]:
    """Those that can be used now, the default first."""
    return list(_each_installation())


def _each_installation() -> Iterator[Installation]:
    can_build = not build.missing_build_tools()

    def usable(llvms: Iterable[build.Llvm | None]) -> Iterator[Installation]:
        ready = (llvm for llvm in llvms if llvm and (can_build or build.is_built(llvm)))
        return (Installation(llvm.name, llvm.library, llvm, installed.find(llvm)) for llvm in ready)

    yield from usable(build.each_llvm())
    spec = find_spec("llvmlite")
    if spec and spec.origin:
        library = Path(spec.origin).with_name("binding") / "libllvmlite.so"
        yield Installation("llvmlite", library)
    yield from usable([find_julia_llvm()])


def first_installation(name: str | None) -> Installation | None:
    """The one with this name, or the default. It looks no further than it must."""
    return next((each for each in _each_installation() if name in (None, each.name)), None)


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

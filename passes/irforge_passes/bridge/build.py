"""Find the installed LLVMs and compile the bridge against one, once, into the user's cache."""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

from irforge.errors import problem
from irforge.folders import cache_dir
from irforge.julia import JULIA_TOOLCHAIN

SUPPORTED_MAJORS = (22, 21, 20, 19)
SOURCES = Path(__file__).with_name("src")

_FLAGS = ["-std=c++17", "-O1", "-fPIC", "-DNDEBUG", "-fno-strict-aliasing", "-ffunction-sections"]
# Not -fvisibility=hidden: that would give us our own copies of LLVM's analysis keys.
_FLAGS += ["-fvisibility-inlines-hidden", "-fno-semantic-interposition"]
# The linker would drop Julia's passes, whose entry point LLVM declares as weak.
_LINK_FLAGS = ["-shared", "-Wl,--gc-sections", "-Wl,-z,now", "-Wl,--no-as-needed"]


@dataclass(frozen=True)
class Julia:
    version: str
    prefix: Path
    llvm: Path
    codegen: Path
    """The library that holds its passes."""
    runtime: Path


@dataclass(frozen=True)
class Llvm:
    version: str
    bin_dir: Path
    include_dir: Path
    library: Path
    julia: Julia | None = None
    """The Julia that it is part of."""

    @property
    def name(self) -> str:
        return JULIA_TOOLCHAIN if self.julia else f"llvm-{self.major}"

    @property
    def title(self) -> str:
        return f"Julia {self.julia.version}" if self.julia else f"LLVM {self.version}"

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0])


def find_llvms() -> list[Llvm]:
    """Those with headers and a shared library, newest first."""
    return list(each_llvm())


def each_llvm() -> Iterator[Llvm]:
    """Asks an llvm-config only when its turn comes."""
    describe = cache(_describe)
    for major in SUPPORTED_MAJORS:
        configs = filter(None, map(shutil.which, (f"llvm-config-{major}", "llvm-config")))
        found = (llvm for llvm in map(describe, configs) if llvm and llvm.major == major)
        yield from islice(found, 1)


def _describe(config: str) -> Llvm | None:
    query = [config, "--link-shared", "--version", "--bindir", "--includedir", "--libfiles"]
    answer = subprocess.run(query, capture_output=True, text=True, check=False)
    if answer.returncode:
        return None
    version, bin_dir, include_dir, library = answer.stdout.splitlines()[:4]
    if not Path(include_dir, "llvm/Passes/PassBuilder.h").exists():
        return None
    return Llvm(version, Path(bin_dir), Path(include_dir), Path(library).resolve())


def missing_build_tools() -> list[str]:
    """The Debian packages that building the bridge still needs."""
    present = {
        "g++": _compiler() is not None,
        "python3-dev": Path(sysconfig.get_path("include"), "Python.h").exists(),
    }
    return [package for package, found in present.items() if not found]


def _compiler() -> str | None:
    return next(filter(None, map(shutil.which, ("g++", "clang++", "c++"))), None)


def is_built(llvm: Llvm) -> bool:
    return os.access(_Build(llvm).library, os.R_OK)


def build(llvm: Llvm) -> Path:
    """Return the bridge's shared library, compiling it first if need be."""
    plan = _Build(llvm)
    if os.access(plan.library, os.R_OK):
        return plan.library
    from filelock import FileLock

    try:
        plan.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(plan.folder / "lock"):
            if not plan.library.exists():
                plan.run()
    except OSError as error:
        raise problem(
            "unavailable",
            f"cannot build the bridge to LLVM in {cache_dir()}: {error.strerror}; "
            "set XDG_CACHE_HOME to a folder that you can write",
        ) from error
    return plan.library


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:20]


class _Build:
    """Every file is named after what went into it, so nothing is ever stale."""

    def __init__(self, llvm: Llvm) -> None:
        self.llvm = llvm
        spec = find_spec("nanobind")
        if spec is None or spec.origin is None:
            raise problem("unavailable", "building the bridge needs the Python package nanobind")
        self.nanobind = Path(spec.origin).parent
        python = _digest(
            sys.version.encode(),
            (self.nanobind / "include/nanobind/nanobind.h").read_bytes(),
            " ".join(_FLAGS).encode(),
        )
        self.libraries = [llvm.library, *([llvm.julia.codegen] if llvm.julia else [])]
        stamps = (
            f"{path} {path.stat().st_size} {path.stat().st_mtime_ns}" for path in self.libraries
        )
        environment = _digest(*map(os.fsencode, [python, str(llvm.include_dir), *stamps]))
        self.folder = cache_dir() / "bridge" / f"{llvm.name}-{environment}"
        headers = [header.read_bytes() for header in sorted(SOURCES.glob("*.h"))]
        self.objects = {
            source: self.folder / f"{source.stem}-{_digest(source.read_bytes(), *headers)}.o"
            for source in sorted(SOURCES.glob("*.cpp"))
        }
        self.nanobind_object = self.folder.with_name(f"nanobind-{python}.o")  # For every LLVM.
        names = (path.name.encode() for path in self.objects.values())
        self.library = self.folder / f"bridge-{_digest(*names, *map(str.encode, _LINK_FLAGS))}.so"

    def run(self) -> None:
        from concurrent.futures import ThreadPoolExecutor

        if missing := missing_build_tools():
            raise problem("unavailable", f"building the bridge needs {' and '.join(missing)}")
        print(
            f"irforge: building the bridge to {self.llvm.title} (once, in about a minute)",
            file=sys.stderr,
            flush=True,
        )
        pending = [source for source, path in self.objects.items() if not path.exists()]
        # Most of a file's time would go to the headers that all share. Precompiled they are large.
        common = self.folder / "common.h"
        precompiled = common.with_suffix(".h.gch")
        common.write_text(f'#include "{SOURCES / "bridge.h"}"\n')
        try:
            with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
                nanobind = pool.submit(self._compile_nanobind)
                self._compile(common, precompiled, "-x", "c++-header")
                include = ("-include", str(common))
                list(pool.map(lambda cpp: self._compile(cpp, self.objects[cpp], *include), pending))
                nanobind.result()
        finally:
            precompiled.unlink(missing_ok=True)
        inputs = map(str, [*self.objects.values(), self.nanobind_object, *self.libraries])
        produce(self.library, [*_LINK_FLAGS, f"-Wl,-rpath,{self.llvm.library.parent}", *inputs])

    def _compile_nanobind(self) -> None:
        if not self.nanobind_object.exists():
            self._compile(self.nanobind / "src/nb_combined.cpp", self.nanobind_object)

    def _compile(self, source: Path, output: Path, *extra: str) -> None:
        includes = (
            self.llvm.include_dir,
            sysconfig.get_path("include"),
            self.nanobind / "include",
            self.nanobind / "ext/robin_map/include",
        )
        flags = [*_FLAGS, *(f"-I{folder}" for folder in includes), *extra]
        if self.llvm.julia:
            flags.append(f'-DBRIDGE_JULIA="{self.llvm.julia.version}"')
        produce(output, [*flags, "-c", str(source)])


def produce(output: Path, arguments: list[str]) -> None:
    """Run the C++ compiler. Its output appears whole or not at all."""
    partial = output.with_suffix(f".{os.getpid()}.{threading.get_native_id()}.partial")
    command = [_compiler() or "g++", *arguments, "-o", str(partial)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        raise problem("unavailable", f"{output.name} did not build:\n{result.stderr[:8000]}")
    partial.replace(output)

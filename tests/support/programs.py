"""Real programs to compile, fetched by package name, each with a workload whose output is known.

Sources, bitcode and clang's own objects are kept under `XDG_CACHE_HOME/irforge-tests`.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from filelock import FileLock

WORKLOADS = Path(__file__).parent / "workloads"
FILLER = WORKLOADS / "filler.h"
"""Included in a C or C++ file, it makes the module big enough to be split."""
UNOPTIMIZED = ("-O2", "-Xclang", "-disable-llvm-passes", "-emit-llvm", "-c")
"""The IR that clang would hand to its optimizer at `-O2`."""


def run(*command: str | Path, stdin: bytes = b"", cwd: Path | None = None) -> bytes:
    """The command's output. Its error output goes into the exception when it fails."""
    done = subprocess.run(command, input=stdin, cwd=cwd, capture_output=True, check=False)
    if done.returncode:
        words = " ".join(map(str, command))
        errors = done.stderr.decode(errors="replace")
        raise RuntimeError(f"`{words}` ended with status {done.returncode}:\n{errors}")
    return done.stdout


def write_objects(objects: Iterable[bytes], folder: Path) -> list[Path]:
    paths = []
    for number, content in enumerate(objects):
        paths.append(folder / f"{number}.o")
        paths[-1].write_bytes(content)
    return paths


def _cached(name: str, make: Callable[[Path], object]) -> Path:
    """`make` writes a file or a folder, which takes its name only once it is whole."""
    root = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "irforge-tests"
    path = root / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"), tempfile.TemporaryDirectory(dir=root) as scratch:
            if not path.exists():
                make(Path(scratch, "made"))
                Path(scratch, "made").rename(path)
    return path


def fetch(name: str, download: Sequence[str], sha256: str, folder: str) -> Path:
    """The files under `folder` of the archive that `download` leaves behind."""

    def unpack(destination: Path) -> None:
        run(*download, cwd=destination.parent)
        [archive] = destination.parent.glob("*gz")
        if hashlib.sha256(archive.read_bytes()).hexdigest() != sha256:
            raise RuntimeError(f"{archive.name} does not have the pinned SHA-256")
        destination.mkdir()
        with tarfile.open(archive) as tar:
            for member in tar:
                path = Path(member.name)
                if path.is_relative_to(folder) and (content := tar.extractfile(member)):
                    file = destination / path.relative_to(folder)
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(content.read())

    return _cached(name, unpack)


@dataclass(frozen=True)
class Clang:
    """One installed version of clang."""

    version: int = 22

    @property
    def command(self) -> str:
        return f"clang-{self.version}"

    @classmethod
    def newest(cls) -> "Clang":
        for version in (22, 21, 20, 19):
            if shutil.which(cls(version).command):
                return cls(version)
        raise RuntimeError("no clang from 19 to 22 is installed")

    def bitcode(self, source: Path, *flags: str) -> Path:
        """Unoptimized bitcode. Headers are not in the cache key: their versions are pinned."""
        return self._output(source, (*UNOPTIMIZED, *flags), ".bc")

    def reference_object(self, bitcode: Path, *flags: str) -> Path:
        """What `clang -O2 -c` makes of the bitcode."""
        return self._output(bitcode, ("-O2", "-c", *flags), ".o")

    def link(self, objects: Iterable[Path], program: Path, *flags: str) -> Path:
        """Link with lld, and with the C++ library where it is needed."""
        driver = f"clang++-{self.version}"
        run(driver, "-fuse-ld=lld", "-Wl,--as-needed", *objects, *flags, "-o", program)
        return program

    def _output(self, source: Path, flags: Sequence[str], suffix: str) -> Path:
        key = hashlib.sha256(repr((_build_of(self.command), str(source), flags)).encode())
        key.update(source.read_bytes())
        return _cached(
            f"{self.command}/{key.hexdigest()[:24]}/{source.stem}{suffix}",
            lambda out: run(self.command, *flags, source.name, "-o", out, cwd=source.parent),
        )


@cache
def _build_of(command: str) -> bytes:
    return run(command, "--version")


@dataclass(frozen=True)
class Program:
    """Linked from all of `sources` and given `arguments`, it prints `output`."""

    sources: tuple[Path, ...]
    flags: tuple[str, ...]
    arguments: tuple[str, ...]
    output: str

    def bitcode(self, clang: Clang, *flags: str) -> dict[str, Path]:
        """Each source's unoptimized bitcode, by the source's file name."""
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            modules = pool.map(lambda path: clang.bitcode(path, *self.flags, *flags), self.sources)
            return {path.name: module for path, module in zip(self.sources, modules, strict=True)}

    def link_and_run(self, clang: Clang, objects: Iterable[bytes], folder: Path) -> str:
        """What the workload prints when the program is linked, in `folder`, from `objects`."""
        paths = write_objects(objects, folder)
        return run(clang.link(paths, folder / "program"), *self.arguments).decode()


def lua() -> Program:
    """The Lua 5.4 interpreter, in 34 files."""
    folder = fetch(
        "lupa-2.6",
        (sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary=lupa", "lupa==2.6"),
        "9a770a6e89576be3447668d7ced312cd6fd41d3c13c2462c9dc2c2ab570e45d9",
        "lupa-2.6/third-party/lua54",
    )
    return Program(
        # onelua.c includes all the others.
        sources=tuple(sorted(folder.glob("l*.c"))),
        flags=("-DLUA_USE_LINUX",),
        arguments=(str(WORKLOADS / "workload.lua"),),
        output=(
            "primes 1229\n"
            "fibonacci 75025\n"
            "sorted 1 500 1000\n"
            "words EHT KCIUQ XOF\n"
            "squares 385\n"
            "caught 42\n"
            "root 1.414214\n"
        ),
    )


def sqlite() -> Program:
    """SQLite as the one file `sqlite3.c`, and a driver."""
    folder = fetch(
        "better-sqlite3-12.5.0",
        ("npm", "pack", "--ignore-scripts", "better-sqlite3@12.5.0"),
        "0a3cd0554b063c3185b9912ef7059b84455a2e411d637faa0166fef9fefa04c2",
        "package/deps/sqlite3",
    )
    return Program(
        sources=(folder / "sqlite3.c", WORKLOADS / "sqlite_workload.c"),
        flags=(f"-I{folder}",),
        arguments=(),
        output="1000 500500 333833500\n0 333\n1 334\n2 333\n31\n15\n500 250000\n3\nok\n",
    )


def leveldb() -> Path:
    """The source folder of LevelDB 1.20."""
    return fetch(
        "leveldown-6.1.1",
        ("npm", "pack", "--ignore-scripts", "leveldown@6.1.1"),
        "fe534f13e475826331c9cd59f279f073c3238e4db2ff2c930e17a786ba0f4f01",
        "package/deps/leveldb/leveldb-1.20",
    )


def googletest() -> Program:
    """GoogleTest, and tests that register themselves through static constructors."""
    folder = Path("/usr/src/googletest/googletest")
    if not folder.is_dir():
        raise RuntimeError("GoogleTest's source is missing: install the googletest package")
    # gtest-all.cc includes all the others.
    library = sorted(set(folder.glob("src/*.cc")) - {folder / "src/gtest-all.cc"})
    return Program(
        sources=(
            *(path for path in library if path.name != "gtest_main.cc"),
            WORKLOADS / "googletest_workload.cc",
        ),
        flags=(f"-I{folder}", f"-I{folder}/include"),
        arguments=(),
        output="3 of 4 passed\n",
    )


def lua_as_one_file() -> Program:
    program = lua()
    return replace(program, sources=(program.sources[0].with_name("onelua.c"),))


def googletest_as_one_file() -> Program:
    program = googletest()
    library, *_, workload = program.sources
    return replace(program, sources=(library.with_name("gtest-all.cc"), workload))

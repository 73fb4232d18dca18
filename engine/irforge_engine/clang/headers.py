"""The headers that a source may include: clang's own, and the C and C++ libraries'.

They share their folders with every other library's. Leaving those out keeps them from a caller,
and lets workers with different packages have the same identity.
"""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from irforge_passes.bridge.build import Llvm

from .libraries import NEWLIB, USR, WASI, WASI_CXX

_FOLDERS = "arpa asm asm-generic bits c++ gnu linux net netinet sys"
_ISO_C = """
    assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign
    stdarg stdbit stdbool stddef stdint stdio stdlib stdnoreturn string tgmath threads time uchar
    wchar wctype
"""
_POSIX = """
    aio cpio dirent dlfcn fcntl fmtmsg fnmatch ftw glob grp iconv langinfo libgen libintl monetary
    mqueue netdb nl_types poll pthread pwd regex sched search semaphore spawn strings syslog tar
    termios ucontext ulimit unistd utime utmpx wordexp
"""
_GNU = """
    alloca byteswap elf endian err error execinfo features features-time64 fpu_control getopt
    ieee754 ifaddrs link malloc memory paths rpc/netdb stdc-predef stdio_ext syscall sysexits
"""
_NAMES = (*_FOLDERS.split(), *(f"{name}.h" for name in f"{_ISO_C} {_POSIX} {_GNU}".split()))
_OF_ANOTHER_TARGET = re.compile(rf"{USR}/[^/]+-linux-[^/]+/include|{NEWLIB}|{WASI}")

GCC_FOLDERS = (USR / "lib/gcc", USR / "lib/gcc-cross", USR / "lib64/gcc")
"""clang's driver takes the C++ library of the newest GCC in these."""


def find(llvm: Llvm) -> list[Path]:
    """Files and whole folders, those of installed cross toolchains included."""
    own = llvm.bin_dir.parent.glob(f"lib*/clang/{llvm.major}/include")
    roots = [USR / "include", *USR.glob("include/*-linux-*"), *USR.glob("*-linux-*/include")]
    named = (f"{root}/{name}" for root in roots for name in _NAMES)
    # newlib's <stdatomic.h> does not compile by itself, and clang has a whole one.
    newlib = (path for path in NEWLIB.glob("*") if path.name != "stdatomic.h")
    wasi = (str(WASI), str(WASI_CXX))  # The second is a link, which is followed only if named.
    return sorted([*own, *newlib, *map(Path, filter(os.path.exists, (*named, *wasi)))])


def for_search(paths: Iterable[Path], folders: Iterable[str]) -> tuple[Path, ...]:
    """Without other targets' libraries, unless clang searches them. Each path costs a job time."""

    def library(path: str | Path) -> str | None:
        return found[0] if (found := _OF_ANOTHER_TARGET.match(os.path.normpath(path))) else None

    searched = {None, *map(library, folders)}
    return tuple(path for path in paths if library(path) in searched)


def gcc_installations() -> list[str]:
    """Those that the driver can choose, whether or not their C++ library is there."""
    marks = ("*/*/crtbegin.o", "*/*/*/crtbegin.o")
    return sorted(str(found) for at in GCC_FOLDERS for mark in marks for found in at.glob(mark))


def files(paths: Iterable[str | Path]) -> Iterator[str]:
    """The readable files at or under them, in a fixed order. Strings, for there are thousands."""
    for path in map(str, paths):
        if os.path.isdir(path):  # noqa: PTH112
            for folder, _, names in sorted(os.walk(path)):
                yield from filter(_readable, (f"{folder}/{name}" for name in sorted(names)))
        elif _readable(path):
            yield path


def _readable(path: str) -> bool:
    return os.access(path, os.R_OK)

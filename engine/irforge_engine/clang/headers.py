"""The headers that a source may include: clang's own, and the C and C++ libraries'.

They share their folders with every other library's. Leaving those out keeps them from a caller,
and lets workers with different packages have the same identity.
"""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from irforge_passes.bridge.build import Llvm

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
_USR = Path("/usr")

GCC_FOLDERS = (_USR / "lib/gcc", _USR / "lib/gcc-cross", _USR / "lib64/gcc")
"""clang's driver takes the C++ library of the newest GCC in these."""


def find(llvm: Llvm) -> list[Path]:
    """Files and whole folders, those of installed cross toolchains included."""
    own = llvm.bin_dir.parent.glob(f"lib*/clang/{llvm.major}/include")
    roots = [_USR / "include", *_USR.glob("include/*-linux-*"), *_USR.glob("*-linux-*/include")]
    named = (f"{root}/{name}" for root in roots for name in _NAMES)
    return sorted([*own, *map(Path, filter(os.path.exists, named))])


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

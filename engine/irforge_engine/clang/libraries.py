"""The C and C++ libraries of each target: where Debian puts their headers, and in which package."""

import re
from pathlib import Path
from typing import NamedTuple

USR = Path("/usr")
NEWLIB, WASI = USR / "include/newlib", USR / "include/wasm32-wasi"
WASI_CXX = WASI / "c++/v1"

_BARE_ARM = r"(arm|thumb)(?!64)[\w.]*-(\w+-)?none-eabi"
_WASI = r"wasm32-(\w+-)?wasi"
_GLIBC = {
    r"(x86_64|amd64)-(\w+-)?linux(-gnu)?$": ("x86_64-linux-gnu", "amd64"),
    r"(aarch64|arm64)-(\w+-)?linux(-gnu)?$": ("aarch64-linux-gnu", "arm64"),
    r"riscv64-(\w+-)?linux(-gnu)?$": ("riscv64-linux-gnu", "riscv64"),
    r"i[3-6]86-(\w+-)?linux(-gnu)?$": ("i686-linux-gnu", "i386"),
    r"(arm|thumb)(v\w+)?-(\w+-)?linux-gnueabihf$": ("arm-linux-gnueabihf", "armhf"),
    r"(arm|thumb)(v\w+)?-(\w+-)?linux-gnueabi$": ("arm-linux-gnueabi", "armel"),
    r"(powerpc|ppc)64le-(\w+-)?linux(-gnu)?$": ("powerpc64le-linux-gnu", "ppc64el"),
    r"s390x-(\w+-)?linux(-gnu)?$": ("s390x-linux-gnu", "s390x"),
}
_OLDEST_GCC = 12

PROMISED = (
    *("x86_64-linux-gnu", "aarch64-linux-gnu", "riscv64-linux-gnu", "i686-linux-gnu"),
    *("armv7-linux-gnueabihf", "thumbv7em-none-eabi", "wasm32-wasip1"),
)
"""Set-up and the image install the libraries of these."""


class Library(NamedTuple):
    missing: list[str]
    """The packages that it still needs."""
    folders: tuple[list[Path], Path] | None = None
    """Those of C++ and that of C, where clang's driver does not find them by itself."""


def of(triple: str, llvm_major: int) -> Library | None:
    """None for a target of which Debian has none."""
    if re.match(_BARE_ARM, triple):
        cxx = _newlib_cxx(triple)
        needs = {
            "libnewlib-dev": (NEWLIB / "stdio.h").exists(),
            "libstdc++-arm-none-eabi-dev": bool(cxx),
        }
        return Library(_missing(needs), (cxx, NEWLIB))
    if re.match(_WASI, triple):
        needs = {
            "wasi-libc": (WASI / "stdio.h").exists(),
            f"libc++-{llvm_major}-dev-wasm32": WASI_CXX.exists(),
        }
        return Library(_missing(needs), ([WASI_CXX], WASI))
    for pattern, (gnu_name, debian_name) in _GLIBC.items():
        if re.match(pattern, triple):
            places = (f"{gnu_name}/include/c++", f"include/{gnu_name}/c++")
            found = any((USR / place).exists() for place in places)
            gcc = max(map(int, _versions(USR / "include/c++", r"\d+")), default=_OLDEST_GCC)
            return Library(_missing({f"libstdc++-{gcc}-dev-{debian_name}-cross": found}))
    return None


def advice(triple: str, library: Library | None, hosted: bool) -> str:
    """For a source that includes a file that is not there."""
    if library and library.missing:
        return (
            f"The worker lacks the standard headers for {triple}. "
            f"On Debian: sudo apt-get install {' '.join(library.missing)}"
        )
    if hosted:
        return "A source can include only clang's own headers and those of the C and C++ libraries."
    instead = " The target wasm32-wasip1 has one." if triple.startswith("wasm") else ""
    return (
        "A source can include only clang's own headers, such as <stdint.h>: "
        f"the worker has no C library for this target.{instead}"
    )


def _missing(installed: dict[str, bool]) -> list[str]:
    return [package for package, found in installed.items() if not found]


def _versions(folder: Path, pattern: str) -> list[str]:
    return sorted(each.name for each in folder.glob("*") if re.fullmatch(pattern, each.name))


def _newlib_cxx(triple: str) -> list[Path]:
    if not (versions := _versions(NEWLIB / "c++", r"[\d.]+")):
        return []
    common = NEWLIB / "c++" / versions[-1]
    # GCC's many variants differ in one thing: from ARMv7 on, reference counts are atomic.
    variant = "thumb/v7/nofp" if re.match(r"(arm|thumb)(eb)?v[7-9]", triple) else ""
    return [common, common / "arm-none-eabi" / variant, common / "backward"]

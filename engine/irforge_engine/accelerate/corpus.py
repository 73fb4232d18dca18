"""The code that the faster build is trained on, and the other code that it is checked on.

It comes from Debian's packages. Lua, SQLite, GoogleTest and LevelDB are in neither set, so that
the benchmarks measure unseen code.
"""

import sysconfig
from pathlib import Path
from typing import Literal, NamedTuple

from irforge_passes.bridge.build import Llvm

_OURS = Path(__file__).with_name("samples")
_STB = Path("/usr/include/stb")
_DUKTAPE = Path("/usr/share/duktape/duktape.c")
_DOCTEST = Path("/usr/include/doctest/doctest.h")

PACKAGES = {
    "libstb-dev": _STB,
    "duktape-dev": _DUKTAPE,
    "doctest-dev": _DOCTEST,
    "nlohmann-json3-dev": Path("/usr/include/nlohmann/json.hpp"),
}
_OTHER_TARGETS = ("aarch64-linux-gnu", "riscv64-linux-gnu", "thumbv7em-none-eabi", "wasm32")
_WITHOUT_LIBC = (
    "-ffreestanding",
    *(f"-DSTBTT_{name}=__builtin_{name}" for name in ("sqrt", "pow", "fmod", "cos", "acos")),
    *(f"-DSTBTT_{name}=__builtin_{name}" for name in ("fabs", "strlen", "memcpy", "memset")),
    *("-DSTBTT_ifloor=(int)__builtin_floor", "-DSTBTT_iceil=(int)__builtin_ceil"),
    *("-DSTBTT_malloc(n,u)=__builtin_malloc(n)", "-DSTBTT_free(p,u)=__builtin_free(p)"),
    *("-DSTBTT_assert(x)=", "-include", "stddef.h"),
)


class Source(NamedTuple):
    path: Path
    flags: tuple[str, ...]


class Sample(NamedTuple):
    source: Source
    flags: str
    by_way_of: Literal["bitcode", "text", None] = None
    """If set, the front end writes this form of IR, and a second compile reads it."""
    has_errors: bool = False

    def __str__(self) -> str:
        return f"{self.source.path.name} {self.flags}"


def _stb(name: str, *flags: str) -> Source:
    define = f"-DSTB_{name.upper()}_IMPLEMENTATION"
    return Source(_STB / f"stb_{name}.h", ("-xc", define, *flags))


def training() -> list[Sample]:
    """The longest first."""
    duktape, vorbis = Source(_DUKTAPE, ()), Source(_STB / "stb_vorbis.h", ("-xc",))
    doctest = Source(_DOCTEST, ("-xc++", "-DDOCTEST_CONFIG_IMPLEMENT_WITH_MAIN"))
    modern = Source(_OURS / "training.cpp", ())
    python = Source(Path(sysconfig.get_path("include"), "Python.h"), ("-xc",))
    fonts = _stb("truetype", *_WITHOUT_LIBC)
    return [
        Sample(duktape, "-O2 -fPIC", "bitcode"),
        Sample(modern, "-O2 -g -std=c++20"),
        Sample(doctest, "-O2", "bitcode"),
        Sample(_stb("image"), "-O2 -g -Wall -Wextra"),
        Sample(modern, "-O0 -g -Wall -Wextra"),
        Sample(vorbis, "-O3 -march=x86-64-v3 -ffunction-sections -Rpass=.* -Rpass-missed=.*"),
        Sample(doctest, "-O2 -flto=thin -std=c++17"),
        Sample(_stb("image_write"), "-Oz -S", "text"),
        Sample(duktape, "-O0 -g"),
        *(Sample(fonts, f"-O2 -g --target={triple}") for triple in _OTHER_TARGETS),
        Sample(python, "-O2 -Wall -pedantic"),
    ]


def check(llvm: Llvm) -> list[Sample]:
    unseen = Source(_OURS / "check.cpp", ("-std=c++20", f"-I{llvm.include_dir}"))
    printing, resizing = _stb("sprintf", "-ffreestanding"), _stb("image_resize")
    targets = (*_OTHER_TARGETS, "x86_64-pc-windows-msvc", "arm64-apple-macosx", "i686-linux-gnu")
    return [
        Sample(unseen, "-O2 -g"),
        Sample(unseen, "-O0 -g -fsanitize=address,undefined"),
        Sample(unseen, "-fno-exceptions -Dcount=7 -ferror-limit=0", has_errors=True),
        Sample(resizing, "-O3 -march=x86-64-v4 -ffast-math -Rpass-analysis=vectorize"),
        Sample(resizing, "-O2 -g -flto=thin"),
        Sample(_stb("ds"), "-Os -Weverything -fprofile-instr-generate -fcoverage-mapping"),
        Sample(_stb("dxt", "-include", "string.h"), "-O2 -g", "bitcode"),
        Sample(_stb("c_lexer"), "-O1 -S", "text"),
        Sample(_stb("hexwave"), "-O2 -fstack-protector-strong -fPIC"),
        *(Sample(printing, f"-O2 -g --target={triple}") for triple in targets),
        Sample(printing, "-O2 -S --target=nvptx64-nvidia-cuda -march=sm_80"),
    ]

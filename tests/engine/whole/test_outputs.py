"""The outputs are those of clang on the real disk, or the result says that they may not be."""

import os
import struct
import subprocess
from pathlib import Path

import pytest

from irforge.errors import IrforgeError
from irforge_launcher.cc1.steps import must_be_local
from tests.support.whole import CLANG, as_clang, plan

from .support import observe, write

ONCE = "#pragma once\nint NAME(__COUNTER__);\n"
NAMES = "#define JOIN(n) v##n\n#define NAME(n) JOIN(n)\n"


def includes(*names):
    return NAMES + "".join(f'#include "{name}"\n' for name in names) + "char *file = __FILE__;\n"


def header_map(name, folder, file):
    strings = f"\0{name}\0{folder}\0{file}\0".encode()
    bucket = struct.pack("3I", 1, len(name) + 2, len(name) + len(folder) + 3)
    return struct.pack("4sHH4I", b"pamh", 1, 0, 36, 1, 1, 64) + bucket + strings


def test_paths_lead_where_they_do_on_the_disk(whole, tmp_path):
    names = ["link/../x.h", "deep/x.h", "twin.h", "hard.h", "alias.h", "y.h", "z.h", "mapped.h"]
    files = {
        "a.c": includes(*names) + '#if __has_include("twin.h/")\n#warning slash\n#endif\n',
        **dict.fromkeys(["x.h", "deep/x.h", "twin.h", "second/y.h", "deep/er/z.h", "m.h"], ONCE),
        "first/y.h/a-folder-has-the-name": "",
        "link": Path("deep/er"),
        "alias.h": tmp_path / "twin.h",
    }
    write(tmp_path, files)
    os.link(tmp_path / "twin.h", tmp_path / "hard.h")
    (tmp_path / "a.hmap").write_bytes(header_map("mapped.h", f"{tmp_path}/", "m.h"))
    search = ["-Ia.hmap", "-Ifirst/", "-Itwin.h", "-I./second//", "-Ilink/", "-Ideep/er"]
    arguments = [*search, "-g", "-MD", "-H", "-Weverything", "-c", "a.c"]
    observed = observe(whole, arguments, tmp_path)
    assert (observed.exit_status, observed.local) == (0, None)
    assert observed.outputs == as_clang(arguments, tmp_path)


def test_real_paths_in_messages_put_links_and_the_folder_in_the_log(whole, tmp_path):
    write(tmp_path, {"a.c": includes("link/a.h"), "real/a.h": "#warning w\n", "link": Path("real")})
    arguments = ["-fdiagnostics-absolute-paths", "-c", "a.c"]
    observed = observe(whole, arguments, tmp_path)
    assert observed.outputs == as_clang(arguments, tmp_path)
    assert observed.log.links[f"{tmp_path}/link"] == "real"
    assert observed.log.directory == str(tmp_path)


def test_an_overlay_is_followed(whole, tmp_path):
    entry = f"{{name: '/nowhere/a.h', type: file, external-contents: '{tmp_path}/b.h'}}"
    overlay = f"{{version: 0, roots: [{entry}]}}"
    write(tmp_path, {"a.c": includes("/nowhere/a.h"), "b.h": ONCE, "overlay": overlay})
    arguments = ["-ivfsoverlay", "overlay", "-g", "-MD", "-c", "a.c"]
    observed = observe(whole, arguments, tmp_path)
    assert (observed.exit_status, observed.outputs) == (0, as_clang(arguments, tmp_path))


def test_a_precompiled_header_puts_times_in_the_log(whole, tmp_path):
    write(tmp_path, {"a.c": "int a = A;\n", "a.h": "#define A 1\n"})
    subprocess.run([CLANG, "a.h", "-o", "a.pch"], cwd=tmp_path, check=True)
    arguments = ["-include-pch", "a.pch", "-g", "-MD", "-c", "a.c"]
    observed = observe(whole, arguments, tmp_path, times=True)
    assert (observed.exit_status, observed.outputs) == (0, as_clang(arguments, tmp_path))
    assert observed.log.times[f"{tmp_path}/a.h"] == int((tmp_path / "a.h").stat().st_mtime)
    os.utime(tmp_path / "a.h", (5, 5))
    assert observe(whole, arguments, tmp_path, times=True).exit_status == 1


@pytest.mark.parametrize("line", ['#pragma GCC dependency "b.h"', '#include "B.h"'])
def test_a_warning_that_the_log_cannot_vouch_for_means_a_local_compile(whole, tmp_path, line):
    write(tmp_path, {"a.c": line + "\n", "b.h": "", "B.h": Path("b.h")})
    os.utime(tmp_path / "a.c", (5, 5))
    assert b"warning" in as_clang(["-c", "a.c"], tmp_path)["stderr"]
    assert observe(whole, ["-c", "a.c"], tmp_path).local


def test_recursion_that_needs_another_thread_gives_no_other_object(whole, tmp_path):
    source = "template <int N> struct S { enum { v = S<N - 1>::v + 1 }; };\n"
    write(
        tmp_path, {"a.cc": source + "template <> struct S<0> { enum { v }; };\nint a = S<4000>::v;"}
    )
    arguments = ["-ftemplate-depth=5000", "-c", "a.cc"]
    try:
        observed = observe(whole, arguments, tmp_path)
    except IrforgeError as error:
        assert error.code == "llvm_crash"
    else:
        assert observed.exit_status or observed.outputs == as_clang(arguments, tmp_path)


@pytest.mark.parametrize(
    "flags",
    [
        "-g -gcodeview --target=x86_64-windows-gnu",
        "-Xclang -fembed-bitcode=all",
        "-fembed-bitcode=marker",
        "-o -",
        "-MD -MF -",
        "-mllvm -load=a.so",
        "-x c++-module -std=c++20 --precompile",
    ],
)
def test_what_would_show_the_farm_stays_local(tmp_path, flags):
    write(tmp_path, {"a.c": ""})
    assert must_be_local(plan([*flags.split(), "-c", "a.c"], tmp_path))


def test_the_checkpoint_is_in_no_list_of_passes(whole, tmp_path):
    write(tmp_path, {"a.c": "int a;\n"})
    arguments = ["-Xclang", "-fdebug-pass-manager", "-c", "a.c"]
    assert observe(whole, arguments, tmp_path).outputs == as_clang(arguments, tmp_path)


@pytest.mark.parametrize(("real", "differs"), [("NAME.h", True), ("other.h", False)])
def test_clang_learns_each_headers_real_name(whole, tmp_path, real, differs):
    source = '#include "a_longer_name_before_it.h"\n#include "name.h"\n'
    write(tmp_path, {"a.c": source, "a_longer_name_before_it.h": "", real: "int a;"})
    write(tmp_path, {"name.h": Path(real)})
    said = as_clang(["-c", "a.c"], tmp_path)["stderr"]
    observed = observe(whole, ["-c", "a.c"], tmp_path)
    assert observed.outputs["stderr"] == said
    assert (b"non-portable path" in said) == bool(observed.local) == differs

"""The warm path, with real clang: it hits when it should, and never gives an old result."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from irforge_launcher import warm
from irforge_launcher.warm import facts, store
from tests.support.launcher import LAUNCHER

CLANG = shutil.which("clang-22")
USES_VALUE = "int value(void) { return VALUE; }\n"
INCLUDES_VALUE = '#include "value.h"\n' + USES_VALUE


@pytest.fixture(autouse=True)
def tree(tmp_path, monkeypatch):
    (tmp_path / "tree").mkdir()
    monkeypatch.chdir(tmp_path / "tree")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "tree"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def define(name, value):
    write(name, f"#define VALUE {value}\n")


def settle():
    time.sleep(1.2 * facts.KERNEL_TICKS / facts.SECOND)


def command(flags, source="main.c"):
    return [*flags, "-S", "-emit-llvm", source, "-o", "main.ll"]


def lookup(*flags, source="main.c", compiler=CLANG):
    return warm.Probe(compiler, command(flags, source)).lookup()


def build(*flags, source="main.c", compiler=CLANG, before=settle, during=None):
    """Compile and record as the launcher does. `during` runs once clang has read its files."""
    before()
    probe = warm.Probe(compiler, command(flags, source))
    done = subprocess.run(
        [compiler, *command(flags, source), *probe.front_end_arguments], capture_output=True
    )
    assert done.returncode == 0, done.stderr
    entry = {"output": Path("main.ll").read_bytes(), "stderr": done.stderr}
    if during:
        during()
    probe.record(entry)
    probe.close()
    return entry


def assert_noticed(change, *flags, **options):
    """The compile hits, misses after a change that alters its output, then hits again."""
    old = build(*flags, **options)
    assert lookup(*flags, **options) == old
    change()
    assert lookup(*flags, **options) is None
    new = build(*flags, **options)
    assert new != old
    assert lookup(*flags, **options) == new


def asks(condition, preamble=""):
    choice = f"#if {condition}\n#define VALUE 1\n#else\n#define VALUE 2\n#endif\n"
    write("main.c", preamble + choice + USES_VALUE)


def test_hits_after_a_fresh_checkout(tree):
    def check_out():
        write("src/main.c", "#include <stdio.h>\n" + INCLUDES_VALUE)
        define("include/value.h", 1)

    check_out()
    entry = build("-g", "-Iinclude", source="src/main.c")
    shutil.rmtree("src")
    shutil.rmtree("include")
    check_out()
    assert lookup("-g", "-Iinclude", source="src/main.c") == entry


@pytest.mark.parametrize("compiler", ["clang++-22", "clang++-19"])
def test_hits_with_the_standard_library(compiler):
    write("main.cc", "#include <chrono>\n#include <memory>\n#include <unistd.h>\nint x;\n")
    options = {"source": "main.cc", "compiler": shutil.which(compiler)}
    entry = build("-I.", **options)
    write("main.o", "a neighbour that nobody includes")
    assert lookup("-I.", **options) == entry


def test_hits_though_the_build_writes_beside_the_headers(tree):
    asks('__has_include("absent.h")', f'#include "{tree}/empty.h"\n')
    write("empty.h", "")
    entry = build(during=lambda: write("other.o", ""))
    assert lookup() == entry


def test_hits_on_both_sides_of_a_switch():
    write("main.c", INCLUDES_VALUE)
    entries = {}
    for value in (1, 2):
        define("value.h", value)
        entries[value] = build()
    for value in (1, 2, 1):
        define("value.h", value)
        assert lookup() == entries[value]


@pytest.mark.parametrize(("flag", "hits"), [("-O1", True), ("-MD", True), ("-g", False)])
def test_a_new_build_folder_matters_only_to_debug_information(tree, monkeypatch, flag, hits):
    write("main.c", INCLUDES_VALUE)
    define("value.h", 1)
    for name in ("one", "two"):
        (tree / name).mkdir()
    monkeypatch.chdir(tree / "one")
    entry = build(flag, source=str(tree / "main.c"))
    monkeypatch.chdir(tree / "two")
    assert lookup(flag, source=str(tree / "main.c")) == (entry if hits else None)
    assert (build(flag, source=str(tree / "main.c")) == entry) == hits


@pytest.mark.parametrize("flags", [["-MD"], ["-MMD", "-MP", "-MF", "main.d"], ["-Wp,-MMD,main.d"]])
def test_dependency_file_and_warnings_are_the_compilers_own(flags):
    write("main.c", "#include <stdio.h>\n#warning careful\n" + INCLUDES_VALUE)
    define("value.h", 1)
    plain = subprocess.run([CLANG, *command(flags)], capture_output=True, check=True)
    expected = Path("main.d").read_bytes()
    entry = build(*flags)
    assert (Path("main.d").read_bytes(), entry["stderr"]) == (expected, plain.stderr)
    assert lookup(*flags) == entry


@pytest.mark.parametrize(
    ("text", "header", "flags"),
    [
        (INCLUDES_VALUE, "value.h", []),
        (INCLUDES_VALUE, "system/value.h", ["-isystem", "system", "-MMD"]),
        (INCLUDES_VALUE, 'odd {é} "$#/value.h', ['-Iodd {é} "$#']),
        (INCLUDES_VALUE, "root/usr/include/value.h", ["--sysroot=root"]),
        (USES_VALUE, "value.h", ["-include", "value.h"]),
        (USES_VALUE, "inc/value.h", ["-Iinc", "-imacros", "value.h"]),
        ('char a[] = {\n#embed "data"\n};\n', "data", ["-std=c23"]),
        ("char a[] = {\n#embed <data>\n};\n", "d/data", ["-std=c23", "--embed-dir=d"]),
    ],
)
def test_an_edit_that_keeps_size_and_mtime(text, header, flags):
    write("main.c", text)
    define(header, 1)
    was = Path(header).stat()

    def edit():
        define(header, 2)
        os.utime(header, ns=(was.st_atime_ns, was.st_mtime_ns))

    assert_noticed(edit, *flags)


def test_source_flags_and_environment_are_in_the_key(monkeypatch):
    write("main.c", INCLUDES_VALUE)
    define("one/value.h", 1)
    define("two/value.h", 2)
    monkeypatch.setenv("CPATH", "one")
    assert_noticed(lambda: monkeypatch.setenv("CPATH", "two"))
    assert lookup("-O2") is None
    assert_noticed(lambda: write("main.c", "int other;\n"))


@pytest.mark.parametrize(
    ("directive", "shadow"),
    [
        ('#include "sub/value.h"', "first/sub/value.h"),
        ('#include "sub/value.h"', "missing/sub/value.h"),
        ('#include "sub/value.h"', "sub/value.h"),
        ("#include <outer.h>", "first/sub/value.h"),
        ("#include <deep/outer.h>", "last/deep/sub/value.h"),
        ("#include <next.h>", "missing/next.h"),
        ("%: /* c */ inc\\\nlude /* c */ <sub/value.h>", "first/sub/value.h"),
        ("#define S(x) #x\n#include S(sub/value.h)", "first/sub/value.h"),
        ("#define S(x) #x\n#include S(sub/value.h)", "sub/value.h"),
        ('#include "last/sub/value.h"\n#undef VALUE\n#include <sub/value.h>', "first/sub/value.h"),
    ],
)
def test_a_header_that_newly_shadows_another(directive, shadow):
    write("main.c", f"{directive}\n{USES_VALUE}")
    write("first/next.h", "#include_next <next.h>\n")
    write("last/outer.h", "#include <sub/value.h>\n")
    write("last/deep/outer.h", '#include "sub/value.h"\n')
    define("last/next.h", 1)
    define("last/sub/value.h", 1)
    assert_noticed(lambda: define(shadow, 2), "-Ifirst", "-Imissing", "-Ilast")


def test_a_broken_link_that_mends():
    write("main.c", INCLUDES_VALUE)
    define("last/value.h", 1)
    Path("first").mkdir()
    Path("first/value.h").symlink_to("../elsewhere/value.h")
    assert_noticed(lambda: define("elsewhere/value.h", 2), "-Ifirst", "-Ilast")


def test_a_link_that_becomes_a_copy():
    write("main.c", 'int a[] = {\n#include "one.h"\n#include "two.h"\n};\n')
    write("one.h", "#pragma once\n1,\n")
    Path("two.h").symlink_to("one.h")

    def copy():
        Path("two.h").unlink()
        shutil.copy("one.h", "two.h")

    assert_noticed(copy)


@pytest.mark.parametrize(
    ("condition", "preamble", "header"),
    [
        ('__has_include("new.h")', "", "new.h"),
        ("defined(__has_include) && __has_include(<a/new.h>)", "", "inc/a/new.h"),
        ("MY_HAS_INCLUDE(<new.h>)", "#define MY_HAS_INCLUDE(x) __has_include(x)\n", "inc/new.h"),
        ('__has_embed("new.bin")', "", "new.bin"),
        ("__has_include(<new.h>)", "#define new 1\n", "inc/new.h"),
        (
            'J(J(__h, as_i), nclude)("new.h")',
            "#define K(a, b) a##b\n#define J(a, b) K(a, b)\n",
            "new.h",
        ),
    ],
)
def test_a_file_that_was_asked_about_comes_and_goes(condition, preamble, header):
    asks(condition, preamble)
    without = build("-Iinc")
    assert_noticed(lambda: write(header, "x"), "-Iinc")
    Path(header).unlink()
    assert lookup("-Iinc") in (None, without)


@pytest.mark.parametrize(
    ("condition", "preamble"),
    [
        ("__has_include(NAME)", '#define NAME "new.h"\n'),
        ('HAS("new.h")', "#define HAS(x) __has_include(x)\n"),
        ("HAS(new)", "#define HAS(x) __has_include(<x.h>)\n"),
        ("HAS", "#define NAME new\n#define HAS __has_include(<NAME.h>)\n"),
        ("MY_HAS_INCLUDE(<N.h>)", "#define N new\n#define MY_HAS_INCLUDE(x) __has_include(x)\n"),
        ("SAME(__has_include(<linux/new.h>))", "#define SAME(x) x\n"),
        ("HAS(include)(N)", '#define N "new.h"\n#define HAS(x) __has_##x\n'),
        ("J(__has_inc, lude)(N)", '#define N "new.h"\n#define J(a, b) a##b\n'),
        ("'/' /* // */ && __has_include(N)", '#define N "new.h"\n'),
    ],
)
def test_a_question_that_cannot_be_read_is_not_recorded(condition, preamble):
    asks(condition, preamble)
    build()
    assert lookup() is None


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("char *s = __TIME__;", []),
        ("char *s = __DATE__;", []),
        ("char *s = __TIMESTAMP__;", []),
        ("char *s = __TI\\\nME__;", []),
        ("char *s = NOW;", ["-DNOW=__TIME__"]),
        ("#define J(a, b) a##b\nchar *s = J(__TI, ME__);", []),
        ("#define J(a, b) a##b\nchar *s = J(__, DATE__);", []),
        ("#define U(a) __##a##__\nchar *s = U(TIME);", []),
        ("#define J(a, b, c) a##b##c\nchar *s = J(__, TIME, __);", []),
        ("#define J(a, b, c, d) a##b##c##d\nint i = J(__D, A, T, E__)[0];", ["-w"]),
        (
            "#define S(x) #x\n#define J(a, b, c) X(a##b##c)\n#define X(x) S(x)\n"
            "char *s = J(__T, IMESTAM, P__);",
            [],
        ),
        ('char *a = "/*", *s = __TIME__, *b = "*/";', []),
        ("char q = '\"', *s = __TIME__, r = '\"';", []),
        ("long n = 1'000 + *__TIME__ + 1'000;", ["-std=c23"]),
        ('char *a = R"(")", *s = __TIME__, *b = "";', []),
        ("#warning /* a\n// */\n#warning don't\nchar *s = __TIME__; /* it's */", []),
        ('asm(".incbin \\"main.c\\"");', []),
    ],
)
def test_the_clock_and_the_assemblers_files_are_not_recorded(text, flags):
    write("main.c", "#include <now.h>\n")
    write("system/now.h", text + "\n")
    build("-isystem", "system", *flags)
    assert lookup("-isystem", "system", *flags) is None


def test_a_clock_that_is_named_but_not_read():
    write("main.c", "#if 0\nchar *s = __TIME__;\n#endif\nint x; /* __DATE__ */\n")
    entry = build()
    assert lookup() == entry


def swap_folders():
    Path("last").rename("old")
    Path("spare").rename("last")


@pytest.mark.parametrize(
    "change",
    [
        lambda: define("last/value.h", 2),
        lambda: define("first/value.h", 2),
        lambda: Path("spare/value.h").replace("last/value.h"),
        lambda: write("main.c", "int other;\n"),
        lambda: Path("asked.h").unlink(),
        swap_folders,
    ],
)
def test_a_change_during_the_compile(change):
    write("main.c", '#if __has_include("asked.h")\nint asked;\n#endif\n' + INCLUDES_VALUE)
    write("asked.h", "")
    write("first/other.h", "")
    define("last/value.h", 1)
    define("spare/value.h", 2)
    build("-Ifirst", "-Ilast", during=lambda: (change(), settle()))
    assert lookup("-Ifirst", "-Ilast") is None


def test_an_edit_within_the_clocks_resolution(monkeypatch):
    write("main.c", INCLUDES_VALUE)
    define("value.h", 1)
    monkeypatch.setattr(time, "time_ns", lambda: Path("value.h").stat().st_ctime_ns + 1_000_000)
    build()
    monkeypatch.setattr(time, "time_ns", lambda: int(time.time() * facts.SECOND))
    assert lookup() is None


def test_precompiled_headers_and_modules_are_not_recorded():
    write("main.c", USES_VALUE)
    define("value.h", 1)
    entry = build("-include", "value.h")
    assert lookup("-include", "value.h") == entry
    subprocess.run([CLANG, "-xc-header", "value.h", "-o", "value.h.pch"], check=True)
    modules = ["-DVALUE=1", "-fmodules", "-fmodules-cache-path=modules"]
    for flags in (["-include", "value.h"], ["-include-pch", "value.h.pch"], modules):
        build(*flags)
        assert lookup(*flags) is None


def test_a_file_named_by_a_flag():
    write("main.c", "struct __attribute__((randomize_layout)) { char a, b, c, d, e, f; } s;\n")
    write("seed", "one\n")
    flag = "-frandomize-layout-seed-file=seed"
    entry = build(flag)
    assert lookup(flag) == entry
    write("seed", "two\n")
    assert lookup(flag) is None


def test_a_replaced_compiler_and_its_configuration(tree):
    write("main.c", "#ifndef VALUE\n#define VALUE 0\n#endif\n" + USES_VALUE)
    compiler = tree.parent / "llvm/bin/clang"
    compiler.parent.mkdir(parents=True)
    shutil.copy(CLANG, compiler)
    options = {"compiler": str(compiler)}
    assert_noticed(lambda: write(compiler.parent / "clang.cfg", "-DVALUE=1\n"), **options)
    assert_noticed(lambda: write(compiler.parent / "clang.cfg", "-DVALUE=2\n"), **options)
    assert_noticed(lambda: shutil.copy(shutil.which("clang-19"), compiler), **options)


def test_a_script_in_the_compilers_place_is_not_recorded(tree):
    write("main.c", "int x;\n")
    write("cc", f'#!/bin/sh\nexec {CLANG} $EXTRA "$@"\n')
    Path("cc").chmod(0o755)
    build(compiler=str(tree / "cc"))
    assert lookup(compiler=str(tree / "cc")) is None


def stored_files():
    return [path for path in Path(os.environ["XDG_CACHE_HOME"]).rglob("*") if path.is_file()]


def test_a_damaged_or_unwritable_store_only_misses(monkeypatch):
    write("main.c", "int x;\n")
    entry = build()
    for path in stored_files():
        path.write_bytes(path.read_bytes()[:-1] + b"?")
    assert lookup() is None
    assert build() == lookup() == entry
    monkeypatch.setenv("XDG_CACHE_HOME", "main.c")
    assert build() == entry
    assert lookup() is None


def test_the_store_is_bounded_and_keeps_what_is_used(monkeypatch):
    monkeypatch.setattr(store, "BUCKETS", 1)
    monkeypatch.setattr(store, "SIZE_LIMIT", 100_000)
    store.write(b"used", b"kept")
    for number in range(20):
        store.write(store.key(number), bytes(20_000))
        assert store.read(b"used") == b"kept"
        store.trim(b"used")
    assert sum(path.stat().st_size for path in stored_files()) <= 100_000


def test_readers_see_whole_values_while_others_write():
    values = [bytes([number]) * 200_000 for number in range(4)]

    def churn(value):
        for _ in range(20):
            store.write(b"shared", value)
            assert store.read(b"shared") in values

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(churn, values))


def test_a_hit_imports_almost_nothing():
    write("main.c", "int x;\n")
    build()
    script = (
        "import sys, irforge_launcher; before = set(sys.modules)\n"
        "from irforge_launcher import warm\n"
        "assert warm.Probe(sys.argv[1], sys.argv[2:]).lookup()\n"
        "print(*(name for name in set(sys.modules) - before if 'irforge' not in name))"
    )
    imported = subprocess.check_output(
        [sys.executable, "-c", script, CLANG, *command([])], text=True
    )
    assert set(imported.split()) <= {"_blake2"}


PROGRAM = '#include <stdio.h>\n#include "value.h"\n#warning careful\nint main() { return VALUE; }\n'
FLAGS = ["-O2", "-g", "-MMD", "-Ifirst", "-Ilast", "-c", "main.c", "-o", "main.o"]


@pytest.fixture
def on_farm(service, monkeypatch):
    monkeypatch.setenv("IRFORGE_URL", str(service.base_url))
    monkeypatch.setenv("IRFORGE_STRICT", "1")


def outputs_of(*launcher):
    for name in ("main.o", "main.d"):
        Path(name).unlink(missing_ok=True)
    settle()
    done = subprocess.run([*launcher, CLANG, *FLAGS], capture_output=True)
    assert done.returncode == 0, done.stderr
    return Path("main.o").read_bytes(), Path("main.d").read_bytes(), done.stderr


def counted(label):
    report = subprocess.check_output([LAUNCHER, "--stats"], text=True)
    return next(int(line.split()[-1]) for line in report.splitlines() if line.startswith(label))


def test_the_launcher_skips_the_front_end_until_a_header_changes(on_farm):
    write("main.c", PROGRAM)
    for skipped, (header, value) in enumerate(
        [("last/value.h", 1), ("last/value.h", 2), ("first/value.h", 3)]
    ):
        define(header, value)
        expected = outputs_of()
        assert outputs_of(LAUNCHER) == expected
        assert counted("front end skipped") == skipped
        assert outputs_of(LAUNCHER) == expected
        assert counted("front end skipped") == skipped + 1
    assert counted("fallbacks") == 0


def test_the_launcher_runs_the_front_end_for_a_timestamp(on_farm):
    write("main.c", "char stamp[] = __TIMESTAMP__;\n")
    for moment in (1_000_000_000, 1_500_000_000):
        os.utime("main.c", (moment, moment))
        assert outputs_of(LAUNCHER) == outputs_of()
    assert (counted("front end skipped"), counted("fallbacks")) == (0, 0)


@pytest.mark.skipif(not shutil.which("ccache"), reason="ccache is not installed")
def test_ccache_in_front_sends_only_its_misses(on_farm, monkeypatch, tmp_path):
    monkeypatch.setenv("CCACHE_DIR", str(tmp_path / "ccache"))
    monkeypatch.setenv("CCACHE_PREFIX", LAUNCHER)
    write("main.c", PROGRAM)
    define("last/value.h", 1)
    expected = outputs_of()
    assert outputs_of("ccache") == outputs_of("ccache") == expected
    assert counted("hits") + counted("remote compiles") == 1
    assert counted("fallbacks") == 0

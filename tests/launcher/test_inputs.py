"""A result is used only while all that its compile looked at is as it was."""

import os
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from irforge_launcher.disk import digests
from tests.support.launcher import LAUNCHER, Project

USES_VALUE = "int value = VALUE;\n"
INCLUDES_VALUE = f"#include <value.h>\n{USES_VALUE}"
PASTE = "#define K(a, b) a##b\n#define J(a, b) K(a, b)\n"


def write_main(project, text):
    """It is new to the farm."""
    project.write("main.c", f"{text}\n// {project.folder}\n")


def define(project, header, value):
    return project.write(header, f"#define VALUE {value}\n")


@pytest.fixture
def assert_noticed(project, cc):
    def check(change, *flags):
        command = (cc, *flags, "-c", "main.c")
        assert [project.compare(*command) for _ in range(2)] == ["remote", "hit"]
        before = project.outcome.files["main.o"]
        change()
        assert project.compare(*command) == "remote"
        assert project.outcome.files["main.o"] != before

    return check


@pytest.mark.parametrize(
    ("text", "header", "flags"),
    [
        (INCLUDES_VALUE, "system/value.h", ["-isystem", "system", "-MMD"]),
        (INCLUDES_VALUE, 'odd {é} "$#/value.h', ['-Iodd {é} "$#']),
        (f"#define H <value.h>\n#include H\n{USES_VALUE}", "a $#b/value.h", ["-Ia $#b"]),
        (INCLUDES_VALUE, "root/usr/include/value.h", ["--sysroot=root"]),
        (USES_VALUE, "value.h", ["-include", "value.h"]),
        (USES_VALUE, "inc/value.h", ["-Iinc", "-imacros", "value.h"]),
        ('char a[] = {\n#embed "data"\n};\n', "data", ["-std=c23"]),
        ("char a[] = {\n#embed <data>\n};\n", "d/data", ["-std=c23", "--embed-dir=d"]),
        ('asm(".data\\n.incbin \\"data\\"");', "d/data", ["-Id"]),
        (
            "struct __attribute__((randomize_layout)) { char a, b, c, d, e, f; } s = {.a=1, .b=2};",
            "seed",
            ["-frandomize-layout-seed-file=seed"],
        ),
    ],
)
def test_an_edit_that_keeps_size_and_mtime(project, assert_noticed, text, header, flags):
    write_main(project, text)
    was = define(project, header, 1).stat()

    def edit():
        os.utime(define(project, header, 2), ns=(was.st_atime_ns, was.st_mtime_ns))

    assert_noticed(edit, *flags)


def test_the_environment_counts(project, assert_noticed):
    write_main(project, INCLUDES_VALUE)
    define(project, "one/value.h", 1)
    define(project, "two/value.h", 2)
    project.env["CPATH"] = "one"
    assert_noticed(lambda: project.env.update(CPATH="two"))


@pytest.mark.parametrize(
    ("directive", "shadow"),
    [
        ('#include "sub/value.h"', "missing/sub/value.h"),
        ('#include "sub/value.h"', "sub/value.h"),
        ("#include <outer.h>", "first/sub/value.h"),
        ("#include <deep/outer.h>", "last/deep/sub/value.h"),
        ("#include <next.h>", "missing/next.h"),
        ("%: /* c */ inc\\\nlude /* c */ <sub/value.h>", "first/sub/value.h"),
        ("#define S(x) #x\n#include S(sub/value.h)", "sub/value.h"),
    ],
)
def test_a_header_that_newly_shadows_another(project, assert_noticed, directive, shadow):
    write_main(project, f"{directive}\n{USES_VALUE}")
    project.write("first/next.h", "#include_next <next.h>\n")
    project.write("first/sub/unrelated.h", "")
    project.write("last/outer.h", "#include <sub/value.h>\n")
    project.write("last/deep/outer.h", '#include "sub/value.h"\n')
    define(project, "last/next.h", 1)
    define(project, "last/sub/value.h", 1)
    assert_noticed(lambda: define(project, shadow, 2), "-Ifirst", "-Imissing", "-Ilast")


def test_a_broken_link_that_mends(project, assert_noticed):
    write_main(project, INCLUDES_VALUE)
    define(project, "last/value.h", 1)
    (project.folder / "first").mkdir()
    (project.folder / "first/value.h").symlink_to("../elsewhere/value.h")
    assert_noticed(lambda: define(project, "elsewhere/value.h", 2), "-Ifirst", "-Ilast")


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_that_becomes_a_copy(project, assert_noticed, link):
    write_main(project, 'int a[] = {\n#include "one.h"\n#include "two.h"\n};\n')
    one, two = project.write("one.h", "#pragma once\n1,\n"), project.folder / "two.h"
    link(one, two)
    assert_noticed(lambda: (two.unlink(), shutil.copy(one, two)))


@pytest.mark.parametrize(
    ("condition", "preamble", "header"),
    [
        ("__has_include(<a/new.h>)", "", "inc/a/new.h"),
        ('__has_embed("new.bin")', "", "new.bin"),
        ("__has_include(NAME)", '#define NAME "new.h"\n', "new.h"),
        ('J(J(__h, as_i), nclude)("new.h")', PASTE, "new.h"),
    ],
)
def test_a_file_that_was_asked_about_comes_and_goes(
    project, cc, assert_noticed, condition, preamble, header
):
    write_main(project, f"{preamble}#if {condition}\nint asked;\n#endif")
    assert_noticed(lambda: project.write(header, "x"), "-Iinc")
    (project.folder / header).unlink()
    shutil.rmtree(project.folder / "inc", ignore_errors=True)
    assert project.compare(cc, "-Iinc", "-c", "main.c") == "hit"


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("int n = sizeof __DATE__;", "clock"),
        (f"{PASTE}#undef __has_feature\nint n = sizeof J(__TI, ME__);", "clock"),
        ("char *s = __TIMESTAMP__;", "clock"),
        ("#if 0\nchar *s = __TIME__;\n#endif\nint x; /* __DATE__ */", "remote"),
        ('asm(".data\\n.inc" "bin \\"a.h\\"");', "unseen_input"),
        ('#include "/dev/null"', "unseen_input"),
    ],
)
def test_what_only_this_machine_has(project, cc, text, path):
    write_main(project, text)
    assert project.compare(cc, "-w", "-c", "main.c", env={"IRFORGE_STRICT": 1}) == path


@pytest.mark.parametrize("flags", [["-include", "value.h"], ["-include-pch", "value.h.pch"]])
def test_a_precompiled_header(project, cc, assert_noticed, flags):
    def precompile(value):
        project.write("value.h", f"#include <stdio.h>\n#define VALUE {value}\n")
        subprocess.run([cc, "-xc-header", "value.h"], cwd=project.folder, check=True)

    write_main(project, USES_VALUE)
    precompile(1)
    assert_noticed(lambda: precompile(2), *flags)


def test_what_the_preprocessor_found_serves_the_next_compile(project, cc, relay):
    define(project, "value.h", 1)
    for name, compiles in (("one.c", 2), ("two.c", 1)):
        project.write(name, f'#define H "value.h"\n#include H\n{USES_VALUE}// {project.folder}')
        assert project.compare(cc, "-c", name) == "remote"
        assert relay.traffic().count("compile") == compiles


@pytest.mark.parametrize("mapped", [True, False])
def test_another_checkout(tmp_path, project, cc, mapped):
    project.write("b.c", '#include "a.c"\nchar *name = __FILE__;\nint f(void) {}\n')
    (tmp_path / "a-longer-name").mkdir()
    other = Project(tmp_path / "a-longer-name", project.env["IRFORGE_URL"])
    shutil.copytree(project.folder, other.folder, dirs_exist_ok=True)
    for each, path in ((project, "remote"), (other, "hit" if mapped else "remote")):
        flags = [f"-ffile-prefix-map={each.folder}=."] * mapped
        assert each.compare(cc, "-g", "-MD", *flags, "-c", str(each.folder / "b.c")) == path
    other.close()


@pytest.mark.parametrize("flags", ["-g", "-g --coverage", "-fdiagnostics-absolute-paths"])
def test_a_working_folder_that_is_reached_through_a_link(tmp_path, project, cc, flags):
    project.write("b.c", '#include "a.c"\nint f(void) {}\n')
    (tmp_path / "link").symlink_to(project.folder)
    for folder in (project.folder, tmp_path / "link"):
        project.compare(cc, *flags.split(), "-c", "b.c", env={"PWD": folder})


@pytest.mark.parametrize(("ctime", "tick"), [(10**18 + 1, 0.05), (10**18, 2)])
def test_a_digest_is_trusted_only_a_tick_after_its_signature_was_seen(
    tmp_path, monkeypatch, ctime, tick
):
    """On a file system whose clock stands still, far from ours."""
    path, now = tmp_path / "file", 0
    path.write_text("0")
    status = SimpleNamespace(st_mode=path.stat().st_mode, st_ctime_ns=ctime)
    monkeypatch.setattr(digests, "signature", lambda _: (-1, ctime, 1, ctime, ctime))
    monkeypatch.setattr(digests, "time", SimpleNamespace(monotonic=lambda: now))
    found = []
    for content, now in enumerate([0, tick * 0.9, tick, tick * 2]):  # noqa: B007
        path.write_text(str(content))
        found.append(digests.of(str(path), status))
    assert len(set(found[:3])) == 3 and found[3] == found[2]


@pytest.mark.skipif(not shutil.which("ccache"), reason="ccache is not installed")
def test_ccache_in_front_sends_only_its_misses(project, cc, tmp_path):
    env = {"CCACHE_DIR": tmp_path / "ccache", "CCACHE_PREFIX": LAUNCHER}
    expected = project.run(cc, "-MD", "-c", "a.c")
    for _ in range(2):
        assert project.run("ccache", cc, "-MD", "-c", "a.c", env=env) == expected
    counts = project.counts()
    assert (counts["hits"], counts["remote compiles"], counts["fallbacks"]) == (0, 1, 0)


def test_why(project, cc):
    def why(*flags):
        project.launch(cc, "-Iinc", *flags, "-c", "main.c")
        return project.why("main.c")

    assert project.launch("--why", "main.c").status == 1
    write_main(project, '#include "a.c"\n#include <stddef.h>')
    assert why().startswith("missed: ")
    assert why() == "hit"
    project.write("a.h", "#define FACTOR 4\n")
    assert why() == "missed: ./a.h changed"
    assert why("-DX=1") == "missed: -D X=1 was added (the back end's result was reused)"
    project.write("inc/stddef.h", "int shadow;")
    assert why("-DX=1") == "missed: inc now exists"
    write_main(project, "int other;")
    assert why("-DX=1").startswith("missed: the source changed")
    assert why("-v") == "ran locally: unsupported_option: -v"

"""Messages, exit codes, dependency files and the driver's other habits."""

import json
import os
import re
import shutil
import signal

import pytest

from tests.support.launcher import LAUNCHER


@pytest.mark.parametrize(
    "flags",
    [
        ["-MD"],
        ["-MMD", "-MP", "-o", "out.d/a b$.obj"],
        ["-MD", "-oout.d/plain"],
        ["-MD", "-MT", "x", "-MQ", "y$", "-MF", "out.d/deps", "-o", "b.o"],
        ["-MMD", "-MFdeps", "-MTx"],
        ["-Wp,-MMD,out.d/deps", "-o", "b.o"],
        ["-MF", "unused.d"],
    ],
)
def test_dependency_files(project, cc, flags):
    (project.folder / "out.d").mkdir()
    assert project.compare(cc, "-O2", "-c", "a.c", *flags) == "remote"
    assert project.compare(cc, "-O2", "-c", "a.c", *flags) == "hit"


def test_warnings_are_repeated_on_a_hit(project, cc):
    project.write("b.c", '#include "a.c"\nint f(int unused) { }\n')
    command = (cc, "-Wall", "-Wextra", "-fcolor-diagnostics", "-lm", "-c", "b.c")
    assert [project.compare(*command) for _ in range(2)] == ["remote", "hit"]
    assert project.outcome.stderr.count(b"warning: ") == 3


def test_a_terminal_gets_colours(project, cc):
    project.write("b.c", '#include "a.c"\nint f(void) { }\n')

    def shown(*command):
        screen, terminal = os.openpty()
        process = project.start(*command, "-c", "b.c", env={"TERM": "xterm"}, stderr=terminal)
        process.communicate()
        text = os.read(screen, 65536)
        os.close(screen), os.close(terminal)
        return text

    assert project.compare(cc, "-c", "b.c") == "remote"
    assert b"\x1b[" in shown(cc)
    assert shown(LAUNCHER, cc) == shown(cc)
    assert project.counts()["fallbacks"] == 0


@pytest.mark.parametrize(
    ("source", "flags", "path"),
    [
        ("int f( {", [], "compile_error"),
        ("int f(void) { }", ["-Werror"], "compile_error"),
        ("int x;", ["-fno-such-flag"], "compile_error"),
        ('void f(void) { __asm__("nonsense"); }', [], "compile_error"),
        ('__asm__(".warning \\"careful\\"");', [], "remote"),
        ('void f(void) { __asm__(".warning \\"careful\\""); }', [], "remote"),
        ('[[gnu::error("no")]] void g(); void f() { g(); }', ["-std=c23"], "compile_error"),
        ('[[gnu::warning("no")]] void g(); void f() { g(); }', ["-std=c23"], "remote"),
        (
            "void g(char *); void f(void) { char a[999]; g(a); }",
            ["-Werror", "-Wframe-larger-than=100"],
            "compile_error",
        ),
        (
            'void g(int); void f(int n) { _Pragma("clang loop vectorize(enable)") while (n--) g(n); }',  # noqa: E501
            [],
            "remote",
        ),
    ],
)
def test_errors_and_late_warnings(project, cc, source, flags, path):
    project.write("b.c", source)
    assert project.compare(cc, "-O2", *flags, "-MD", "-c", "b.c", env={"IRFORGE_STRICT": 1}) == path
    assert project.outcome.stderr


@pytest.mark.parametrize("target", ["x86_64-linux-gnu", "x86_64-apple-macos12"])
def test_an_asm_label_that_names_a_removed_intrinsic(project, cc, target):
    declaration = "typedef float V __attribute__((vector_size(16)));\n"
    declaration += 'V root(V) asm("llvm.x86.sse.sqrt.ps");\n'
    project.write("b.c", declaration + "V f(V v) { return root(v); }\n")
    assert project.compare(cc, f"--target={target}", "-O2", "-c", "b.c") == "remote"


@pytest.mark.parametrize("target", ["x86_64-linux-gnu", "arm64-apple-macos13"])
def test_other_mentions_of_llvm_go_to_the_farm(project, cc, target):
    source = "[[gnu::used]] static int kept;\n[[gnu::constructor]] void f() { __builtin_trap(); }\n"
    project.write("to_llvm.c", source)
    flags = (f"--target={target}", "-std=c23", "-O2", "-g")
    assert project.compare(cc, *flags, "-c", "to_llvm.c") == "remote"


def test_a_failed_compile_removes_the_old_object(project, cc):
    old = project.write("b.o", "old")
    project.write("b.c", "int f( {")
    assert project.launch(cc, "-c", "b.c").status == 1
    assert not old.exists()


def test_the_output_is_replaced_and_not_rewritten(project, cc):
    output = project.write("a.o", "old")
    with output.open() as reader:
        assert project.launch(cc, "-c", "a.c").files == {}
        assert reader.read() == "old"
    assert output.read_bytes().startswith(b"\x7fELF")


def test_a_dependency_file_keeps_its_mode_and_its_links(project, cc):
    listed = project.write("a.d", "old")
    listed.chmod(0o600)
    assert project.launch(cc, "-MMD", "-c", "a.c").status == 0
    assert (listed.read_text(), listed.stat().st_mode & 0o777) == ("a.o: a.c a.h\n", 0o600)
    link = project.folder / "link.d"
    link.hardlink_to(listed)
    assert project.launch(cc, "-MMD", "-MTb", "-c", "a.c").status == 0
    assert link.read_text() == "b: a.c a.h\n"


def test_a_closed_stderr(project, cc):
    command = ("sh", "-c", '"$@" -c a.c 2>&-', "sh")
    assert project.run(*command, LAUNCHER, cc) == project.run(*command, cc)


def test_a_symbol_named_by_inode_is_never_stale(project, cc):
    text = '#include "a.c"\nvoid f(int *p) {\n#pragma omp target\n  p[0]++;\n}\n'
    for _ in range(2):
        project.write("new", text).replace(project.folder / "b.c")
        assert project.compare(cc, "-fopenmp", "-c", "b.c") == "unobservable"


def test_response_files(project, cc):
    project.write("inner", b'\xef\xbb\xbf-O2\r\n-DTEXT=\\"a\\ \\\\\\\\$\\" -MD\r\n')
    project.write("outer", "@inner -c 'b c.c' -o \"b c.o\"")
    project.write("b c.c", '#include "a.c"\nconst char text[] = TEXT;')
    assert project.compare(cc, "@outer") == "remote"
    assert set(project.outcome.files) == {"b c.o", "b c.d"}
    project.write("inner", "-DTEXT='\"\"' -MJ entry.json")
    assert project.compare(cc, "@outer") == "side_file"


@pytest.mark.parametrize(
    ("options", "path"),
    [
        ("-O3 -ffunction-sections", "remote"),
        ("-fsanitize=address -fstack-usage -MD", "remote"),
        ("# The driver writes this file itself.\n-MJ entry.json", "side_file"),
        ("@more.cfg", "side_file"),
    ],
)
def test_configuration_files(project, cc, options, path):
    project.write("flags.cfg", options)
    project.write("more.cfg", "-MJ entry.json")
    assert project.compare(cc, "--config=./flags.cfg", "-c", "a.c") == path


def test_overridden_options(project, cc):
    env = {"CCC_OVERRIDE_OPTIONS": "O3 +-fsanitize=address"}
    assert project.compare(cc, "-O1", "-c", "a.c", env=env) == "environment"


@pytest.mark.parametrize(
    ("arguments", "path"),
    [
        ("-shared -fPIC a.c -o a.so", "link"),
        ("--version", "no_object"),
        ("-E a.c", "no_object"),
        ("-c a.c b.s", "unsupported_input"),
        ("-c b.s", "remote"),
        ("-c -g -grecord-command-line -MD c.S", "remote"),
        ("-c -x c-header a.h", "precompiled_header"),
        ("-c a.c -fno-integrated-as", "unsupported_option"),
        ("-c missing.c", "unsupported_input"),
        ("-c a.c -o /dev/null", "unsupported_output"),
        ("-c a.c -o -", "unsupported_output"),
        ("-c a.c -MD -MF -", "unsupported_output"),
        ("-c a.c -o missing/a.o", "file_error"),
        ("-c a.c -o", "compile_error"),
    ],
)
def test_other_commands(project, cc, arguments, path):
    project.write("b.s", '.include "d.inc"\n')
    project.write("c.S", '#include "a.h"\n.byte FACTOR\n.include "b.s"\n')
    project.write("d.inc", "nop\n")
    assert project.compare(cc, *arguments.split(), env={"IRFORGE_STRICT": 1}) == path


def test_other_compilers(project, cc):
    wrapper = project.write("clang-wrapper", f'#!/bin/sh\nexec {shutil.which(cc)} "$@"\n')
    wrapper.chmod(0o755)
    for compiler in ("g++", str(wrapper)):
        assert project.compare(compiler, "-c", "a.c") == "other_compiler"
    missing = project.launch("clang-missing", "-c", "a.c")
    assert missing.status == 127
    assert b"cannot run clang-missing" in missing.stderr


def test_a_stopped_launcher_leaves_nothing(project, cc):
    os.mkfifo(project.folder / "never.h")
    project.write("b.c", '#include "never.h"')
    process = project.start(LAUNCHER, cc, "-c", "b.c")
    with (project.folder / "never.h").open("w"):  # Returns once the front end is reading it.
        process.terminate()
        process.communicate()
    assert process.returncode == -signal.SIGTERM
    assert not (project.folder / "b.o").exists()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["-mllvm", "-force-vector-width=2"], ["-mllvm", "-force-vector-width=8"]),
        ([], ["-fno-vectorize"]),
    ],
)
def test_flags_that_leave_the_module_alone_are_in_the_key(project, cc, before, after):
    objects = set()
    for flags in (before, after):
        assert project.compare(cc, "-O2", *flags, "-c", "a.c") == "remote"
        objects.add(project.outcome.files["a.o"])
    assert len(objects) == 2


def test_remarks_are_saved_on_hits_too(project, cc, tmp_path):
    expected = project.run(cc, "-O2", "-c", "a.c")
    documents = []
    for folder in (tmp_path / "cold", tmp_path / "warm"):
        assert project.launch(cc, "-O2", "-c", "a.c", env={"IRFORGE_REMARKS": folder}) == expected
        [saved] = folder.glob("a-*.json")
        documents.append(json.loads(saved.read_text()))
    assert documents[0] == documents[1]
    [loop] = [each for each in documents[0].pop("remarks") if each["name"] == "Vectorized"]
    assert loop["location"] == {"file": "a.c", "line": 4, "column": 3}
    folder = str(project.folder)
    assert documents[0] == {"version": 1, "directory": folder, "source": "a.c", "output": "a.o"}
    assert project.counts()["hits"] == 1


@pytest.mark.parametrize(
    ("flag", "said"),
    [("-flto", b"compiled without remarks: "), ("-save-temps", b"without remarks: side_file")],
)
def test_a_compile_without_remarks_leaves_no_old_ones_and_says_so(
    project, cc, tmp_path, flag, said
):
    env = {"IRFORGE_REMARKS": tmp_path / "remarks"}
    project.launch(cc, "-O2", "-c", "a.c", env=env)
    outcome = project.launch(cc, "-O2", flag, "-c", "a.c", env=env)
    assert said in outcome.stderr
    assert not list((tmp_path / "remarks").iterdir())


def test_stats(project, cc):
    for flag in ("-O2", "-O2", "-O2", "-save-temps", "-E"):
        project.launch(cc, flag, "-c", "a.c")
    project.write("a.h", "#define FACTOR 3\nint unused(void);\n")
    project.launch(cc, "-O2", "-c", "a.c")
    assert re.sub(
        r"\d+\.\d s", "#.# s", project.launch("--stats").stdout.decode()
    ).splitlines() == [
        "hits                           2",
        "remote compiles                2",
        "back ends reused               1",
        "time saved                 #.# s",
        "time queued                #.# s",
        "fallbacks                      2",
        "  no_object                    1",
        "  side_file                    1",
    ]
    project.launch("--zero-stats")
    assert set(project.launch("--stats").stdout.split()) & {b"0", b"1", b"2"} == {b"0"}


def test_the_thin_process_imports_little(project, cc):
    project.launch(cc, "-c", "a.c")
    report = project.launch(cc, "-c", "a.c", env={"PYTHONPROFILEIMPORTTIME": 1}).stderr.decode()
    ours = report.partition(" irforge_launcher\n")[2]
    imported = {line.rpartition("|")[2].strip() for line in ours.splitlines()}
    assert "irforge_launcher.resident" in imported
    assert not imported & {"re", "enum", "typing", "json", "hashlib", "socket", "ssl", "subprocess"}

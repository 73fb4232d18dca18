"""A link through the launcher gives the bytes of the same link in process."""

import json
import subprocess
import uuid
from pathlib import Path

import pytest

from irforge_launcher.lto import bitstream
from tests.launcher.relay import on, problem
from tests.support.launcher import LAUNCHER

LINK = ("-O2", "-flto=thin", "-fuse-ld=lld")
SOURCES = {
    "main.c": """
        int printf(const char *, ...);
        extern const char *names[]; extern __thread int calls;
        int twice(int), thrice(int), far(int), aliased(int); void scale(int *, int);
        int (*volatile chosen)(int);
        int main(int count, char **_) {
          int values[64] = {1, 2};
          chosen = far;
          scale(values, 63 + count);
          int sum = twice(count) + thrice(count) + far(count) + chosen(count) + aliased(count);
          printf("%d %d %d %s\\n", sum, values[1], calls, names[count]);
        }""",
    # Each brings declarations with it when it is imported.
    "z/twice.c": """
        int getpid(void), far(int); extern const char *names[];
        int twice(int x) { return x < 0 ? getpid() + far(*names[x]) : 2 * x; }""",
    "b/thrice.c": """
        int getuid(void), farther(int);
        int thrice(int x) { return x < -1 ? getuid() + farther(x) : 3 * x; }
        int aliased(int) __attribute__((alias("thrice")));""",
    "far.c": """
        __thread int calls; const char *names[] = {"zero", "one", MARK};
        __attribute__((noinline)) int far(int x) { names[2] += x > 5; return x + calls++; }
        __attribute__((noinline)) int farther(int x) { return x * calls; }
        __attribute__((noinline)) void scale(int *a, int n) {
          for (int i = 0; i < n; i++) a[i] *= STEP;
        }""",
}
OBJECTS = ("main.o", "z/twice.o", "b/thrice.o", "far.o")
WRITES = ("compile", "files")


class Program:
    def __init__(self, project, cc):
        self.project, self.cc, self.mark = project, cc, f'-DMARK="{uuid.uuid4()}"'
        for name, text in SOURCES.items():
            project.write(name, text)

    def do(self, *command, env=None):
        process = self.project.start(*command, env=env)
        stdout, stderr = process.communicate()
        assert (process.returncode, stderr) == (0, b"")
        return stdout

    def compile(self, *options, step="3", launcher=(), names=SOURCES, env=None):
        for name in names:
            given = ("-O2", "-flto=thin", self.mark, f"-DSTEP={step}", *options)
            self.do(*launcher, self.cc, *given, "-c", name, "-o", f"{name[:-1]}o", env=env)

    def tool(self, name):
        return str(Path(self.do(self.cc, "-print-prog-name=ld.lld").decode()).with_name(name))

    def archive(self, mode, *names):
        self.do(self.tool("llvm-ar"), mode, *names)

    def compare(self, *arguments, env=None):
        return self.project.compare(self.cc, *LINK, *arguments, "-o", "program", env=env)


@pytest.fixture
def program(project, cc):
    return Program(project, cc)


def went(path):
    return path in ("remote", "hit remote")


@pytest.mark.parametrize(
    ("compiled", "linked"),
    [
        ("-g", "-Wl,--gc-sections,--dependency-file=program.d"),
        ("-fno-plt", "-O3"),
        ("-fno-pic", "-no-pie"),
        ("-fPIC", "-no-pie"),
        ("-fPIC -g", "-shared"),
        ("-march=x86-64-v3 -ffast-math", "-march=x86-64-v3 -ffunction-sections"),
        ("-mcmodel=large", "-mcmodel=large -Wl,--icf=safe"),
        (
            "--target=aarch64-linux-gnu -g -fno-plt",
            "--target=aarch64-linux-gnu -nostdlib -Wl,-emain,--unresolved-symbols=ignore-all",
        ),
    ],
)
def test_the_program_is_the_same(program, compiled, linked):
    program.compile(*compiled.split())
    assert went(program.compare(*OBJECTS, *linked.split()))
    assert program.project.outcome.status == 0


@pytest.mark.parametrize("mode", ["rc", "rcT"])
def test_members_of_archives_are_imported_in_the_same_order(program, mode):
    program.compile("-frecord-command-line")  # The program lists them in that order.
    program.project.write("a/.keep", "")
    program.archive(mode, "a/libz.a", "z/twice.o")
    program.archive(mode, "z/liba.a", "b/thrice.o", "far.o")
    program.project.write("inputs", "main.o -La -lz z/liba.a")
    assert went(program.compare("@inputs"))
    linked = program.project.write("linked", program.project.outcome.files["program"])
    linked.chmod(0o700)
    assert subprocess.check_output(linked) == b"11 6 2 one\n"


def test_full_lto_and_native_objects_may_take_part(program):
    program.compile()
    program.compile("-flto=full", names=["far.c"])
    program.compile("-fno-lto", names=["z/twice.c"])
    assert went(program.compare(*OBJECTS))


def test_another_folder_hits_and_an_edit_runs_only_its_back_ends(program, relay):
    program.compile()
    program.archive("rc", "liba.a", *OBJECTS[1:])
    assert went(program.compare("main.o", "liba.a"))
    project = program.project
    project.folder = project.folder.rename(project.folder.with_name("elsewhere"))
    project.close()
    relay.traffic()
    assert program.compare(*(str(project.folder / n) for n in ("main.o", "liba.a"))) == "hit"
    assert "files" not in relay.traffic()
    project.write("main.c", SOURCES["main.c"].replace("{1, 2}", "{1, 7}"))
    program.compile(names=["main.c"])
    program.compare("main.o", "liba.a")
    assert (project.counts()["hits"], project.counts()["remote compiles"]) == (3, 1)
    assert project.why("program") == "missed: 1 of 4 back ends ran: main.c"


@pytest.mark.parametrize(("launcher", "uploads"), [((), 1), ((LAUNCHER,), 0)])
def test_a_module_is_uploaded_once_unless_the_farm_made_it(program, relay, launcher, uploads):
    program.compile(launcher=launcher)
    assert went(program.compare(*OBJECTS))
    module = (program.project.folder / "far.o").read_bytes()
    assert b"".join(relay.bodies("files")).count(module) == uploads


def test_the_linkers_own_cache_is_filled_and_used(program, relay):
    program.compile()
    program.archive("rc", "liba.a", *OBJECTS[1:])
    project, inputs = program.project, ("main.o", "liba.a", "-o", "program")
    expected = project.run(program.cc, *LINK, *inputs)
    for asks in (True, False):
        cache = f"-Wl,--thinlto-cache-dir={project.scratch}"
        assert project.launch(program.cc, *LINK, cache, *inputs) == expected
        assert ("compile" in relay.traffic()) == asks
    project.launch(program.cc, *LINK, cache, *inputs, env={"IRFORGE_REMARKS": project.scratch})
    assert len(list(project.scratch.rglob("*.json"))) == len(OBJECTS)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("-O1", "lto_option"),
        ("-Wl,-mllvm,-inline-threshold=0", "lto_option"),
        ("-Wl,-plugin-opt,-emulated-tls", "lto_option"),
        ("-Wl,--lto-CGO0", "lto_option"),
        ("-Wl,--lto-newpm-passes=sroa", "lto_option"),
        ("-gsplit-dwarf", "lto_option"),
        ("-Wl,-Map=map", "lto_option"),
        ("-r", "lto_option"),
        ("script.ld", "lto_option"),
        ("-Wl,--version-script=/dev/null", "unsupported_input"),
        ("damaged.o", "compile_error"),
        ("-Wl,@options", "lto_option"),
        ("-fuse-ld=bfd", "other_linker"),
        ("-Wl,--defsym=x=nowhere", "compile_error"),
    ],
)
def test_what_cannot_be_honoured_links_here(program, options, reason):
    program.compile()
    program.project.write("options", "--lto-O0")
    program.project.write("script.ld", "SECTIONS { .mine : { *far.o(.text*) } }")
    program.project.write("damaged.o", bitstream.MAGIC + b"5")
    assert reason in program.compare(*OBJECTS, options).split()


@pytest.mark.parametrize(
    ("script", "given"),
    [
        ("INCLUDE inner.ld", "libouter.so"),
        ("INPUT(inner.ld)", "libouter.so"),
        ('GROUP ( AS_NEEDED ( "inner.ld" ) )', "-louter"),
        ("/* © */ INPUT(-l:inner.ld)", "-louter"),
    ],
)
def test_a_script_that_matches_names_is_found_behind_another(program, script, given):
    program.compile()
    program.archive("rcT", "liba.a", *OBJECTS[1:])
    program.project.write(
        "inner.ld", "SECTIONS { .mine : { *liba.a*(.text*) } } INSERT AFTER .text"
    )
    program.project.write("libouter.so", script)
    assert program.compare("main.o", "liba.a", "-L.", given) == "lto_option"


def test_an_archive_that_a_script_spells_in_another_way_links_here(program):
    program.compile()
    program.archive("rc", "liba.a", *OBJECTS[1:])
    program.project.write("list.ld", "INPUT(./liba.a)")
    assert program.compare("main.o", "list.ld", "liba.a") == "lto_input"


def test_a_member_that_is_linked_twice_fails_as_in_process(program):
    program.project.write("weak.c", "__attribute__((weak)) int weak(void) { return 1; }")
    program.compile(names=[*SOURCES, "weak.c"])
    program.archive("rc", "liba.a", "weak.o")
    assert program.compare(*OBJECTS, "-Wl,--whole-archive,liba.a,liba.a,--no-whole-archive") == (
        "lto_input"
    )


def test_a_warning_names_no_temporary_file(program):
    program.compile()
    program.archive("rc", "liba.a", *OBJECTS[1:])
    assert "lto_message" in program.compare("main.o", "liba.a", "-Wl,-z,cet-report=warning")


def test_a_path_that_is_not_ascii_links_here(program):
    program.compile()
    program.archive("rc", "libé.a", *OBJECTS[1:])
    assert program.compare("main.o", "libé.a") == "lto_input"


def test_an_older_linker_links_here(program):
    program.compile()
    real = program.tool("ld.lld")
    script = f'#!/bin/sh\n[ "$1" = --version ] && echo LLD 19.1.7 || exec {real} "$@"\n'
    program.project.write("old/clang", "")
    program.project.write("old/ld.lld", script).chmod(0o700)
    assert program.compare(*OBJECTS, "--ld-path=old/ld.lld") == "old_linker"


def test_a_back_ends_warning_is_in_the_linkers_words(program):
    program.compile()
    program.compile("-Wframe-larger-than=16", names=["main.c"])
    assert program.compare(*OBJECTS) == "lto_message"
    assert b"stack frame size" in program.project.outcome.stderr


def test_whole_program_devirtualization_links_here(program):
    source = "struct A { virtual int f(); }; int A::f() { return 0; } A *volatile a = new A;"
    program.project.write("v.cpp", source + "int main() { return a->f(); }")
    options = ("-fwhole-program-vtables", "-fvisibility=hidden")
    program.do(program.cc, *LINK[:2], *options, "-c", "v.cpp")
    assert program.compare("v.o", "-lstdc++") == "lto_input"


def test_functions_without_features_keep_their_own_cpu(program):
    text = """
        define i32 @main(i32 %x) "target-cpu"="x86-64" {
          %bits = call i32 @llvm.ctpop(i32 %x)
          ret i32 %bits
        }"""
    program.project.write("r.ll", text)
    program.do(program.cc, *LINK[:2], "-w", "-c", "r.ll")
    assert program.compare("r.o", "-march=haswell") == "lto_input"


def test_bitcode_of_a_newer_llvm_is_named(program):
    producer = bitstream.NewBlock(13, [[1, *b"LLVM99.1.0-rust-2.0.0"]])
    program.project.write("new.o", bitstream.write(producer))
    outcome = program.project.launch(program.cc, *LINK, "new.o")
    assert b"LLVM99.1.0-rust-2.0.0, which is newer than the farm's LLVM" in outcome.stderr


def test_a_farm_that_fails_in_mid_link_costs_time_only(program, relay):
    program.compile()
    program.archive("rc", "liba.a", *OBJECTS[1:])
    served = iter([False, False])
    relay.interfere = on("compile", lambda request: next(served, True) and request.cut_short())
    assert program.compare("main.o", "liba.a") == "farm_down"
    command = (program.cc, *LINK, "main.o", "liba.a")
    outcome = program.project.launch(*command, env={"IRFORGE_STRICT": "1"})
    assert (outcome.status, outcome.files) == (1, {})


def test_what_a_killed_link_left_does_not_hinder_the_next(program):
    program.compile()
    left = program.project.write("a.out.index.bc", "stale")
    program.do(LAUNCHER, program.cc, *LINK, *OBJECTS)
    assert (program.project.counts()["fallbacks"], left.exists()) == (0, False)


def test_a_read_only_key_takes_hits(program, relay):
    program.compile()
    refuse = problem(403, "read_only")
    for refused, path in ((WRITES, "read_only"), ((), "remote"), (WRITES, "hit")):
        relay.interfere = lambda request, refused=refused: (
            request.route in refused and refuse(request)
        )
        assert program.compare(*OBJECTS).endswith(path)


def test_the_linker_itself_may_be_the_command(program):
    program.compile("-fPIC")
    command = (program.tool("ld.lld"), "-shared", *OBJECTS, "-o", "a.so")
    assert went(program.project.compare(*command))


@pytest.mark.parametrize("url", [None, "http://127.0.0.1:1"])
def test_the_distributor_by_itself(program, url):
    program.compile()
    program.archive("rc", "liba.a", *OBJECTS[1:])
    project, env = program.project, url and {"IRFORGE_URL": url}
    command = (program.cc, *LINK, "main.o", "liba.a", f"-fthinlto-distributor={LAUNCHER}")
    for _ in range(2):
        program.do(*command, env=env)
        assert program.do("./a.out") == b"11 6 2 one\n"
    counts = project.counts()
    assert (counts["fallbacks"], counts["hits"] >= 4) == ((2, False) if url else (0, True))


def test_the_manual_form_and_plain_bitcode(program):
    program.compile()
    program.do(program.cc, *LINK, *OBJECTS, "-Wl,--thinlto-index-only")
    for index in (["-fthinlto-index=main.o.thinlto.bc"], []):
        command = (program.cc, "-O2", "-c", "-x", "ir", "main.o", *index, "-o", "native.o")
        assert program.project.compare(*command) in ("remote", "hit")
    (program.project.folder / "far.o").rename(program.project.folder / "far.bc")
    assert program.project.compare(program.cc, "-O2", "-c", "far.bc") == "remote"


def test_the_gate_sees_a_loss_in_the_link(program, tmp_path):
    for name, step in (("old", "3"), ("new", "a[a[i] % n]")):
        env = {"IRFORGE_REMARKS": tmp_path / name}
        program.compile("-g", step=step, launcher=[LAUNCHER], env=env)
        assert program.compare(*OBJECTS, env=env) in ("hit remote", "remote")
    saved = [json.loads(path.read_text()) for path in (tmp_path / "old").rglob("*.json")]
    assert sorted(each["source"] for each in saved) == sorted(SOURCES)
    said = [remark["message"] for each in saved for remark in each["remarks"]]
    assert any(message.startswith("'twice' inlined into 'main'") for message in said)
    gate = (Path(LAUNCHER).with_name("irforge"), "remarks", "diff", tmp_path / "old")
    assert program.project.run(*gate, tmp_path / "old").status == 0
    outcome = program.project.run(*gate, tmp_path / "new")
    assert outcome.status == 1
    assert b"far.c:6:11: missed: loop stopped vectorizing" in outcome.stdout

import os
import pty
import subprocess
from pathlib import Path

import pytest

from tests.support import farm
from tests.support.programs import Clang

SUM = Path(__file__).parents[2] / "examples/sum.ll"
FOLDABLE = b"define i32 @f() {\n  %x = add i32 40, 2\n  ret i32 %x\n}\n"
BROKEN = b"define i32 @f() {\n\tret i32 %missing\n}\n"


@pytest.fixture(params=["local", "remote"])
def either(request):
    return request.getfixturevalue("remote") if request.param == "remote" else {}


def test_the_object_links_and_runs(irforge, either, tmp_path):
    assert irforge("compile", SUM, "-o", "sum.o", env=either).returncode == 0
    (tmp_path / "main.c").write_text(
        "int sum(int *, long);"
        "int main(void) { int v[20]; for (int i = 0; i < 20; i++) v[i] = i; return sum(v, 20); }"
    )
    subprocess.run([Clang.newest().command, "main.c", "sum.o"], cwd=tmp_path, check=True)
    assert subprocess.run([tmp_path / "a.out"]).returncode == sum(range(20))


def test_bitcode_goes_through_pipes(irforge, either):
    bitcode = irforge("compile", "-", "-p", "", "--emit", "bitcode", stdin=FOLDABLE, env=either)
    assert bitcode.stdout.startswith(b"BC\xc0\xde")
    assert b"ret i32 42" in irforge("compile", "-", stdin=bitcode.stdout, env=either).stdout


def test_text_as_people_save_it(irforge, either):
    saved = b"\xef\xbb\xbf; caf\xe9\r\n" + FOLDABLE.replace(b"\n", b"\r\n")
    assert b"ret i32 42" in irforge("compile", "-", stdin=saved, env=either).stdout


def test_assembly_keeps_bytes_that_are_not_utf8(irforge, either):
    module = b'module asm ".ascii \\22caf\\E9\\22"\n' + FOLDABLE.replace(b"@f", b'@"caf\\E9"')
    assert b"caf\xe9" in irforge("compile", "-", "--emit=asm", stdin=module, env=either).stdout


def test_a_syntax_error_shows_its_place_and_keeps_the_old_output(irforge, either, tmp_path):
    (tmp_path / "bad.ll").write_bytes(BROKEN)
    (tmp_path / "out.o").write_bytes(b"old")
    done = irforge("compile", "bad.ll", "-o", "out.o", env=either)
    assert done.returncode == 1
    message, source, caret = done.stderr.splitlines()
    assert message.startswith("bad.ll:2:10: error: ")
    assert "%missing" in message
    assert (source, caret) == ("\tret i32 %missing", "\t        ^")
    assert (tmp_path / "out.o").read_bytes() == b"old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.ll", "out.o"]


def test_filtered_remarks_go_to_stderr(irforge, either):
    filters = ["--remark-passes=loop-vectorize", "--remark-kinds=passed"]
    done = irforge("compile", SUM, *filters, env=either)
    [remark] = done.stderr.splitlines()
    assert remark.startswith(f"{SUM}: remark: vectorized loop")
    assert remark.endswith("[loop-vectorize, passed, in sum]")
    assert b"<4 x i32>" in done.stdout


def test_optnone_is_diagnosed_and_can_be_stripped(irforge, remote):
    module = b"""define i32 @f() noinline optnone {
      %slot = alloca i32
      store i32 42, ptr %slot
      %x = load i32, ptr %slot
      ret i32 %x
    }"""
    kept = irforge("compile", "-", stdin=module, env=remote)
    assert b"alloca" in kept.stdout
    assert kept.stderr.startswith("<stdin>: warning: ")
    assert "optnone" in kept.stderr
    stripped = irforge("compile", "-", "--strip-optnone", stdin=module, env=remote)
    assert b"ret i32 42" in stripped.stdout
    assert stripped.stderr == ""


def test_target_flags_reach_the_compiler(irforge, remote):
    flags = ["--triple=aarch64-linux-gnu", "--cpu=neoverse-n1", "--function-sections"]
    assembly = irforge("compile", "-", "--emit=asm", *flags, stdin=FOLDABLE, env=remote).stdout
    assert b"w0, #42" in assembly
    assert b".text.f" in assembly


def test_llvm_options_reach_the_compiler(irforge, remote):
    done = irforge("compile", SUM, "--llvm-option=-force-vector-width=16", "--no-cache", env=remote)
    assert b"<16 x i32>" in done.stdout


def test_dev_null_stays_a_device(irforge, remote):
    done = irforge("compile", SUM, "--emit=object", "-o", os.devnull, env=remote)
    assert (done.returncode, done.stdout) == (0, b"")
    assert Path(os.devnull).is_char_device()


def test_dev_stdout_appends_where_the_shell_does(irforge, remote, tmp_path):
    log = tmp_path / "log"
    log.write_text("earlier\n")
    with log.open("ab") as stdout:
        irforge("compile", "-", "-o", "/dev/stdout", stdin=FOLDABLE, stdout=stdout, env=remote)
    assert log.read_text().startswith("earlier\n")
    assert "ret i32 42" in log.read_text()


def test_output_follows_a_link_and_keeps_its_mode(irforge, remote, tmp_path):
    real = tmp_path / "real.ll"
    real.touch(0o600)
    (tmp_path / "link.ll").symlink_to(real)
    irforge("compile", "-", "-o", "link.ll", stdin=FOLDABLE, env=remote)
    assert "ret i32 42" in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("output", ["-", "/dev/stdout"])
def test_binary_is_kept_from_a_terminal(irforge, output):
    controller, terminal = pty.openpty()
    with os.fdopen(controller), os.fdopen(terminal):
        done = irforge("compile", SUM, "--emit=object", "-o", output, stdout=terminal)
    assert done.returncode == 1
    assert "use -o FILE" in done.stderr


def test_a_module_cannot_steer_the_terminal(irforge, remote):
    done = irforge("compile", "-", stdin=b"define \x1b[2J\n", env=remote)
    assert "define ?[2J" in done.stderr
    assert "\x1b" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.ll"], "irforge: error: absent.ll: No such file or directory"),
        (["."], "irforge: error: .: Is a directory"),
        ([SUM, "-o", "no/out.ll"], "irforge: error: no/out.ll: No such file or directory"),
        ([SUM, "--relocation=far"], "irforge: error: --relocation: Input should be 'pic'"),
        ([SUM, "--remark-kinds=all"], "irforge: error: --remark-kinds: Input should be 'passed'"),
        ([SUM, "-p", "instcombin"], "instcombine"),
        ([SUM, "--toolchain=llvm-3"], "llvm-3"),
    ],
)
def test_mistakes_are_named(irforge, remote, arguments, message):
    done = irforge("compile", *arguments, env=remote)
    assert (done.returncode, done.stdout) == (1, b"")
    assert message in done.stderr


def test_a_bad_setting_is_named(irforge):
    done = irforge("compile", SUM, env={"IRFORGE_JOB_TIMEOUT_SECONDS": "soon"})
    assert done.stderr.startswith("irforge: error: IRFORGE_JOB_TIMEOUT_SECONDS: ")


def test_a_service_that_is_down_is_not_replaced_by_a_local_compile(irforge):
    with farm.refusing_port() as port:
        done = irforge("compile", SUM, env={"IRFORGE_URL": f"http://me:secret@127.0.0.1:{port}"})
    assert (done.returncode, done.stdout) == (1, b"")
    assert done.stderr.startswith(f"irforge: error: no answer from http://127.0.0.1:{port}: ")


def test_a_plain_compile_through_a_service_loads_no_heavy_library(service, tmp_path):
    (tmp_path / "a.c").write_text("int f(int x) { return x * 8; }")
    (tmp_path / "warns.c").write_text("int f(void) {}")
    env = farm.environment({"IRFORGE_URL": service.base_url, "PYTHONPROFILEIMPORTTIME": 1})
    env = {name: value for name, value in env.items() if not name.lower().endswith("_proxy")}

    def run(*arguments):
        command = [farm.IRFORGE, "compile", "--emit=asm", "--triple=aarch64-linux-gnu", *arguments]
        return subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)

    quick, slow = run("a.c"), run("a.c", "--no-cache")
    assert "lsl\tw0, w0, #3" in quick.stdout
    assert quick.stdout == slow.stdout
    assert ("pydantic" in quick.stderr, "pydantic" in slow.stderr) == (False, True)
    assert "does not return a value" in run("warns.c").stderr

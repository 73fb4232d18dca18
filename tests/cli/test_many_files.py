import os
import pty
import subprocess
import termios
from contextlib import suppress

import pytest

from tests.support import farm
from tests.support.programs import Clang
from tests.support.relay import relaying


@pytest.fixture
def files(tmp_path):
    names = ["a.ll", "sub/b.ll", "c.ll"]
    (tmp_path / "sub").mkdir()
    for n, name in enumerate(names):
        text = f"define i32 @f{n}() {{ %x = shl i32 1, {n}  ret i32 %x }}"
        (tmp_path / name).write_text(text)
    return names


def listing(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


@pytest.mark.parametrize("where", ["local", "remote"])
def test_failures_are_reported_and_the_others_written(irforge, remote, files, tmp_path, where):
    (tmp_path / "bad.ll").write_text("define oops")
    (tmp_path / "d.ll").write_text("@d = global i32 1")
    (tmp_path / "out/d.o").mkdir(parents=True)
    arguments = ["bad.ll", "absent.ll", "d.ll", *files, "--emit=object", "-o", "out", "-j2"]
    done = irforge("compile", *arguments, env=remote if where == "remote" else {})
    assert (done.returncode, done.stdout) == (1, b"")
    for message in ("bad.ll:1:8: error", "absent.ll: error: No such", "out/d.o: error: Is a dir"):
        assert message in done.stderr
    assert done.stderr.endswith("irforge: error: 3 of 6 files failed\n")
    main = "int f0(), f1(), f2(); int main() { return f0() + 10 * f1() + 20 * f2(); }"
    (tmp_path / "main.c").write_text(main)
    link = [Clang.newest().command, "main.c", "out/a.o", "out/b.o", "out/c.o"]
    subprocess.run(link, cwd=tmp_path, check=True)
    assert subprocess.run([tmp_path / "a.out"]).returncode == 101


def test_outputs_go_beside_the_inputs_in_silence(irforge, remote, files, tmp_path):
    done = irforge("compile", *files, env=remote)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", "")
    assert "ret i32 2" in (tmp_path / "sub/b.opt.ll").read_text()
    assert "shl" in (tmp_path / "sub/b.ll").read_text()


def test_one_file_goes_into_a_folder_too(irforge, remote, files, tmp_path):
    assert irforge("compile", "c.ll", "-o", "new/", env=remote).returncode == 0
    assert "ret i32 4" in (tmp_path / "new/c.ll").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.ll", "sub/a.ll", "-o", "out"], "a.ll and sub/a.ll would both be written to out/a.ll"),
        (["a.ll", "a.bc", "--emit=object"], "a.ll and a.bc would both be written to a.o"),
        (["a.ll", "c.ll", "-o", "sub/.."], "the output of a.ll would replace the input a.ll"),
        (["a.ll", "a.opt.ll"], "the output of a.ll would replace the input a.opt.ll"),
        (["a.ll", "c.ll", "-o", "both.o"], "-o takes a folder"),
        (["a.ll", "c.ll", "-o", "-"], "-o takes a folder"),
        (["a.ll", "-"], "stdin has no name"),
    ],
)
def test_clashes_are_refused_before_any_work(irforge, files, tmp_path, arguments, message):
    before = listing(tmp_path)
    done = irforge("compile", *arguments)
    assert done.returncode == 1
    assert message in done.stderr
    assert listing(tmp_path) == before


def test_a_terminal_gets_a_progress_bar(remote, files, tmp_path):
    controller, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [farm.IRFORGE, "compile", *files, "-o", os.devnull]
    subprocess.run(command, env=farm.environment(remote), cwd=tmp_path, stderr=terminal, check=True)
    os.close(terminal)
    shown = b""
    with os.fdopen(controller, "rb", 0) as screen, suppress(OSError):
        while chunk := screen.read(4096):
            shown += chunk
    assert b"0/3" in shown


def test_an_outage_fails_every_file(irforge, files):
    with farm.refusing_port() as port:
        done = irforge("compile", *files, "-j1", env={"IRFORGE_URL": f"127.0.0.1:{port}"})
    assert (done.returncode, done.stderr.count("error: no answer from")) == (1, 3)


def test_a_proxys_refusal_costs_one_file_and_the_key_is_sent(irforge, service, files, tmp_path):
    with relaying(service) as relay:
        relay.faults["POST"] += [(413, {}, b"<html>"), (502, {}, b"<html>")]
        env = {"IRFORGE_URL": relay.url, "IRFORGE_API_KEY": "k-123\r\n"}
        done = irforge("compile", *files, "-j1", "-o", "out", env=env)
    assert "a.ll: error: " in done.stderr
    assert listing(tmp_path / "out") == ["b.ll", "c.ll"]
    assert {headers["Authorization"] for headers in relay.headers} == {"Bearer k-123"}

"""`irforge shrink`, and `irforge compile --recipe`."""

import os
import pty
import signal
import subprocess

import pytest

from tests.support import farm
from tests.support.relay import relaying
from tests.support.shrinks import TRIALS, fresh_source, slow_source


def test_a_search_with_and_without_a_service_and_its_replay(irforge, remote, tmp_path):
    (tmp_path / "a.c").write_text(fresh_source())
    search = ("shrink", "a.c", "--trials", TRIALS, "--function-sections")
    here = irforge(*search, "-o", "a.o", "--save-recipe", "a.json")
    assert (here.returncode, here.stderr) == (0, "")
    for expected in (b" fewer than -Oz ", b"by function:\n", b"  sum0 (", b"by choice:\n"):
        assert expected in here.stdout
    content = (tmp_path / "a.o").read_bytes()
    assert b".text.sum0" in content
    there = irforge(*search, "-o", "-", env=remote)
    assert (there.stdout, there.stderr) == (content, here.stdout.decode())

    recipe = tmp_path / "a.json"
    recipe.write_text(recipe.read_text(), encoding="utf-8-sig", newline="\r\n")
    replay = ("compile", "a.c", "--function-sections", "--recipe", recipe, "--emit=object")
    assert irforge(*replay, env=remote).stdout == content


@pytest.mark.parametrize(
    ("recipe", "arguments", "complaint"),
    [
        ("{", "compile a.c --recipe r", "r is no recipe from `irforge shrink --save-recipe`: it"),
        ('{"version": 2}', "compile a.c --recipe r", "`version`: Input should be 1"),
        ('{"module": ["minsiz"]}', "compile a.c --recipe r", "did you mean 'minsize'"),
        ("{}", "compile a.c --recipe r -O2", "--recipe needs the pipeline `Oz`"),
        ("", "shrink a.c -o missing/a.o", "there is no such folder as missing"),
        ("", "shrink a.c -o a.o --save-recipe ./a.o", "name the same file"),
        ("", "shrink a.c -o a.o --trials 2001", "--trials: "),
    ],
)
def test_bad_input_is_told_why(irforge, remote, tmp_path, recipe, arguments, complaint):
    (tmp_path / "a.c").write_text("int x;")
    (tmp_path / "r").write_text(recipe)
    done = irforge(*arguments.split(), env=remote)
    assert done.returncode == 1
    assert complaint in done.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_terminal_shows_progress_and_a_signal_cancels_the_job(service, tmp_path, number):
    (tmp_path / "a.c").write_text(slow_source())
    screen, terminal = pty.openpty()
    with relaying(service) as relay, os.fdopen(screen, "rb", 0) as shown:
        process = subprocess.Popen(
            [farm.IRFORGE, "shrink", "a.c", "--trials=2000", "-o", "a.o"],
            env=farm.environment({"IRFORGE_URL": relay.url}),
            cwd=tmp_path,
            stderr=terminal,
        )
        os.close(terminal)
        text = b""
        while b" of 2000 trials, about " not in text:
            text += shown.read(1000)
        process.send_signal(number)
        assert process.wait() == 130
    assert service.get(relay.seen[-1][1]).json()["status"] == "cancelled"
    assert not (tmp_path / "a.o").exists()

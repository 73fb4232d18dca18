"""What a job cannot do, and how it ends."""

import shutil
import subprocess
from pathlib import Path

import psutil
import pytest

from irforge.errors import IrforgeError
from irforge_engine.whole.clangs import describe
from irforge_engine.whole.compiler import WholeCompiler
from irforge_farm.settings import Settings
from tests.engine.sandbox.support import eventually, has_ended
from tests.support.whole import CLANG

from .support import observe, snapshot, write


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    program = tmp_path_factory.mktemp("probe") / "probe"
    subprocess.run([CLANG, "-w", Path(__file__).with_name("probe.c"), "-o", program], check=True)
    return program


@pytest.fixture
def start(probe):
    """Starts a compiler of the test's own, and returns it with its fork server's process."""
    started = []

    def start(program=probe, **settings):
        before = set(psutil.Process().children())
        started.append(WholeCompiler(describe(program), Settings().model_copy(update=settings)))
        started[-1].start()
        (server,) = set(psutil.Process().children()) - before
        return started[-1], server

    yield start
    for compiler in started:
        compiler.close()


@pytest.fixture
def sent(tmp_path):
    write(tmp_path, {"sent/file": "sent", "secret": "kept"})
    return snapshot(tmp_path / "sent")


def attempt(compiler, sent, action, path="file", cancelled=bool):
    return compiler.compile([["-cc1", action, str(path)]], *sent, cancelled).exit_status


def code_of(call, *arguments, **named):
    with pytest.raises(IrforgeError) as raised:
        call(*arguments, **named)
    return raised.value.code


def test_a_job_reads_what_was_sent_and_can_do_nothing_else(start, probe, sent, tmp_path):
    compiler, _ = start()
    secret = tmp_path / "secret"
    assert attempt(compiler, sent, "read") == 0
    for action in ("read", "write", "remove", "create", "socket", "fork", "execute", "signal"):
        assert attempt(compiler, sent, action, secret) == 1, action
    for action in ("write", "truncate", "map", "remove"):
        assert attempt(compiler, sent, action) == 1, action
    for path in ("file", secret):
        assert compiler.compile([["-cc1", "replace", str(path)]], *sent).local
    assert [each.read() for each in sent[1].values()] == [b"sent"]
    assert secret.read_text() == "kept"
    for action in ("read", "write", "truncate", "map", "socket", "fork", "execute", "signal"):
        subprocess.run([probe, "-cc1", "-fno-temp-file", action, secret], check=True)


@pytest.mark.parametrize(
    ("action", "limit", "code"),
    [
        ("wait", {"job_timeout_seconds": 0.3}, "timeout"),
        ("print", {"max_output_bytes": 1 << 20}, "output_limit"),
        ("crash", {}, "llvm_crash"),
    ],
)
def test_a_limit_or_a_crash_gives_its_error(start, sent, action, limit, code):
    compiler, server = start(**limit)
    assert code_of(attempt, compiler, sent, action) == code
    assert has_ended(server) or not server.children()


def test_clang_runs_out_of_memory(start, tmp_path):
    compiler, _ = start(Path(shutil.which(CLANG)), job_memory_bytes=128 << 20)
    write(tmp_path, {"a.c": "char a[1 << 28] = {[(1 << 28) - 1] = 1};", "b.c": "int b;"})
    assert code_of(observe, compiler, ["-c", "a.c"], tmp_path) == "memory_limit"
    assert observe(compiler, ["-c", "b.c"], tmp_path).exit_status == 0


@pytest.mark.parametrize("code", ["cancelled", "unavailable"])
def test_a_job_ends_when_cancelled_or_with_its_fork_server(start, sent, code):
    compiler, server = start()
    jobs = []

    def cancelled():
        if not jobs:
            jobs.extend(eventually(server.children))
            if code == "unavailable":
                server.kill()
        return code == "cancelled"

    assert code_of(attempt, compiler, sent, "wait", cancelled=cancelled) == code
    assert attempt(compiler, sent, "read") == 0
    eventually(lambda: all(map(has_ended, [server, *jobs])))


def test_an_idle_fork_server_that_was_killed_is_replaced(start, sent):
    compiler, server = start()
    server.kill()
    eventually(lambda: has_ended(server))
    assert attempt(compiler, sent, "read") == 0


def test_a_script_is_refused_with_the_reason(tmp_path):
    write(tmp_path, {"clang": f'#!/bin/sh\nexec {CLANG} "$@"\n'})
    with pytest.raises(IrforgeError, match="is a script or a wrapper"):
        describe(tmp_path / "clang")

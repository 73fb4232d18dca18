"""Limits, deaths and recovery."""

import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from irforge.errors import IrforgeError
from irforge_engine.sandbox.process import DiedError

from .support import evaluate, eventually, has_ended

SLEEP = b"time.sleep(600)"


def code_of(sandbox, *request, cancelled=None):
    with pytest.raises(IrforgeError) as caught:
        sandbox.run(request, cancelled)
    assert evaluate(sandbox, "result = 6 * 7") == 42
    return caught.value.code


def test_large_and_empty_frames_arrive_whole(sandbox):
    payload = [b"", os.urandom(1 << 20), b""]
    assert evaluate(sandbox, "result = payload", *payload) == payload


@pytest.mark.parametrize(
    "script",
    [
        b"while True: pass",
        SLEEP,
        b"for n in (0, 1, 2): os.close(n)\n" + SLEEP,
        b"while True: print('busy'); time.sleep(0.001)",
        b"os.write(0, b'\\1\\0' + (10**6).to_bytes(8, 'little'))\n"
        b"while True: os.write(0, b'x'); time.sleep(0.001)",
    ],
    ids=["spins", "sleeps", "hangs up", "prints", "trickles"],
)
def test_time_limit(start, script):
    sandbox, server = start(seconds=0.4)
    assert code_of(sandbox, script) == "timeout"
    eventually(lambda: not server.children())


def test_cpu_limit_holds_while_the_caller_is_held_up(start):
    sandbox, server = start(seconds=0.5)

    def wait_for_the_end():
        eventually(lambda: not server.children())

    assert code_of(sandbox, b"while True: pass", cancelled=wait_for_the_end) == "timeout"


def test_memory_limit(sandbox):
    assert evaluate(sandbox, "result = len([bytearray(1 << 20) for _ in range(160)])") == 160
    assert code_of(sandbox, b"[bytearray(1 << 20) for _ in range(400)]") == "memory_limit"
    assert code_of(sandbox, b"bytearray(400 << 20)") == "memory_limit"


def test_a_request_that_does_not_fit_in_memory(sandbox):
    assert code_of(sandbox, b"", bytes(400 << 20)) == "memory_limit"


@pytest.mark.parametrize("script", [b"result = 'x' * (9 << 20)", b"while True: print('x' * 9999)"])
def test_output_limit(sandbox, script):
    assert code_of(sandbox, script) == "output_limit"


def test_the_log_keeps_its_end(sandbox):
    log = sandbox.run([b"print('x' * 10**6); os.write(2, b'last \\xff')"]).log
    assert log.startswith("[934,471 earlier bytes left out]\nxxx")
    assert log.endswith("x\nlast \ufffd")


def test_a_malformed_answer(sandbox):
    assert code_of(sandbox, b"os.write(0, b'\\xff' * 64)") == "llvm_crash"


def test_the_stack_is_deep_whatever_the_caller_has(sandbox):
    top = "ctypes.c_size_t.in_dll(ctypes.CDLL(None), '__libc_stack_end').value"
    touch = f"result = ctypes.string_at({top} - ({{}} << 20), 1)[0]"
    assert evaluate(sandbox, touch.format(48)) == 0
    with pytest.raises(DiedError, match="SIGSEGV"):
        evaluate(sandbox, touch.format(100))


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("ctypes.string_at(0)", "SIGSEGV"),
        ("os.abort()", "SIGABRT"),
        ("os._exit(3)", "exit status 3"),
    ],
)
def test_a_crash_is_named(sandbox, script, cause):
    with pytest.raises(DiedError) as death:
        evaluate(sandbox, f"print('last words'); {script}")
    assert (death.value.cause, death.value.log) == (cause, "last words\n")
    assert evaluate(sandbox, "result = 1") == 1


def test_cancelling_kills_the_job(start):
    sandbox, server = start()
    answers = iter([False, False, True])
    assert code_of(sandbox, SLEEP, cancelled=lambda: next(answers)) == "cancelled"
    eventually(lambda: not server.children())


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
def test_a_job_killed_from_outside_is_not_the_inputs_fault(start, number):
    sandbox, server = start()

    def kill():
        for job in server.children():
            job.send_signal(number)

    assert code_of(sandbox, SLEEP, cancelled=kill) == "unavailable"


def test_a_dead_spare_is_replaced(start):
    sandbox, server = start()
    idle = server.num_fds()
    sandbox.prepare()
    eventually(lambda: server.num_fds() > idle and server.children())[0].kill()
    eventually(lambda: server.num_fds() == idle)
    assert evaluate(sandbox, "result = 1") == 1


def test_jobs_die_with_the_fork_server_and_another_takes_over(start):
    sandbox, server = start()
    jobs = []

    def kill_server():
        if not jobs:
            jobs.extend(eventually(server.children))
            server.kill()

    assert code_of(sandbox, SLEEP, cancelled=kill_server) == "unavailable"
    eventually(lambda: has_ended(jobs[0]))


def test_a_job_dies_with_the_fork_that_asked_for_it(start):
    sandbox, server = start()
    caller = multiprocessing.get_context("fork").Process(target=sandbox.run, args=([SLEEP],))
    caller.start()
    (job,) = eventually(server.children)
    caller.kill()
    caller.join()
    eventually(lambda: has_ended(job))
    assert server.is_running()


def test_everything_dies_with_the_owner():
    script = (
        "from irforge_engine.sandbox.client import Sandbox, Spec\n"
        f"Sandbox(Spec('programs:Script', [], 600, 1 << 28, 99, False))"
        f".run([{SLEEP}], lambda: print())"
    )
    with subprocess.Popen([sys.executable, "-uc", script], stdout=subprocess.PIPE) as owner:
        owner.stdout.readline()
        family = psutil.Process(owner.pid).children(recursive=True)
        owner.kill()
    assert len(family) == 2
    eventually(lambda: all(map(has_ended, family)))


def test_forks_share_the_server_but_not_a_spare(start):
    sandbox, server = start(many_jobs=True)
    sandbox.prepare()
    (spare,) = eventually(server.children)

    def work(name):
        for _ in range(20):
            sandbox.prepare()
            assert evaluate(sandbox, "result = payload", name) == [name]
        assert not psutil.Process().children()
        sandbox.close()

    fork = multiprocessing.get_context("fork").Process
    callers = [fork(target=work, args=(name,)) for name in (b"a", b"b", b"c")]
    for caller in callers:
        caller.start()
    for caller in callers:
        caller.join()
    assert [caller.exitcode for caller in callers] == [0, 0, 0]
    assert evaluate(sandbox, "result = os.getpid()") == spare.pid


def test_threads_get_their_own_answers(sandbox):
    def echo(number):
        sandbox.prepare()
        return evaluate(sandbox, f"result = {number}")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(echo, range(40))) == list(range(40))


def test_nothing_leaks(start):
    us = psutil.Process()
    ours = us.num_fds()
    sandbox, server = start(many_jobs=True)
    theirs = server.num_fds()
    for _ in range(20):
        sandbox.prepare()
        evaluate(sandbox, "")
        with pytest.raises(DiedError):
            evaluate(sandbox, "os.abort()")
    # The spare stays, and the fork server holds its lifeline and its process descriptor.
    eventually(lambda: len(server.children()) == 1 and server.num_fds() == theirs + 2)
    family = [server, *eventually(server.children)]
    sandbox.close()
    eventually(lambda: all(map(has_ended, family)))
    assert us.num_fds() <= ours


def test_a_program_that_cannot_load_says_why(start):
    with pytest.raises(IrforgeError, match="No module named 'missing'") as caught:
        start(factory="missing:Program")
    assert caught.value.code == "unavailable"

import os
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import pytest
import redis

from irforge_cli.failure import CommandError
from irforge_cli.serve import supervisor
from irforge_cli.serve.child import Child
from irforge_cli.serve.command import GRACE_SECONDS
from irforge_cli.serve.supervisor import MAX_FAILED_STARTS, Role
from tests.service.samples import fresh, many_loops
from tests.support import farm

MODULE = b"define i32 @f() {\n  ret i32 7\n}\n"
ONE_SLOT = ["--concurrency=1"]


def compile_module(server):
    return server.http.post("/v1/compile", json={"ir": MODULE.decode()}).raise_for_status().json()


def descendants(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def survivors(processes):
    alive = []
    for process in psutil.wait_procs(processes, timeout=3)[1]:
        with suppress(psutil.NoSuchProcess):
            if process.status() != psutil.STATUS_ZOMBIE:
                alive.append(process.cmdline())
    return alive


@pytest.mark.parametrize(
    ("stop", "status"), [(signal.SIGINT, 0), (signal.SIGTERM, 0), (signal.SIGKILL, -9)]
)
def test_stopping_leaves_no_process_and_keeps_the_cache(stop, status, tmp_path):
    data_dir = tmp_path / ("a long name with spaces #" * 6)
    (temporary := tmp_path / "tmp").mkdir()
    with farm.serve(data_dir=data_dir, arguments=ONE_SLOT, env={"TMPDIR": temporary}) as server:
        assert not compile_module(server)["cached"]
        processes = descendants(server)
        assert "redis-server" in {process.name() for process in processes}
        os.killpg(server.process.pid, stop)  # As a terminal does.
        assert server.process.wait() == status
        assert survivors(processes) == []
        assert status or "Traceback" not in server.log
        assert status or list(temporary.iterdir()) == []
    with farm.redis_server(data_dir) as restarted, redis.from_url(restarted.url) as connection:
        assert connection.keys("*:result:*")


def test_ctrl_c_during_start_up_is_clean(tmp_path):
    with farm.running([farm.IRFORGE, "serve", "--port=0", f"--data-dir={tmp_path}"]) as server:
        server.wait_until(lambda: len(descendants(server)) >= 6)
        processes = descendants(server)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0
        assert survivors(processes) == []
        assert "Traceback" not in server.log


def test_a_second_ctrl_c_does_not_wait_for_a_stuck_process():
    with farm.serve(arguments=ONE_SLOT) as server:
        processes = descendants(server)
        [api] = [process for process in processes if "api" in process.cmdline()]
        api.suspend()
        server.process.send_signal(signal.SIGINT)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(0.3)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(GRACE_SECONDS / 2) == 0
        assert survivors(processes) == []


def child(server, word):
    for process in psutil.Process(server.process.pid).children():
        with suppress(psutil.Error):
            if word in (process.name(), *process.cmdline()):
                return process
    return None


def test_each_dead_child_is_replaced_and_the_cache_outlives_them():
    def compiles(ir):
        with suppress(httpx.TransportError):
            return server.http.post("/v1/compile", json={"ir": ir}).is_success

    with farm.serve(arguments=ONE_SLOT) as server:
        first = compile_module(server)
        for word in ("redis-server", "worker", "api"):
            victim = child(server, word)
            family = [victim, *victim.children(recursive=True)]
            victim.kill()
            server.wait_until(lambda: child(server, word) not in (None, victim))  # noqa: B023
            assert survivors(family) == []
            server.wait_until(lambda: compiles(fresh()))
        again = compile_module(server)
        assert (again["cached"], again["id"]) == (True, first["id"])
        assert "Restarting the worker in 0.1 s: it was killed by signal 9" in server.log


def test_a_child_that_keeps_failing_is_given_up_but_a_killed_one_is_not(monkeypatch):
    monkeypatch.setattr(supervisor, "LONGEST_DELAY_SECONDS", 0.01)
    scripts = ["kill -9 $$"] * 2 * MAX_FAILED_STARTS + ["exit 3"] * MAX_FAILED_STARTS
    role = Role("the program", lambda: Child(["/bin/sh", "-c", scripts.pop(0)]))
    with pytest.raises(CommandError, match="the program exited with status 3, and has failed 6"):
        while True:
            role.tend(proven=True)
            time.sleep(0.002)
    assert scripts == []


def test_stopping_lets_a_running_job_finish_and_answers_its_caller():
    with farm.serve(arguments=ONE_SLOT) as server, ThreadPoolExecutor() as pool:
        worker = child(server, "worker")
        before = {process: process.cpu_times().user for process in worker.children(recursive=True)}
        request = {"ir": many_loops(300), "emit": ["asm"]}
        answer = pool.submit(server.http.post, "/v1/compile", json=request)

        def working(process):
            with suppress(psutil.Error):
                return process.cpu_times().user - before.get(process, 0) > 0.15

        server.wait_until(lambda: any(map(working, worker.children(recursive=True))))
        processes = descendants(server)
        server.process.terminate()
        assert "fill299:" in answer.result().raise_for_status().json()["outputs"]["asm"]
        assert server.process.wait() == 0
        assert survivors(processes) == []


def test_a_worker_that_cannot_start_stops_the_rest(irforge, tmp_path):
    done = irforge("serve", "--port=0", "--data-dir=.", env={"IRFORGE_TOOLCHAINS": "llvm-3"})
    assert done.returncode == 1
    assert "'llvm-3' is not installed" in done.stderr
    assert "the worker exited with status 1" in done.stderr
    with farm.redis_server(tmp_path) as successor:  # The old one has let go of the folder.
        assert successor.process.poll() is None


def test_redis_is_private(tmp_path):
    with farm.redis_server(tmp_path) as server:
        assert psutil.Process(server.process.pid).net_connections("inet") == []
        assert (tmp_path / "redis").stat().st_mode & 0o777 == 0o700


def test_a_data_dir_in_use_is_refused(irforge, tmp_path):
    with farm.redis_server(tmp_path):
        done = irforge("serve", "--port=0", f"--data-dir={tmp_path}")
    assert done.returncode == 1
    assert f"another `irforge serve` is using {tmp_path}" in done.stderr


@pytest.mark.parametrize("command", [["serve", "--data-dir=."], ["api"]])
def test_a_busy_port_is_refused(irforge, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = irforge(*command, f"--port={port}")
    assert done.returncode == 1
    assert f"port {port}: Address already in use" in done.stderr


def test_without_redis_it_says_what_to_install(irforge, tmp_path):
    done = irforge("serve", "--port=0", "--data-dir=.", env={"PATH": tmp_path})
    assert done.returncode == 1
    assert "apt-get install redis-server" in done.stderr

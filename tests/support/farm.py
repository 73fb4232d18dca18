"""Real irforge processes for tests, on loopback and unix sockets.

with serve(env={"IRFORGE_JOB_TIMEOUT_SECONDS": "2"}) as server:
    server.http.post("/v1/compile", json=...)

with redis_server() as redis, worker(redis.url), api(redis.url) as server:
    server.wait_for("/readyz")
"""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from irforge_cli.serve.private_redis import prepare_redis

IRFORGE = str(Path(sys.executable).with_name("irforge"))
START_SECONDS = 280  # The first start builds the bridge.


@dataclass
class Running:
    process: subprocess.Popen
    log_path: Path
    url: str = ""
    http: httpx.Client | None = None

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def wait_until(self, condition):
        deadline = time.monotonic() + START_SECONDS
        while not condition():
            assert self.process.poll() is None, f"{self.process.args} ended:\n{self.log}"
            assert time.monotonic() < deadline, f"{self.process.args} is stuck:\n{self.log}"
            time.sleep(0.02)

    def wait_for(self, path):
        def answers():
            with suppress(httpx.TransportError):
                return self.http.get(path).is_success

        self.wait_until(answers)


def environment(env=None):
    """Ours, without the developer's own irforge settings."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("IRFORGE_")}
    return inherited | {name: str(value) for name, value in (env or {}).items()}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def refusing_port():
    """A port that we hold without listening on it."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@contextmanager
def running(command, env=None, cwd=None):
    with tempfile.NamedTemporaryFile(suffix=".log") as log:
        process = subprocess.Popen(
            command,
            env=environment(env),
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            yield Running(process, Path(log.name))
        finally:
            _stop(process)


@contextmanager
def paused(worker):
    """Its Celery workers too, which share its process group."""
    os.killpg(worker.process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(worker.process.pid, signal.SIGCONT)


def _stop(process):
    if process.poll() is not None:
        return
    descendants = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(30)
    for leftover in [process, *descendants]:
        with suppress(psutil.NoSuchProcess):
            leftover.kill()
    process.wait()


@contextmanager
def _http_server(arguments, env, program=IRFORGE, cwd=None):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with (
        running([program, *arguments, f"--port={port}"], env, cwd) as server,
        httpx.Client(base_url=url, timeout=START_SECONDS, trust_env=False) as http,
    ):
        server.url, server.http = url, http
        yield server


@contextmanager
def serve(env=None, data_dir=None, arguments=(), **start):
    """`irforge serve`, once it has said that it is ready."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        _http_server(
            ["serve", f"--data-dir={data_dir or scratch}", *arguments], env, **start
        ) as server,
    ):
        server.wait_until(lambda: f"ready at {server.url}" in server.log)
        yield server


@contextmanager
def redis_server(data_dir=None, memory="2gb"):
    """Redis as `irforge serve` sets it up. The same `data_dir` gives the same data again."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        prepare_redis(Path(data_dir or scratch), memory) as redis,
        running(redis.command) as server,
    ):
        server.url = redis.url
        server.wait_until(redis.answers)
        yield server


@contextmanager
def api(redis_url, env=None, **start):
    """`irforge api`, once it answers. It is ready only when a worker has joined."""
    with _http_server(["api"], {"IRFORGE_REDIS_URL": redis_url, **(env or {})}, **start) as server:
        server.wait_for("/healthz")
        yield server


def worker(redis_url, env=None, concurrency=1):
    """`irforge worker`, not waited for: an API's /readyz tells when it has joined."""
    command = [IRFORGE, "worker", f"--concurrency={concurrency}"]
    return running(command, {"IRFORGE_REDIS_URL": redis_url, **(env or {})})

"""Half-sent requests, slow callers, and more connections than files."""

import hashlib
import resource
import time
from collections import Counter
from contextlib import ExitStack, suppress

import psutil
import pytest

from tests.service.samples import fresh
from tests.service.wire import connect, head, read_answer, read_code
from tests.support import farm

PATIENCE = 1


@pytest.fixture(scope="module")
def redis():
    with farm.redis_server() as running:
        yield running


@pytest.fixture(scope="module")
def api(redis):
    with farm.api(redis.url, {"IRFORGE_REQUEST_TIMEOUT_SECONDS": PATIENCE}) as server:
        yield server


def test_half_sent_requests_time_out(api):
    post = head("POST /v1/compile/ir", "Content-Length: 100")
    halves = [
        post[:9],
        post[:-2],
        post,
        post + b"half",
        head("POST /v1/jobs", "Transfer-Encoding: chunked"),
    ]
    with ExitStack() as stack:
        silent, reused, refused, *fresh_ones = (
            stack.enter_context(connect(api)) for _ in range(3 + len(halves))
        )
        for connection, half in zip(fresh_ones, halves, strict=True):
            connection.sendall(half)
        reused.sendall(head("GET /healthz"))
        refused.sendall(head("POST /nowhere", "Content-Length: 100") + b"half")
        assert (read_answer(reused)[0], read_code(refused)) == (200, "not_found")
        reused.sendall(b"GET /hea")
        for connection in [reused, *fresh_ones]:
            assert read_code(connection) == "request_timeout"
        for connection in [silent, reused, refused, *fresh_ones]:
            assert connection.recv(1) == b""


def test_a_slow_body_may_go_on_but_slow_headers_may_not(api):
    body = b"12345678"
    line = f"PUT /v1/modules/{hashlib.sha256(body).hexdigest()}"
    with connect(api) as upload, connect(api) as trickle, connect(api) as idle:
        idle.sendall(head("GET /healthz"))
        read_answer(idle)
        upload.sendall(head(line, "Content-Length: 8"))
        trickle.sendall(head("GET /healthz")[:-2] + b"Slow: ")
        for byte in body:
            time.sleep(PATIENCE / 3)
            upload.sendall(bytes([byte]))
            with suppress(OSError):
                trickle.sendall(b"x")
        assert read_answer(upload)[0] == 201
        trickle.setblocking(False)
        assert trickle.recv(12) == b"HTTP/1.1 408"
        idle.sendall(head("GET /healthz"))
        assert read_answer(idle)[0] == 200


def test_waiting_for_an_answer_is_not_timed(api, redis):
    with farm.worker(redis.url, {"IRFORGE_TOOLCHAINS": "llvm-22"}) as worker, ExitStack() as stack:
        api.wait_for("/readyz")
        compiling = stack.enter_context(connect(api))
        with farm.paused(worker):
            ir = fresh().encode()
            compiling.sendall(head("GET /healthz"))
            read_answer(compiling)
            job = api.http.post("/v1/jobs", json={"ir": ir.decode()}).json()["id"]
            body = b'{"ir": "declare void @f()"}'
            compiling.sendall(head("POST /v1/compile", f"Content-Length: {len(body)}") + body)
            poll, events = (stack.enter_context(connect(api)) for _ in range(2))
            poll.sendall(head(f"GET /v1/jobs/{job}?wait=60"))
            events.sendall(head(f"GET /v1/jobs/{job}/events", "Connection: close"))
            time.sleep(2 * PATIENCE)
        assert read_answer(poll)[1]["status"] == "succeeded"
        assert read_answer(compiling)[0] == 200
        with events.makefile("rb") as stream:
            assert b"id: end" in stream.read()


def test_endless_headers_are_cut_off(api):
    with connect(api) as connection:
        with suppress(OSError):
            connection.sendall(b"GET /healthz HTTP/1.1\r\nLong: " + b"x" * (4 << 20))
        assert read_code(connection) == "too_large"


def test_a_refusal_comes_before_the_body(api):
    too_long = f"Content-Length: {1 << 30}"
    with connect(api) as connection:
        connection.sendall(head("POST /v1/compile/ir", too_long, "Expect: 100-continue"))
        first = connection.recv(4096)
        assert first.startswith(b"HTTP/1.1 413")
        assert b"connection: close" in first
    with connect(api) as connection:  # One that does not ask first can send all, and go on.
        connection.sendall(head("POST /v1/shares", f"Content-Length: {8 << 20}"))
        assert read_code(connection) == "too_large"
        connection.sendall(bytes(8 << 20) + head("GET /healthz"))
        assert read_answer(connection)[0] == 200


@pytest.mark.parametrize("hard", [4096, 1024])
def test_two_thousand_connections_are_served_or_told_why_not(redis, hard, tmp_path):
    ours = resource.getrlimit(resource.RLIMIT_NOFILE)
    limited = tmp_path / "irforge"
    limited.write_text(f'#!/bin/sh\nexec prlimit --nofile=1024:{hard} {farm.IRFORGE} "$@"\n')
    limited.chmod(0o700)
    with farm.api(redis.url, program=str(limited)) as server, ExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(ours[0], 4096), ours[1]))
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, ours)
        with ExitStack() as crowd:
            connections = [crowd.enter_context(connect(server)) for _ in range(2000)]
            for connection in connections:
                connection.sendall(head("GET /healthz"))
            answers = [read_answer(connection) for connection in connections]
        statuses = Counter(status for status, _ in answers)
        assert set(statuses) == ({200} if hard > 2000 else {200, 503})
        assert statuses[200] > 700
        assert all("open files" in told["detail"] for status, told in answers if status == 503)
        server.wait_until(lambda: psutil.Process(server.process.pid).num_fds() < 100)
        with connect(server) as connection:
            connection.sendall(head("GET /healthz"))
            assert read_answer(connection)[0] == 200

"""Large bodies. IRFORGE_TEST_MODULE_MIB=126 gives the full size, and -s shows the latencies."""

import asyncio
import hashlib
import json
import os
import re
import subprocess
import threading
import time
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from irforge_service.http.budget import Memory
from tests.service.samples import fresh, problem
from tests.service.wire import connect, head, read_code
from tests.support import farm

MIB = 1 << 20
SIZE = int(os.environ.get("IRFORGE_TEST_MODULE_MIB", "16")) * MIB
LINES = (b'; "quoted" ' + b"x" * 52 + b"\n") * (MIB // 64)
ESCAPED = json.dumps(LINES.decode())[1:-1].encode()


def key_of(tenant, redis_url):
    command, env = [farm.IRFORGE, "keys", "create", tenant], {"IRFORGE_REDIS_URL": redis_url}
    key = subprocess.check_output(command, env=farm.environment(env), text=True)
    return {"Authorization": f"Bearer {key.strip()}"}


@pytest.fixture(scope="module", params=["folder", "redis"])
def api(request, tmp_path_factory):
    env = {"IRFORGE_TOOLCHAINS": "llvm-22", "IRFORGE_MAX_QUEUED_BYTES": 11 * SIZE}
    if request.param == "folder":
        env["IRFORGE_STORE_URL"] = tmp_path_factory.mktemp("store").as_uri()
    with (
        farm.redis_server(memory="8gb") as redis,
        farm.worker(redis.url, env, concurrency=2),
        farm.api(redis.url, env) as server,
    ):
        server.wait_for("/readyz")
        server.http.headers.update(key_of("large", redis.url))
        server.other = key_of("small", redis.url)
        server.wait_until(
            lambda: server.http.get("/v1/toolchains", headers=server.other).is_success
        )
        yield server


@contextmanager
def growing_at_most(server, most):
    process = Path(f"/proc/{server.process.pid}")

    def kib(name):
        return int(re.search(rf"{name}:\s+(\d+)", (process / "status").read_text())[1])

    (process / "clear_refs").write_text("5")  # Forgets the peak.
    before = kib("VmRSS")
    yield
    print(f"the API grew by {(kib('VmHWM') - before) >> 10} MiB")
    assert (kib("VmHWM") - before) << 10 < most


@contextmanager
def serving_others(server):
    ir, done = fresh(), threading.Event()

    def ask():
        slowest = [0.0, 0.0]
        while not done.wait(0.05):
            for index, body in enumerate([ir, fresh()]):
                start = time.monotonic()
                server.http.post(
                    "/v1/compile/ir", content=body, headers=server.other
                ).raise_for_status()
                slowest[index] = max(slowest[index], time.monotonic() - start)
        print("slowest hit {:.3f} s, small compile {:.3f} s".format(*slowest))

    server.http.post("/v1/compile/ir", content=ir, headers=server.other)
    with ThreadPoolExecutor() as pool:
        asking = pool.submit(ask)
        try:
            yield
        finally:
            done.set()
        asking.result()


def temporary_files(server):
    links = []
    for descriptor in Path(f"/proc/{server.process.pid}/fd").iterdir():
        links.append(os.path.realpath(descriptor))
    return [link for link in links if link.endswith("(deleted)")]


def send_module(api, way, number):
    ir = fresh(f"define i32 @f() {{ ret i32 {number} }}\n")
    pieces = [ir.encode(), *[LINES] * (SIZE // MIB)]
    if way == "raw":
        return api.http.post("/v1/compile/ir", content=iter(pieces)).text
    if way == "upload":
        digest = hashlib.sha256()
        for piece in pieces:
            digest.update(piece)
        api.http.put(f"/v1/modules/{digest.hexdigest()}", content=iter(pieces)).raise_for_status()
        request = {"json": {"module": digest.hexdigest()}}
    else:
        start = json.dumps({"ir": ir})[:-2].encode()
        request = {"content": iter([start, *[ESCAPED] * (SIZE // MIB), b'"}'])}
    job = api.http.post("/v1/jobs", **request).raise_for_status().json()
    job = api.http.get(f"/v1/jobs/{job['id']}?wait=250").json()
    assert job["attempts"] == 1, "it lost its lease"
    return job["result"]["outputs"]["ir"]


@pytest.mark.parametrize("way", ["raw", "upload", "json"])
def test_ten_large_modules_at_once(api, way):
    with (
        growing_at_most(api, 128 * MIB + SIZE),
        serving_others(api),
        ThreadPoolExecutor(10) as pool,
    ):
        for number, ir in enumerate(pool.map(lambda n: send_module(api, way, n), range(10))):
            assert f"ret i32 {number}" in ir
    api.http.delete("/v1/cache")


@pytest.mark.parametrize("encoding", ["identity", "gzip", "zstd"])
def test_a_large_hit_is_never_in_memory(api, encoding):
    size = min(3 * SIZE, 225 * MIB)  # 300 MiB in base64.
    request = {"ir": f'module asm ".fill {size}, 1, 7"', "emit": ["object"]}
    accept = {"Accept-Encoding": encoding}
    raw = api.http.post("/v1/compile/object", content=request["ir"], headers=accept)
    assert raw.content.count(7) >= size
    with growing_at_most(api, 32 * MIB), serving_others(api):
        answer = api.http.post("/v1/compile", json=request, headers=accept)
    assert answer.headers.get("content-encoding", "identity") == encoding
    assert int(answer.headers["content-length"]) == answer.num_bytes_downloaded
    document = answer.json()
    assert document["cached"]
    assert b64decode(document["outputs"]["object"]) == raw.content


def test_refused_bodies_are_not_kept():
    env = {"IRFORGE_MAX_QUEUED_BYTES": 2 * MIB, "IRFORGE_MAX_MODULE_BYTES": SIZE}
    body = LINES * (SIZE // MIB)
    with (
        farm.redis_server() as redis,
        farm.worker(redis.url, {"IRFORGE_TOOLCHAINS": "llvm-22"}),
        farm.api(redis.url, env) as strict,
    ):
        strict.wait_for("/readyz")
        with growing_at_most(strict, 32 * MIB):
            for _ in range(8):
                problem(strict.http.post("/v1/compile/ir", content=body), 413, "too_large")
                assert len(temporary_files(strict)) <= 3  # Two are its log.

        length, asks = f"Content-Length: {SIZE}", "Expect: 100-continue"
        for sure_miss in (
            head("POST /v1/compile/ir?cache=false", length, asks),
            head(f"PUT /v1/modules/{'0' * 64}", length, asks),
            head("POST /v1/jobs", length, asks, "Cache-Control: no-store"),
        ):
            with connect(strict) as connection:
                connection.sendall(sure_miss)
                assert read_code(connection) == "too_large"

        with ExitStack() as stack:
            *allowed, one_more = (stack.enter_context(connect(strict)) for _ in range(5))
            for connection in allowed:
                connection.sendall(head("POST /v1/compile/ir", length, asks))
                assert connection.recv(100).startswith(b"HTTP/1.1 100")
            one_more.sendall(head("POST /v1/compile/ir", length, asks))
            assert read_code(one_more) == "queue_full"
        strict.wait_until(
            lambda: strict.http.post("/v1/compile/ir", content=body).status_code == 413
        )


def test_one_tenant_cannot_take_all_the_memory():
    async def scenario():
        memory, release, started = Memory(), threading.Event(), []

        def hog():
            started.append(1)
            release.wait(60)

        hogs = [asyncio.create_task(memory.run("a", 1 << 40, hog)) for _ in range(3)]
        await asyncio.sleep(0)
        assert await memory.run("b", 1 << 40, lambda: "other") == "other"
        assert await memory.run("a", 0, lambda: "small") == "small"
        assert len(started) <= 1
        release.set()
        await asyncio.gather(*hogs)
        assert len(started) == 3

    asyncio.run(scenario())

"""The store behind a real API and worker, on each back end."""

import json
import secrets
import socket
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from types import SimpleNamespace

import psutil
import pytest

from irforge_farm.database.names import key
from tests.farm.store.modules import compile_ir, holding, unique, until_compiles
from tests.service.samples import many_loops, problem
from tests.support import farm, records
from tests.support.cluster import compiling, outcome, until

SPLIT = {"emit": ["object"], "split": True, "pipeline": "O0"}


@pytest.fixture(scope="module")
def running(place):
    env = {
        "IRFORGE_TOOLCHAINS": "llvm-22",
        "IRFORGE_STORE_URL": place.url or "",
        "IRFORGE_JOB_RETENTION_SECONDS": 2,
    }
    stray = f"default/{'0' * 64}"
    if place.bucket:
        place.bucket.put(stray, b"from before Redis lost its data")
    with farm.worker(place.redis_url, env) as worker:
        worker.wait_until(lambda: stray not in place.names())  # Its main process removes it.
        with farm.api(place.redis_url, env) as api:
            api.wait_for("/readyz")
            yield SimpleNamespace(worker=worker, http=api.http)


@pytest.fixture
def http(running):
    return running.http


def name_of(ir):
    return f"default/{sha256(ir.encode()).hexdigest()}"


def splittable(marker):
    lines = ['target triple = "x86_64-pc-linux-gnu"']
    for number in range(60):
        lines.append(f"define i32 @f{marker}_{number}(i32 %v0) {{")
        lines += [f"%v{n + 1} = mul i32 %v{n}, %v{n // 2}" for n in range(300)]
        lines.append("ret i32 %v300\n}")
    return "\n".join(lines)


def test_forks_can_use_the_store_after_the_workers_main_process_has(running, place, http):
    main = psutil.Process(running.worker.process.pid)
    consumers = [each for each in main.children() if each.cmdline() == main.cmdline()]
    assert len(consumers) >= 2
    for consumer in consumers:
        consumer.terminate()
    psutil.wait_procs(consumers)
    until_compiles(http)


@pytest.mark.parametrize("harm", ["lose", "flip"])
def test_a_harmed_result_is_compiled_again(http, place, harm):
    for route in ("/v1/compile", "/v1/jobs"):
        ir, before = unique(), place.names()
        first = compile_ir(http, ir).json()
        assert compile_ir(http, ir).json()["cached"]
        (result,) = until(lambda: len(new := place.names() - before) == 1 and new)  # noqa: B023
        getattr(place, harm)(result)
        again = http.post(route, json={"ir": ir}).raise_for_status().json()
        if route == "/v1/jobs":
            again = outcome(http, again["id"])["result"]
        assert (again["cached"], again["outputs"]) == (False, first["outputs"])


@pytest.mark.parametrize("harm", ["lose", "flip"])
def test_a_harmed_upload_is_asked_for_again(http, place, harm):
    ir = unique()
    digest = name_of(ir).partition("/")[2]
    http.put(f"/v1/modules/{digest}", content=ir).raise_for_status()
    getattr(place, harm)(name_of(ir))
    problem(http.post("/v1/compile", json={"module": digest}), 404, "module_not_found")
    assert http.head(f"/v1/modules/{digest}").status_code == 404
    http.put(f"/v1/modules/{digest}", content=ir).raise_for_status()
    assert http.post("/v1/compile", json={"module": digest}).is_success


def test_a_lost_input_is_sent_again_by_a_waiting_request_and_fails_a_job(running, http, place):
    waited, queued = unique(), unique()
    with ThreadPoolExecutor() as pool:
        with farm.paused(running.worker):
            answer = pool.submit(compile_ir, http, waited)
            job = http.post("/v1/jobs", json={"ir": queued}).json()
            until(lambda: name_of(waited) in place.names())
            place.lose(name_of(waited))
            place.lose(name_of(queued))
        assert outcome(http, job["id"])["error"]["code"] == "module_not_found"
        assert waited.split('"')[1] in answer.result().json()["outputs"]["ir"]


def test_a_split_whose_parts_are_lost_gives_the_same_object(http, place):
    ir = splittable(secrets.token_hex(4))
    job = http.post("/v1/jobs", json={"ir": ir, **SPLIT, "cache": False}).json()

    def ended_part():
        for name in place.redis.keys(key("job", "*")):
            if place.redis.type(name) == b"hash":
                batch, digest = place.redis.hmget(name, "batch", "outcome")
                if batch and digest:
                    return f"default/{digest.decode()}"
        return None

    place.lose(until(ended_part))
    ended = outcome(http, job["id"])
    assert (ended["status"], ended["attempts"]) == ("succeeded", 2)
    before = place.names()
    whole = compile_ir(http, ir, **SPLIT).json()
    assert whole["split"]["parts"] > 1
    assert ended["result"]["outputs"] == whole["outputs"]

    for name in place.names() - before:
        place.lose(name)
    assert compile_ir(http, ir, **SPLIT).json()["outputs"] == whole["outputs"]


@pytest.fixture
def secret(running, place):
    """Text for `cache: false` requests, of which nothing may be left afterwards."""
    marker = secrets.token_hex(8)
    before = place.names() | set(place.redis.keys(key("result", "*")))
    yield marker
    until(lambda: not place.redis.exists(key("holds", "queued"), key("holds", "retained")), 30)
    until(lambda: place.names() | set(place.redis.keys(key("result", "*"))) <= before, 30)
    assert not list(place.folder.glob("store/*/*/*#*"))
    if place.bucket:
        assert marker.encode() not in place.append_only_file()


def test_nothing_of_an_uncached_request_outlives_it(http, place, secret):
    def send(route, ir, **fields):
        return http.post(route, json={"ir": ir, "cache": False, **fields})

    function = f"define i32 @f{secret}() {{\n  ret i32 7\n}}"
    broken = function.replace("ret i32 7", f"ret i32 %v{secret}")
    assert secret in send("/v1/compile", function).json()["outputs"]["ir"]
    assert send("/v1/compile", function + unique(400_000)).is_success
    assert secret in problem(send("/v1/compile", broken), 422, "syntax_error")["detail"]
    assert send("/v1/run", function, function=f"f{secret}").json()["after"]["value"] == "7"
    assert send("/v1/run", broken, function=f"f{secret}").status_code == 422
    crash = {"pipeline": "sroa,trigger-crash-function", "run": False}
    assert secret in send("/v1/bisect", function, **crash).json()["summary"]
    assert send("/v1/compile", splittable(secret), **SPLIT).json()["split"]["parts"] > 1
    assert send("/v1/compile", broken, **SPLIT).status_code == 422
    for ir, status in ((function, "succeeded"), (broken, "failed")):
        assert outcome(http, send("/v1/jobs", ir).json()["id"])["status"] == status


def test_nothing_outlives_a_hang_up_or_a_cancellation(running, http, place, secret):
    request = {"ir": holding(secret) + many_loops(2000), "cache": False}
    for fields, begun in (
        ({}, lambda: compiling(running.worker)),
        ({"ir": splittable(secret), **SPLIT}, lambda: records.batches(place.redis)),
    ):
        body = json.dumps(request | fields)
        head = f"POST /v1/compile HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(body)}"
        with socket.create_connection(("127.0.0.1", http.base_url.port)) as connection:
            connection.sendall(f"{head}\r\n\r\n{body}".encode())
            until(begun)
    job = http.post("/v1/jobs", json=request).json()
    http.delete(f"/v1/jobs/{job['id']}").raise_for_status()
    assert outcome(http, job["id"])["status"] == "cancelled"

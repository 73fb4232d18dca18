"""Separate Redis, API and worker processes, and what happens when one of them fails."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import redis

from irforge_engine.installations import find_installations
from irforge_farm.database.names import key
from irforge_farm.jobs.broker import broker_url
from tests.service.samples import fresh, many_loops, problem
from tests.support import cluster, farm, records
from tests.support.cluster import until
from tests.support.farm import paused

MODULE_LIMIT = 200_000
LIMITS = {"IRFORGE_MAX_MODULE_BYTES": MODULE_LIMIT, "IRFORGE_MAX_OUTPUT_BYTES": 2_000_000}


def start_worker(url):
    return farm.worker(url, LIMITS | {"IRFORGE_TOOLCHAINS": find_installations()[0].name})


@pytest.fixture(scope="module")
def parts():
    with (
        farm.redis_server() as store,
        start_worker(store.url) as worker,
        farm.api(store.url, LIMITS) as api,
        redis.Redis.from_url(store.url) as client,
    ):
        api.wait_for("/readyz")
        yield SimpleNamespace(url=store.url, redis=client, worker=worker, api=api, http=api.http)


@pytest.fixture
def threads():
    with ThreadPoolExecutor(20) as pool:
        yield pool


def tenant_keys(client):
    until(lambda: not records.unfinished(client))
    return set(client.keys(key("*:default[:/]*")))


def wait_for_job(client, status):
    def find():
        for work in client.keys(key("work", 32 * "?")):
            if client.hexists(work, "worker") == (status == b"running"):
                return work
        return None

    return until(find)


def start_slow_compile(threads, api, client):
    reply = threads.submit(api.http.post, "/v1/compile/object", content=many_loops(150))
    return reply, wait_for_job(client, b"running")


def test_identical_requests_to_two_apis_share_one_compile(parts, threads):
    request = {"ir": fresh()}
    with farm.api(parts.url) as other:
        with paused(parts.worker):
            replies = [
                threads.submit(http.post, "/v1/compile", json=request)
                for http in 10 * [parts.http, other.http]
            ]
            job = wait_for_job(parts.redis, b"queued")
            other.wait_until(lambda: parts.redis.scard(job + b":jobs") == 20)
        answers = [reply.result().json() for reply in replies]
    assert len({answer["id"] for answer in answers}) == 1
    assert [answer["cached"] for answer in answers].count(False) == 1


@pytest.mark.parametrize("loops", [1, 450])
def test_bypassing_the_cache_leaves_nothing_in_redis(parts, loops):
    before = tenant_keys(parts.redis)
    request = {"ir": many_loops(loops), "pipeline": "", "cache": False}
    assert parts.http.post("/v1/compile", json=request).status_code == 200
    assert tenant_keys(parts.redis) == before


def test_only_the_result_outlives_a_job_and_it_can_be_evicted(parts):
    before = tenant_keys(parts.redis)
    parts.http.post("/v1/compile/ir", content=fresh())
    (result,) = tenant_keys(parts.redis) - before
    assert parts.redis.ttl(result) > 3600


def test_a_limit_is_never_cached(parts):
    before = tenant_keys(parts.redis)
    ir = "@big = global { i8, [3000000 x i8] } { i8 1, [3000000 x i8] zeroinitializer }"
    problem(parts.http.post("/v1/compile/object", content=ir), 422, "output_limit")
    assert tenant_keys(parts.redis) == before


def test_size_limits(parts):
    ir = fresh().ljust(MODULE_LIMIT)
    assert parts.http.post("/v1/compile/ir", content=ir).status_code == 200
    assert parts.http.post("/v1/compile", json={"ir": ir}).status_code == 200
    problem(parts.http.post("/v1/compile/ir", content=ir + " "), 413, "too_large")
    problem(parts.http.post("/v1/compile", json={"ir": ir + " "}), 413, "too_large")
    problem(parts.http.put("/v1/modules/" + 64 * "0", content=ir + " "), 413, "too_large")


@pytest.mark.parametrize(
    "unfinished",
    [
        b"Content-Length: 9000000000\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\nfffffff\r\n" + b" " * (MODULE_LIMIT + 1),
    ],
    ids=["announced", "chunked"],
)
def test_a_large_body_is_refused_before_it_ends(parts, unfinished):
    with socket.create_connection(("127.0.0.1", parts.http.base_url.port)) as connection:
        connection.sendall(b"POST /v1/compile/ir HTTP/1.1\r\nHost: 127.0.0.1\r\n" + unfinished)
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")


def is_hit(parts, ir):
    return parts.http.post("/v1/compile/ir", content=ir).headers["x-irforge-cached"] == "true"


def test_the_api_listens_again_after_losing_its_subscription(parts):
    parts.redis.client_kill_filter(_type="pubsub")
    assert not is_hit(parts, fresh())
    parts.api.wait_until(lambda: parts.redis.pubsub_channels(key("changes")))


def test_a_flush_empties_the_cache_and_the_worker_comes_back(parts):
    ir = fresh()
    assert [is_hit(parts, ir) for _ in range(3)] == [False, True, True]
    parts.redis.flushall()
    parts.api.wait_for("/readyz")
    assert not is_hit(parts, ir)
    assert parts.http.get("/v1/passes").status_code == 200


def test_a_lost_message_is_sent_again(parts, threads):
    with paused(parts.worker):
        # The worker's last BRPOP may still be waiting, and would take the message.
        parts.api.wait_until(lambda: not parts.redis.info("clients")["blocked_clients"])
        reply = threads.submit(parts.http.post, "/v1/compile/ir", content=fresh())
        wait_for_job(parts.redis, b"queued")
        assert parts.redis.delete(*until(lambda: parts.redis.keys("irforge.*"))) == 1
    assert "ret i32 42" in reply.result().text


def test_a_full_redis_refuses_new_work_and_finishes_accepted_work(parts, threads):
    with ExitStack() as stack:
        stack.callback(parts.redis.config_set, "maxmemory", "2gb")
        with paused(parts.worker):
            reply = threads.submit(parts.http.post, "/v1/compile/ir", content=fresh())
            wait_for_job(parts.redis, b"queued")
            parts.redis.config_set("maxmemory", 1)
            problem(parts.http.post("/v1/compile/ir", content=fresh()), 503, "unavailable")
            assert "memory" in problem(parts.http.get("/readyz"), 503, "unavailable")["detail"]
        assert "ret i32 42" in reply.result().text


@pytest.mark.parametrize(
    ("setting", "bad", "good"), [("appendonly", "no", "yes"), ("min-replicas-to-write", 1, 0)]
)
def test_the_api_is_ready_only_while_it_accepts_jobs(parts, setting, bad, good):
    def statuses():
        accepted = parts.http.post("/v1/jobs", json={"ir": "", "pipeline": ""})
        return parts.http.get("/readyz").status_code, accepted.status_code

    parts.redis.config_set(setting, bad)
    try:
        assert statuses() == (503, 503)
    finally:
        parts.redis.config_set(setting, good)
    parts.api.wait_for("/readyz")
    assert statuses() == (200, 202)
    # If the next case stopped writes as this job ended, its outcome would be held for ten minutes.
    until(lambda: not records.unfinished(parts.redis))


def test_celerys_own_tools_show_running_and_waiting_work(parts):
    until(lambda: not records.unfinished(parts.redis))
    endless = {"ir": many_loops(300), "pipeline": ",".join(2000 * ["default<O3>"])}
    jobs = [endless, *({"ir": fresh()} for _ in range(3))]
    batch = parts.http.post("/v1/batches", json={"jobs": jobs}).json()
    try:
        wait_for_job(parts.redis, b"running")
        env = farm.environment({"IRFORGE_REDIS_URL": parts.url})
        command = [sys.executable, "-m", "celery", "-A", "irforge_workers.app", "inspect", "active"]
        listed = json.loads(subprocess.check_output([*command, "--json", "--timeout=2"], env=env))
        active = [(task["name"], task["args"]) for tasks in listed.values() for task in tasks]
        assert active == [("irforge.compile", batch["jobs"][:1])]
        (build,) = parts.redis.hkeys(key("builds"))
        assert parts.redis.llen(b"irforge.%s.batch:2" % build) == 3
    finally:
        parts.http.delete(f"/v1/batches/{batch['id']}")


@pytest.mark.parametrize(("attempts", "status"), [(1, 200), (3, 503)])
def test_a_job_that_loses_its_pool_process_gets_three_tries(parts, threads, attempts, status):
    reply, job = start_slow_compile(threads, parts.api, parts.redis)
    for process in cluster.pool_processes(parts.worker):
        process.kill()
    parts.redis.hset(job, "attempts", attempts)
    parts.redis.zadd(key("leases"), {job: 0})  # Skips the waiting.
    assert reply.result().status_code == status
    until(lambda: not parts.redis.exists(job))


def test_outages_give_503_and_then_pass(tmp_path, threads):
    def compile_fresh():
        return api.http.post("/v1/compile/ir", content=fresh())

    with ExitStack() as stack:
        store = stack.enter_context(farm.redis_server(tmp_path))
        api = stack.enter_context(farm.api(store.url))
        problem(compile_fresh(), 503, "no_worker")
        problem(api.http.get("/readyz"), 503, "no_worker")
        worker = stack.enter_context(start_worker(store.url))
        api.wait_for("/readyz")

        store.process.kill()
        store.process.wait()
        problem(compile_fresh(), 503, "unavailable")
        problem(api.http.get("/readyz"), 503, "unavailable")
        assert api.http.get("/healthz").status_code == 200
        again = stack.enter_context(farm.running(store.process.args))
        again.wait_until(lambda: compile_fresh().is_success)

        client = stack.enter_context(redis.Redis.from_url(store.url))
        reply, _ = start_slow_compile(threads, api, client)
        worker.process.kill()
        problem(reply.result(), 503, "no_worker")
        problem(compile_fresh(), 503, "no_worker")


def test_a_worker_takes_a_url_with_options_of_redis_py():
    with farm.redis_server() as store:
        url = f"{store.url}?health_check_interval=30&socket_timeout=20&client_name=farm"
        with start_worker(url), farm.api(url) as api:
            api.wait_for("/readyz")
            assert "ret i32 42" in api.http.post("/v1/compile/ir", content=fresh()).text


def test_a_worker_that_is_told_to_stop_finishes_its_job_and_leaves(parts, threads):
    """Last, since it ends the shared worker."""
    reply, _ = start_slow_compile(threads, parts.api, parts.redis)
    parts.worker.process.terminate()
    assert reply.result().content.startswith(b"\x7fELF")
    assert parts.worker.process.wait() == 0
    problem(parts.http.get("/readyz"), 503, "no_worker")


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("redis://user:secret@cache:6380/2", "redis://user:secret@cache:6380/2"),
        ("redis://cache?db=2", "redis://cache/2"),
        ("redis://cache/1?health_check_interval=30&password=p%40", "redis://:p%40@cache/1"),
        ("rediss://cache/0", "rediss://cache/0?ssl_cert_reqs=required"),
        ("unix:///run/redis.sock?db=3", "redis+socket:///run/redis.sock?virtual_host=3"),
    ],
)
def test_celery_gets_the_same_redis(url, expected):
    assert broker_url(url) == expected

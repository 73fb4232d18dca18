"""Bisecting through a real API and worker, which also serve callers without a key."""

import json
import socket
from types import SimpleNamespace

import pytest
import redis

from irforge import Client
from irforge.models import CompileOptions
from irforge_farm.database.names import key
from tests.bisect.modules import CALLS_TRIPLE, TRIPLE
from tests.service.samples import problem
from tests.service.test_tenants import ONE_TOOLCHAIN, new_key
from tests.support import farm, records
from tests.support.cluster import until

JOB_SECONDS = 2
SLOW = {"ir": CALLS_TRIPLE, "pipeline": "dawdle,dawdle," + "harmless," * 200 + "miscompile"}


@pytest.fixture(scope="module")
def running(site):
    settings = ONE_TOOLCHAIN | {
        "IRFORGE_JOB_TIMEOUT_SECONDS": JOB_SECONDS,
        "IRFORGE_PUBLIC": "true",
        "PYTHONPATH": f"{site}:{farm.environment().get('PYTHONPATH', '')}",
    }
    with (
        farm.redis_server() as store,
        farm.worker(store.url, settings),
        farm.api(store.url, settings | {"IRFORGE_PUBLIC_RUN": "true"}) as api,
        redis.Redis.from_url(store.url) as database,
    ):
        headers = new_key(store.url, "ann")
        api.wait_for("/readyz")
        with Client(api.url, api_key=headers["Authorization"].split()[1]) as client:
            yield SimpleNamespace(http=api.http, client=client, headers=headers, redis=database)


def test_a_planted_pass_among_500_steps_is_found_within_12_runs(running):
    passes = ["harmless"] * 500
    passes[337] = "miscompile"
    options = CompileOptions(pipeline=",".join(passes))
    found = running.client.bisect(TRIPLE.encode(), "triple", [7], options)
    step = found.step
    assert (found.verdict, found.steps) == ("pass", 500)
    assert (step.number, step.pass_name, step.function) == (338, "miscompile", "triple")
    assert found.runs <= 12
    assert (found.before, found.after) == ("It returns 21.", "It returns 10.")
    (change,) = step.changes
    assert "mul i32 %x, 3" in change.before and "add i32 %x, 3" in change.after


def test_the_stages_are_cached_and_the_verdict_is_not(running):
    def results():
        return set(running.redis.keys(key("result", "ann", "*")))

    def search(argument, **how):
        options = CompileOptions(pipeline="harmless")
        running.client.bisect(TRIPLE.encode(), "triple", [argument], options, **how)

    at_first = results()
    search(1, cache=False)
    assert results() == at_first
    search(1)
    assert (cached := results()) > at_first
    search(2)
    assert results() == cached


def test_a_crash_needs_no_run(running):
    options = CompileOptions(pipeline="harmless,segfault")
    step = running.client.bisect(CALLS_TRIPLE.encode(), None, options=options).step
    assert (step.number, step.pass_name, step.function) == (4, "segfault", "triple")


def test_hanging_up_ends_the_search(running):
    body = json.dumps(SLOW)
    head = f"POST /v1/bisect HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(body)}"
    head += f"\r\nAuthorization: {running.headers['Authorization']}"
    with socket.create_connection(("127.0.0.1", running.http.base_url.port)) as connection:
        connection.sendall(f"{head}\r\n\r\n{body}".encode())
        until(lambda: records.batches(running.redis))
        assert records.usage(running.redis, "ann", "queued") > len(CALLS_TRIPLE)
    until(lambda: not records.unfinished(running.redis), JOB_SECONDS)
    assert records.usage(running.redis, "ann", "queued") == 0


def test_a_search_without_a_key_gets_the_time_of_one_job(running):
    crash = {"ir": TRIPLE, "pipeline": "segfault", "run": False}
    assert running.http.post("/v1/bisect", json=crash).json()["step"]["pass"] == "segfault"
    refusal = problem(running.http.post("/v1/bisect", json=SLOW), 422, "timeout")
    assert "a whole search" in refusal["detail"]


@pytest.mark.parametrize(
    "fields",
    [{"run": False, "function": "triple"}, {"run": False, "split": True}, {"shrink": True}],
)
def test_what_cannot_be_bisected_is_refused(running, fields):
    answer = running.http.post("/v1/bisect", json={"ir": TRIPLE} | fields, headers=running.headers)
    problem(answer, 422, "invalid_request")

"""Jobs, batches and their events, on a farm with one slot for batch work."""

import asyncio
import base64
import hashlib
import json
import socket
import subprocess
from contextlib import contextmanager
from itertools import product
from types import SimpleNamespace

import pytest

from irforge.models import Batch, Job
from irforge_engine.installations import find_installations
from irforge_farm.farm import Farm
from irforge_farm.settings import Settings
from irforge_farm.status import read_status
from irforge_service.forms import batch_form
from tests.service.samples import HOISTABLE, fresh, many_loops, problem
from tests.support import farm

BROKEN = "define void @f() {\n  bogus\n}\n"
UNKNOWN_ID = "0" * 32
JOB_ROUTES = [
    *(("GET", path) for path in ("", "?wait=5", "/result", "/artifacts/ir", "/events")),
    ("DELETE", ""),
    ("POST", "/cancel"),
]
BATCH_ROUTES = [route for route in JOB_ROUTES if route[1] not in ("/result", "/artifacts/ir")]


@pytest.fixture(scope="module")
def parts():
    with (
        farm.redis_server() as store,
        farm.worker(store.url, {"IRFORGE_TOOLCHAINS": find_installations()[0].name}),
        farm.api(store.url) as api,
    ):
        ours, theirs = (authorization(store.url, tenant) for tenant in ("ours", "theirs"))
        api.http.headers.update(ours)
        api.wait_for("/readyz")
        yield SimpleNamespace(url=store.url, api=api, ours=ours, theirs=theirs)


def authorization(redis_url, tenant):
    command = [farm.IRFORGE, "keys", "create", "--tenant", tenant]
    env = farm.environment({"IRFORGE_REDIS_URL": redis_url})
    key = subprocess.check_output(command, env=env, text=True)
    return {"Authorization": f"Bearer {key.strip()}"}


@pytest.fixture
def http(parts):
    return parts.api.http


@pytest.fixture
def hog(parts, http):
    """The address of a running job that keeps other batch work queued."""
    path = submit(http, **slow())
    parts.api.wait_until(lambda: status(http, path) == "running")
    yield path
    http.delete(path)


def slow():
    """A request that outlasts any test."""
    return {"ir": many_loops(300), "pipeline": ",".join(2000 * ["default<O3>"])}


def submit(http, route="/v1/jobs", **request):
    response = http.post(route, json=request)
    assert response.status_code == 202, response.text
    assert response.headers["location"] == f"{route}/{response.json()['id']}"
    return response.headers["location"]


def status(http, path, wait=0):
    return http.get(path, params={"wait": wait}).json()["status"]


def running_jobs(redis_url):
    async def ask():
        connected = Farm(Settings(redis_url=redis_url))
        try:
            return (await read_status(connected)).running
        finally:
            await connected.close()

    return asyncio.run(ask())


@contextmanager
def events(http, path, headers=None):
    def parse(lines):
        fields = {}
        for line in lines:
            if line:
                name, _, fields[name] = line.partition(": ")
            elif "data" in fields:
                yield SimpleNamespace(**{"id": None, **fields, "data": json.loads(fields["data"])})
                fields = {}

    with http.stream("GET", f"{path}/events", headers=headers) as response:
        assert response.headers["content-type"].startswith("text/event-stream")
        yield parse(response.iter_lines())


def test_a_job_gives_what_a_compile_gives(http):
    request = {"ir": fresh(HOISTABLE), "emit": ["asm", "object"], "remarks": True}
    path = submit(http, **request)
    document = http.get(f"{path}?wait=200").json()
    job = Job.model_validate(document)
    assert (job.status, job.attempts, job.priority, job.cached) == ("succeeded", 1, "batch", False)
    assert job.created <= job.started <= job.finished
    assert set(document) == set(Job.model_fields) - {"error", "progress"}

    afresh = http.post("/v1/compile", json=request | {"cache": False}).json()
    assert (job.result.outputs, document["result"]["remarks"]) == (
        afresh["outputs"],
        afresh["remarks"],
    )
    assert http.get(f"{path}/result").json() == document["result"]
    assert http.get(f"{path}/artifacts/asm").text == afresh["outputs"]["asm"]
    object_file = http.get(f"{path}/artifacts/object").content
    assert object_file == base64.b64decode(afresh["outputs"]["object"])
    missing = problem(http.get(f"{path}/artifacts/ir"), 404, "not_found")
    assert missing["available"] == ["asm", "object"]


def test_both_priorities_share_the_cache(http):
    ir = fresh()
    assert http.post("/v1/compile/ir?priority=batch", content=ir).is_success
    job = http.post("/v1/jobs", json={"ir": ir, "priority": "interactive"}).json()
    assert (job["status"], job["cached"], job["priority"]) == ("succeeded", True, "interactive")
    bypass = http.post("/v1/jobs", json={"ir": ir}, headers={"Cache-Control": "no-cache"})
    assert not bypass.json()["cached"]


def test_a_failed_job_states_why(http):
    path = submit(http, ir=fresh(BROKEN))
    error = problem(http.get(f"{path}/artifacts/ir?wait=200"), 422, "syntax_error")
    job = http.get(path).json()
    assert (job["status"], job["error"], error["line"]) == ("failed", error, 2)
    assert "result" not in job


def test_text_that_json_cannot_carry_is_there_as_an_artifact(http):
    path = submit(http, ir='define void @"caf\\E9"() {\n  ret void\n}\n', emit=["asm"])
    job = http.get(f"{path}?wait=200").json()
    assert (job["status"], job["error"]["code"]) == ("succeeded", "output_not_utf8")
    assert b"caf\xe9" in http.get(f"{path}/artifacts/asm").content


def test_a_long_poll_that_runs_out_answers_with_the_state(http, hog):
    assert status(http, hog, wait=0.1) == "running"
    problem(http.get(f"{hog}/result?wait=0.1"), 409, "not_finished")


@pytest.mark.parametrize("wait", ["-1", "nan", "soon"])
def test_a_bad_wait_is_refused(http, wait):
    response = http.get(f"/v1/jobs/{UNKNOWN_ID}?wait={wait}")
    assert problem(response, 422, "invalid_request")["field"] == "wait"


def test_cancelling_frees_the_slot_and_leaves_an_ended_job_alone(http, hog):
    dropped, kept = (submit(http, ir=fresh()) for _ in range(2))
    assert http.post(f"{dropped}/cancel").json()["status"] == "cancelled"
    assert status(http, kept) == "queued"
    assert http.delete(hog).json()["status"] == "cancelled"
    assert status(http, kept, wait=60) == "succeeded"
    assert http.delete(kept).json()["status"] == "succeeded"
    assert http.get(dropped).json()["attempts"] == 0
    problem(http.get(f"{hog}/result"), 409, "cancelled")


def test_interactive_work_goes_ahead_of_batch_work(http, hog):
    behind = submit(http, ir=fresh())
    assert http.post("/v1/compile", json={"ir": fresh()}).is_success
    assert status(http, submit(http, ir=fresh(), priority="interactive"), wait=60) == "succeeded"
    assert status(http, behind) == "queued"


@contextmanager
def caller(api, request):
    """Sends a request, and hangs up without its answer."""
    body = json.dumps(request).encode()
    host, port = api.http.base_url.host, api.http.base_url.port
    head = (
        f"POST /v1/compile HTTP/1.1\r\nHost: {host}:{port}\r\nContent-Length: {len(body)}\r\n"
        f"Authorization: {api.http.headers['authorization']}"
    )
    with socket.create_connection((host, port)) as connection:
        connection.sendall(head.encode() + b"\r\n\r\n" + body)
        yield


def test_a_compile_whose_caller_has_gone_is_cancelled(parts, http):
    parts.api.wait_until(lambda: running_jobs(parts.url) == 0)
    with caller(parts.api, slow() | {"priority": "batch"}):
        parts.api.wait_until(lambda: running_jobs(parts.url) == 1)
        behind = submit(http, ir=fresh())
        assert status(http, behind, wait=0.1) == "queued"
    assert status(http, behind, wait=30) == "succeeded"
    assert "Traceback" not in parts.api.log


def test_a_compile_that_a_job_waits_for_outlives_its_caller(parts, http):
    request = slow() | {"priority": "batch"}
    parts.api.wait_until(lambda: running_jobs(parts.url) == 0)
    with caller(parts.api, request):
        parts.api.wait_until(lambda: running_jobs(parts.url) == 1)
        path = submit(http, **request)
    job = http.get(f"{path}?wait=0.7").json()
    http.delete(path)
    assert (job["status"], job["attempts"], job["cached"]) == ("running", 1, True)


def test_events_follow_a_job_to_its_end(http, hog):
    path = submit(http, **slow())
    with events(http, path) as stream:
        assert next(stream).data["status"] == "queued"
        http.delete(hog)
        assert next(stream).data["status"] == "running"
        http.delete(path)
        (last,) = stream
    assert (last.event, last.id, last.data) == ("job", "end", http.get(path).json())
    with events(http, path) as stream:
        assert list(stream) == [last]
    assert http.get(f"{path}/events", headers={"Last-Event-ID": "end"}).status_code == 204


def test_shutdown_ends_a_stream_cleanly_and_the_job_goes_on(parts, http, hog):
    with farm.api(parts.url) as other, events(other.http, hog, parts.ours) as stream:
        assert next(stream).data["status"] == "running"
        other.process.terminate()
        assert list(stream) == []  # A connection that was cut would raise.
        other.process.wait(60)
        assert "Traceback" not in other.log
    assert status(http, hog) == "running"


def test_a_batch_is_the_product_of_entries_pipelines_and_targets(http):
    modules = [fresh(), fresh(HOISTABLE)]
    digest = hashlib.sha256(modules[1].encode()).hexdigest()
    http.put(f"/v1/modules/{digest}", content=modules[1])
    pipelines, triples = ["", "O3"], ["x86_64-linux-gnu", "aarch64-linux-gnu"]
    request = {
        "jobs": [{"ir": modules[0]}, {"module": digest}],
        "emit": ["ir", "asm"],
        "pipelines": pipelines,
        "targets": [triples[0], {"triple": triples[1]}],
    }
    response = http.post("/v1/batches", json=request)
    batch = Batch.model_validate(http.get(f"{response.headers['location']}?wait=200").json())
    assert (batch.status, batch.counts["succeeded"]) == ("succeeded", 8)
    assert [job.id for job in batch.jobs] == response.json()["jobs"]
    for job, (ir, pipeline, triple) in zip(
        batch.jobs, product(modules, pipelines, triples), strict=True
    ):
        alone = {"ir": ir, "pipeline": pipeline, "target": {"triple": triple}, "cache": False}
        expected = http.post("/v1/compile", json=alone | {"emit": ["ir", "asm"]}).json()
        assert http.get(f"/v1/jobs/{job.id}/result").json()["outputs"] == expected["outputs"]


def test_an_entry_overrides_the_batch_and_fails_alone(http):
    entries = [{}, {"pipeline": "O1"}, {"ir": fresh(BROKEN)}]
    path = submit(http, "/v1/batches", ir=fresh(), pipeline="", jobs=entries)
    with events(http, path) as stream:
        *changes, last = stream
    batch = http.get(path).json()
    assert {change.data["id"]: change.data for change in changes} == {
        job["id"]: job for job in batch["jobs"]
    }
    assert (last.event, last.id, last.data | {"jobs": batch["jobs"]}) == ("batch", "end", batch)
    assert (batch["status"], batch["counts"]["succeeded"]) == ("failed", 2)
    plain, folded, _ = (http.get(f"/v1/jobs/{job['id']}/artifacts/ir") for job in batch["jobs"])
    assert "add i32 40, 2" in plain.text and "ret i32 42" in folded.text


def test_a_batch_is_cancelled_as_one(http, hog):
    path = submit(http, "/v1/batches", jobs=[{"ir": fresh()} for _ in range(50)])
    assert status(http, path, wait=0.1) == "queued"
    batch = http.delete(path).json()
    assert (batch["status"], batch["counts"]["cancelled"]) == ("cancelled", 50)


@pytest.mark.parametrize(
    ("entry", "code", "field"),
    [
        ({}, "invalid_request", "jobs.1"),
        (7, "invalid_request", "jobs.1"),
        ({"ir": "", "bitcode": ""}, "invalid_request", "jobs.1"),
        ({"bitcode": "?"}, "invalid_request", "jobs.1.bitcode"),
        ({"ir": "", "target": {"cpus": "x"}}, "invalid_request", "jobs.1.target.cpus"),
        ({"ir": "", "pipeline": "O3"}, "invalid_request", "jobs.1.pipeline"),
        ({"ir": "", "toolchain": "llvm-3"}, "unknown_toolchain", "jobs.1.toolchain"),
        ({"module": "1" * 64}, "module_not_found", "jobs.1"),
    ],
)
def test_a_faulty_entry_is_named_and_nothing_is_accepted(http, entry, code, field):
    good = {"ir": fresh()}
    refusal = http.post("/v1/batches", json={"jobs": [good, entry], "pipelines": ["O1", "O2"]})
    document = problem(refusal, 404 if code == "module_not_found" else 422, code)
    assert (document["index"], document["field"]) == (1, field)
    assert not http.post("/v1/compile", json=good).json()["cached"]


@pytest.mark.parametrize(
    "batch",
    [
        {"jobs": (batch_form.MAX_JOBS + 1) * [{}]},
        {"jobs": 1000 * [{}], "pipelines": 1000 * ["O1"], "targets": 1000 * [{}]},
        {"jobs": 2000 * [{}], "pipeline": 60_000 * "x"},
    ],
)
def test_a_batch_over_its_limits_is_refused(http, batch):
    problem(http.post("/v1/batches", json=batch | {"ir": fresh()}), 413, "too_large")


@pytest.mark.parametrize("field", ["jobs", "pipelines", "targets"])
def test_an_empty_batch_is_refused(http, field):
    response = http.post("/v1/batches", json={"ir": fresh(), field: []})
    assert problem(response, 422, "invalid_request")["field"] == field


@pytest.mark.parametrize(("kind", "routes"), [("jobs", JOB_ROUTES), ("batches", BATCH_ROUTES)])
def test_a_foreign_or_malformed_id_is_like_an_unknown_one(parts, http, hog, kind, routes):
    ours = submit(http, f"/v1/{kind}", ir=fresh())
    names = [UNKNOWN_ID, ours.rpartition("/")[2], "x", f"{UNKNOWN_ID}:jobs", "%00", "é", "a" * 5000]
    answers = [
        http.request(method, f"/v1/{kind}/{name}{path}", headers=parts.theirs)
        for name in names
        for method, path in routes
    ]
    problem(answers[0], 404, "not_found")
    assert {answer.text for answer in answers} == {answers[0].text}
    assert status(http, ours) == "queued"


@pytest.mark.parametrize("route", ["/v1/jobs", "/v1/batches"])
def test_the_openapi_examples_succeed(http, route):
    operation = http.get("/openapi.json").json()["paths"][route]["post"]
    examples = operation["requestBody"]["content"]["application/json"]["examples"].values()
    paths = [submit(http, route, **example["value"]) for example in examples]
    assert {status(http, path, wait=200) for path in paths} == {"succeeded"}

"""Logs, metrics and `irforge status`, on one service whose whole history is known."""

import json
import logging
import re
import sys
from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from irforge_farm import logs
from tests.support import farm

SECRET = "trade_secret"
GOOD = f"define i32 @{SECRET}() {{\n  ret i32 7\n}}\n"
BAD = f"define i32 @f() {{\n  ret i32 %{SECRET}\n}}\n"


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """Two compiles and a failed one, three hits, and two requests that match no route."""
    data_dir = tmp_path_factory.mktemp("a folder that no URL can name #")
    with farm.serve(data_dir=data_dir, arguments=["--concurrency=1"]) as server:

        def post(path, request_id, **body):
            return server.http.post(path, headers={"X-Request-Id": request_id}, **body)

        job = post("/v1/compile/ir", "first", content=GOOD).headers["x-irforge-id"]
        for _ in range(3):
            post("/v1/compile/ir", "hit", content=GOOD).raise_for_status()
        assert SECRET in post("/v1/compile", "broken", json={"ir": BAD}).text
        queued = post("/v1/jobs", "later", json={"ir": GOOD, "pipeline": "O1"}).json()["id"]
        assert server.http.get(f"/v1/jobs/{queued}?wait=60").json()["status"] == "succeeded"
        server.http.get(f"/{SECRET}?{SECRET}", headers={"Authorization": f"Bearer {SECRET}"})
        server.http.request("PURGE", f"/{SECRET}")
        server.wait_until(
            lambda: sum(server.http.get("/v1/status").json()["compiles"].values()) == 3
        )
        yield SimpleNamespace(server=server, data_dir=data_dir, job=job, queued=queued)


def lines(history, **wanted):
    text = [line for line in history.server.log.splitlines() if not line.startswith("irforge")]
    return [line for line in map(json.loads, text) if wanted.items() <= line.items()]


def test_a_request_id_leads_to_the_workers_line(history):
    [request] = lines(history, request_id="first")
    assert (request["route"], request["status"]) == ("/v1/compile/{kind}", 200)
    assert request["job_id"] == history.job
    assert len(lines(history, role="worker", job_id=history.job, outcome="succeeded")) == 1

    [request] = lines(history, request_id="broken", status=422, code="syntax_error")
    assert len(lines(history, role="worker", job_id=request["job_id"], outcome="syntax_error")) == 1

    [request] = lines(history, request_id="later", job_ids=[history.queued])
    assert len(lines(history, role="worker", job_id=history.queued)) == 1


def test_the_log_has_no_hit_and_no_text_of_a_user(history):
    assert lines(history, request_id="hit") == []
    assert SECRET not in history.server.log


def test_only_a_well_formed_request_id_is_echoed(history):
    def answered(sent):
        response = history.server.http.get("/healthz", headers={"X-Request-Id": sent})
        return response.headers["x-request-id"]

    assert answered("ci-7/step.2") == "ci-7/step.2"
    made = {answered(sent) for sent in ("", 'a "b"', "x" * 129)}
    assert len(made) == 3
    assert all(re.fullmatch("[0-9a-f]{24}", request_id) for request_id in made)


def test_metrics_count_what_happened(history):
    text = history.server.http.get("/metrics").raise_for_status().text
    samples = {
        (sample.name.removeprefix("irforge_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert samples["http_requests_total", "POST", "/v1/compile/{kind}", "200"] == 4
    assert samples["http_requests_total", "POST", "/v1/compile", "422"] == 1
    assert samples["http_request_duration_seconds_count", "POST", "/v1/compile/{kind}"] == 4
    assert (samples["cache_hits_total",], samples["cache_misses_total",]) == (3, 2)
    assert samples["compiles_total", "succeeded"] == 2
    assert samples["compiles_total", "syntax_error"] == 1
    assert (samples["workers",], samples["worker_slots",]) == (1, 1)
    assert {value for key, value in samples.items() if key[0] == "queue_depth"} == {0}
    assert not re.search(f"{SECRET}|PURGE|{history.queued}", text)


def test_status_is_the_same_through_redis_and_through_the_api(history, irforge):
    local = irforge("status", "--json", "--data-dir", history.data_dir)
    remote = irforge("status", "--json", env={"IRFORGE_URL": history.server.url})
    for status in (json.loads(local.stdout), json.loads(remote.stdout)):
        assert (status["hits"], status["misses"], status["hit_rate"]) == (3, 2, 0.6)
        assert [worker["slots"] for worker in status["workers"]] == [1]
    text = irforge("status", env={"IRFORGE_URL": history.server.url}).stdout.decode()
    assert "Hit rate  60.0% (3 of 5)\nCompiles  2 succeeded, 1 syntax_error\n" in text


def test_status_says_when_nothing_runs(irforge):
    done = irforge("status", "--data-dir=.")
    assert (done.returncode, "no `irforge serve` is running" in done.stderr) == (1, True)


def test_without_redis_metrics_fail_and_no_password_shows(irforge):
    with farm.refusing_port() as port:
        url = f"redis://:{SECRET}@127.0.0.1:{port}/0"
        with farm.api(url) as server:
            server.wait_until(lambda: "Redis cannot be reached" in server.log)
            assert server.http.get("/metrics").status_code == 503
            assert SECRET not in server.log
        done = irforge("status", env={"IRFORGE_REDIS_URL": url})
    assert done.returncode == 1
    assert "Redis cannot be reached" in done.stderr and SECRET not in done.stderr


@pytest.mark.parametrize("as_json", [True, False])
@pytest.mark.parametrize(
    ("logger", "message", "arguments"),
    [
        ("irforge_farm.jobs", "No answer from %s", (f"redis://user:{SECRET}@host/0",)),
        ("irforge_farm.jobs", "No answer\nfrom %s", (f"unix:///s?password={SECRET}",)),
        ("celery.app.trace", "Task raised %s", (SECRET,)),
        ("asyncio", f"Task exception was never retrieved\nfuture: {SECRET}", ()),
    ],
)
def test_a_line_holds_no_exception_text_and_no_password(as_json, logger, message, arguments):
    try:
        raise ValueError(BAD)
    except ValueError:
        record = logging.LogRecord(logger, logging.ERROR, "", 0, message, arguments, sys.exc_info())
    line = logs.Formatter("worker", as_json).format(record)
    assert "ValueError" in line and "test_monitoring.py:" in line
    assert SECRET not in line and "\n" not in line

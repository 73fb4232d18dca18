"""Searches for the smallest object, through the routes and real workers."""

import json
import socket

import pytest
import redis

from irforge import Client
from irforge.client import output_bytes
from irforge.models import CompileOptions, CompileResult, JobSummary
from irforge_engine.shrink import shrink_here
from irforge_farm.database.names import key
from tests.service.samples import problem
from tests.service.test_tenants import ONE_TOOLCHAIN, bearer, keys
from tests.support import farm, records, whole
from tests.support.cluster import until
from tests.support.shrinks import TRIALS, fresh_source, slow_source


def request(source, **fields):
    return {"source": source, "language": "c", **fields}


def shrink(http, source, **fields):
    answer = http.post("/v1/shrink", json=request(source, trials=TRIALS, **fields))
    assert answer.is_success, answer.text
    return CompileResult.model_validate_json(answer.content)


def states(http, job_id):
    with http.stream("GET", f"/v1/jobs/{job_id}/events") as events:
        for line in events.iter_lines():
            if line.startswith("data: "):
                yield JobSummary.model_validate_json(line.removeprefix("data: "))


@pytest.fixture(scope="module")
def found(service):
    source = fresh_source()
    result = shrink(service, source)
    assert result.shrink.after < result.shrink.before
    return source, result


@pytest.fixture(scope="module")
def small_farm():
    """It needs keys, but lets strangers compile. It has one worker with one slot."""
    settings = {"IRFORGE_PUBLIC": "true", "IRFORGE_MAX_QUEUED_BYTES": "60000"}
    with (
        farm.redis_server() as store,
        farm.worker(store.url, ONE_TOOLCHAIN),
        farm.api(store.url, settings) as api,
        redis.Redis.from_url(store.url) as api.redis,
    ):
        api.redis_url = store.url
        api.http.headers.update(bearer(keys("create", "team", url=store.url).stdout))
        api.wait_for("/readyz")
        yield api


def test_one_slot_several_and_no_service_find_the_same(found, small_farm, compiler):
    source, result = found
    alone = shrink(small_farm.http, source, cache=False)
    assert (alone.outputs, alone.shrink) == (result.outputs, result.shrink)
    options = CompileOptions(language="c", shrink=True, trials=TRIALS)
    here = shrink_here(compiler, source.encode(), options)
    assert here.outputs["object"] == output_bytes(result, "object")


def test_every_form_gives_the_same_object_and_recipe(service, found):
    source, result = found
    query, content = {"language": "c", "trials": TRIALS}, output_bytes(result, "object")
    job = service.post("/v1/jobs", json=request(source, shrink=True, trials=TRIALS)).json()
    assert job["cached"]
    for get in (
        lambda kind: service.post(f"/v1/shrink/{kind}", params=query, content=source),
        lambda kind: service.get(f"/v1/jobs/{job['id']}/artifacts/{kind}"),
    ):
        sizes = result.shrink
        assert get("object").content == content
        assert get("recipe").json() == sizes.recipe.model_dump(mode="json")
        assert get("object").headers["X-Irforge-Shrink"] == (
            f"before={sizes.before}, after={sizes.after}, trials={sizes.trials}"
        )


def test_every_form_replays_the_recipe(service, client, found):
    source, result = found
    recipe, content = result.shrink.recipe, output_bytes(result, "object")
    body = request(source, recipe=recipe.model_dump(), emit=["object"])
    assert service.post("/v1/compile", json=body).json()["outputs"] == result.outputs
    (job,) = service.post("/v1/batches", json=body).json()["jobs"]
    assert client.artifact(job, "object") == content
    # The second is too long for a URL.
    absent = {f"absent_{number}": ("frame-pointer",) for number in range(3000)}
    for each in (recipe, recipe.model_copy(update={"functions": recipe.functions | absent})):
        options = CompileOptions(language="c", recipe=each)
        assert client.compile_to("object", source.encode(), options) == content
    plain = CompileOptions(language="c", pipeline="Oz")
    assert client.compile_to("object", source.encode(), plain) != content


def test_a_run_follows_a_recipe_and_refuses_a_search(service):
    body = request("int f(int x) { return x + 1; }", function="f", arguments=[1])
    recipe = {"functions": {"f": ["frame-pointer"]}}
    assert service.post("/v1/run", json=body | {"recipe": recipe}).json()["after"]["value"] == "2"
    answer = service.post("/v1/run", json=body | {"shrink": True})
    assert problem(answer, 422, "invalid_request")["field"] == "shrink"


@pytest.mark.parametrize(
    ("path", "fields", "complaint"),
    [
        ("shrink", {"shrink": False}, "`shrink`"),
        ("shrink", {"pipeline": "O2"}, "needs the pipeline `Oz`"),
        ("shrink", {"emit": ["asm"]}, "only an object"),
        ("shrink", {"trials": 0}, "`trials`"),
        ("shrink/object?trials=many", {}, "`trials`"),
        ("shrink/asm", {}, "`kind`"),
        ("compile/object?recipe={", {}, "`recipe`: is not JSON"),
        ("compile", {"recipe": {"function": {}}}, "did you mean `functions`"),
        ("batches", {"split": True, "jobs": [{}, {"shrink": True}]}, "`jobs.1`: `shrink` does not"),
    ],
)
def test_a_bad_request_is_told_why(service, path, fields, complaint):
    answer = service.post(f"/v1/{path}", json=request("int x;", **fields))
    assert complaint in problem(answer, 422, "invalid_request")["detail"]


def test_a_job_shows_its_progress_and_keeps_to_its_quota_until_cancelled(small_farm):
    http, database = small_farm.http, small_farm.redis
    body = request(slow_source(), shrink=True, trials=2000)
    job = http.post("/v1/jobs", json=body).json()
    assert job["priority"] == "batch"
    progress = next(s.progress for s in states(http, job["id"]) if s.progress and s.progress.trials)
    assert (progress.budget, progress.history[-1].trials) == (2000, progress.trials)
    assert http.get(f"/v1/jobs/{job['id']}").json()["progress"]["trials"] >= progress.trials
    other = request(fresh_source())
    problem(http.post("/v1/shrink", json=other), 429, "queue_full")

    assert http.delete(f"/v1/jobs/{job['id']}").json()["status"] == "cancelled"
    assert database.keys(key("work", "*")) == []
    until(lambda: not records.unfinished(database), 10)
    assert http.post("/v1/shrink", json=other | {"trials": 1}).is_success


@pytest.mark.parametrize(
    ("path", "fields", "priority"),
    [
        ("shrink", {}, "batch"),
        ("shrink", {"priority": "interactive"}, "interactive"),
        ("compile", {"shrink": True}, "batch"),
        ("compare", {"b": {"language": "c", "shrink": True}}, "batch"),
        ("whole/compile", {"shrink": True}, "batch"),
    ],
)
def test_a_search_that_waits_has_its_priority_and_ends_with_its_caller(
    small_farm, tmp_path, path, fields, priority
):
    database = small_farm.redis

    def trials():
        works = map(database.hgetall, database.keys(key("work", "?" * 32)))
        return {work[b"priority"].decode() for work in works if work.get(b"kind") == b"trial"}

    asked = request(fresh_source(20), **fields)
    if path == "whole/compile":
        (tmp_path / "a.c").write_text(asked["source"])
        asked = whole.request(small_farm.http, ["-Oz", "-c", "a.c"], tmp_path, **fields)
    body = json.dumps(asked).encode()
    head = (
        f"POST /v1/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(body)}\r\n"
        f"Authorization: {small_farm.http.headers['Authorization']}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", small_farm.http.base_url.port)) as caller:
        caller.sendall(head.encode() + body)
        assert until(trials) == {priority}
    until(lambda: not records.unfinished(database), 10)


def test_strangers_may_replay_but_not_search_and_a_read_only_key_may_wait(small_farm, found):
    source, result = found
    http, nobody = small_farm.http, {"Authorization": ""}
    for path, fields in (("shrink", {}), ("compile", {"shrink": True})):
        answer = http.post(f"/v1/{path}", json=request(source, **fields), headers=nobody)
        problem(answer, 401, "unauthorized")
    replay = request(source, recipe=result.shrink.recipe.model_dump(), emit=["object"])
    assert http.post("/v1/compile", json=replay, headers=nobody).json()["outputs"] == result.outputs
    reader = keys("create", "team", "--read-only", url=small_farm.redis_url).stdout
    with Client(small_farm.url, api_key=reader) as client:
        assert client.shrink(source.encode(), CompileOptions(language="c"), trials=1).shrink

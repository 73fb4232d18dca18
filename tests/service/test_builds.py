"""Reports of compiles and links, and the builds that the farm makes of them."""

import secrets
import time
from contextlib import ExitStack
from types import SimpleNamespace

import orjson
import pytest
import redis

from irforge_farm.builds import history
from tests.service.samples import problem
from tests.service.test_tenants import bearer, keys
from tests.support import farm

MAX_MEMORY = 64 << 20
HOUR_AGO = int(time.time()) - 3600


@pytest.fixture(scope="module")
def shared_farm():
    with ExitStack() as stack:
        url = stack.enter_context(farm.redis_server()).url
        store = stack.enter_context(redis.Redis.from_url(url))
        store.config_set("maxmemory", MAX_MEMORY)
        made = {"ann": ["ann"], "bob": ["ann.b"], "operator": ["operator"]}
        made["reader"] = ["ann", "--read-only"]
        who = {name: bearer(keys("create", *words, url=url).stdout) for name, words in made.items()}
        api = stack.enter_context(farm.api(url, {"IRFORGE_PUBLIC": "true"}))
        api.wait_for("/healthz")
        yield SimpleNamespace(http=api.http, store=store, **who)


@pytest.fixture
def ann(shared_farm):
    shared_farm.http.delete("/v1/cache", headers=shared_farm.ann).raise_for_status()
    return Tenant(shared_farm.http, shared_farm.ann)


class Tenant:
    def __init__(self, http, headers):
        self.http, self.headers = http, headers

    def post(self, *events, **fields):
        report = {"version": 1, "client": "one", "sent": time.time(), "events": events, **fields}
        return self.http.post("/v1/builds/events", json=report, headers=self.headers)

    def report(self, *events, **fields):
        assert self.post(*events, **fields).status_code == 204

    def get(self, path=""):
        return self.http.get(f"/v1/builds{path}", headers=self.headers)

    def builds(self):
        return self.get().json()["builds"]

    def newest(self):
        return self.get(f"/{self.builds()[0]['id']}").json()


def event(file="a.c", at=0, seconds=1, outcome="hit", **fields):
    fixed = {"id": secrets.token_hex(8), "kind": "compile", "start": HOUR_AGO + at}
    return {**fixed, "file": file, "seconds": seconds, "outcome": outcome, **fields}


def test_a_builds_figures(ann):
    ann.report(
        event("app", 9, 2, "local", kind="link", reason="link"),
        event("b.c", 1, 3, "miss", reason="x.h changed", seconds_queued=1.5),
        event("a.c", 0, 0.25),
    )
    ann.report(
        event("c.c", 2, 5, "back_end_reused", reason="x.h changed", seconds_queued=0.25),
        event("d.c", 3, 4, "miss", reason="the source changed"),
        event("é.c", 4, 0.5, "local", reason="clock", detail="__DATE__"),
    )
    build = ann.newest()
    assert (build["version"], build["start"], build["end"]) == (1, HOUR_AGO, HOUR_AGO + 11)
    assert (build["events"], build["seconds"], build["seconds_queued"]) == (6, 14.75, 1.75)
    assert build["outcomes"] == {"hit": 1, "miss": 2, "back_end_reused": 1, "local": 1}
    assert (build["hit_rate"], build["plain_links"]) == (0.2, 1)
    assert [e["file"] for e in build["timeline"]] == ["a.c", "b.c", "c.c", "d.c", "é.c", "app"]
    assert [e["file"] for e in build["slowest"]] == ["c.c", "d.c", "b.c", "app", "é.c", "a.c"]
    assert [tuple(each.values()) for each in build["misses"] + build["fallbacks"]] == [
        ("x.h changed", 2, 8, "c.c", ""),
        ("the source changed", 1, 4, "d.c", ""),
        ("clock", 1, 0.5, "é.c", "__DATE__"),
    ]


def test_events_are_grouped_by_name_or_else_by_burst(ann):
    ann.report(event(at=0, seconds=100), event(at=110), event(at=130), event(at=1, build="ci"))
    ann.report(event(at=2), event(at=900, build="ci"), client="two")
    ann.report(event(at=50))
    found = [(b["name"], b["client"], b["start"] - HOUR_AGO, b["events"]) for b in ann.builds()]
    assert sorted(found) == [
        ("", "one", 0, 3),
        ("", "one", 130, 1),
        ("", "two", 2, 1),
        ("ci", "one", 1, 2),
    ]


@pytest.mark.parametrize("name", ["", "ci"])
def test_a_report_that_comes_twice_counts_once(ann, name):
    events = event(build=name), event(build=name)
    ann.report(*events)
    ann.report(*events)
    assert [build["events"] for build in ann.builds()] == [2]


def test_a_wrong_clock_is_put_right(ann):
    ann.report(event(start=990), sent=1000)
    assert ann.newest()["start"] == pytest.approx(time.time() - 10, abs=300)


def test_who_may_report_and_see(ann, shared_farm):
    bob, reader, operator, stranger = (
        Tenant(ann.http, headers)
        for headers in (shared_farm.bob, shared_farm.reader, shared_farm.operator, {})
    )
    ann.report(event(build="ci"))
    path = f"/{ann.newest()['id']}"
    for other in (bob, operator):
        assert other.builds() == []
        problem(other.get(path), 404, "not_found")
    assert [each.get().json()["operator"] for each in (ann, operator)] == [False, True]
    problem(reader.post(event()), 403, "read_only")
    problem(stranger.post(event()), 401, "unauthorized")
    for route in ("", path):
        problem(reader.get(route), 403, "forbidden")
        problem(stranger.get(route), 401, "unauthorized")

    bob.report(event("bob.c", build="ci"))
    assert [each["file"] for each in ann.newest()["timeline"]] == ["a.c"]
    ann.http.delete("/v1/cache", headers=ann.headers)
    assert (ann.builds(), len(bob.builds())) == ([], 1)
    assert shared_farm.store.keys("irforge:builds:*:ann:*") == []


@pytest.mark.parametrize(
    ("events", "fields"),
    [
        ([event("x" * 401)], {}),
        ([event(build="x" * 129)], {}),
        ([event(seconds=-1)], {}),
        ([event(outcome="fine")], {}),
        ([event(remarks=[{"source": "a.c", "id": "../status"}])], {}),
        ([event()] * 501, {}),
        ([event()], {"version": 2}),
    ],
)
def test_a_bad_report_is_refused_whole(ann, events, fields):
    problem(ann.post(event(), *events, **fields), 422, "invalid_request")
    assert ann.builds() == []


def test_only_the_newest_builds_are_kept(ann, shared_farm):
    ann.report(event(build="first"))
    ann.report(*(event(at=1 + n, build=str(n)) for n in range(history.MAX_BUILDS)))
    assert [b["name"] for b in ann.builds()] == [str(n) for n in range(history.MAX_BUILDS)][::-1]
    names = shared_farm.store.keys("irforge:builds:*:ann:*")
    assert len(names) == history.MAX_BUILDS + 1
    assert all(0 < shared_farm.store.ttl(name) <= history.KEPT_SECONDS for name in names)


def test_an_old_build_expires_although_newer_ones_keep_coming(ann, shared_farm):
    ann.report(event(build="old"))
    index = "irforge:builds:v1:ann:summaries"
    [(build_id, stored)] = shared_farm.store.hgetall(index).items()
    aged = orjson.loads(stored) | {"heard": (HOUR_AGO - history.KEPT_SECONDS) * 1000}
    shared_farm.store.hset(index, build_id, orjson.dumps(aged))
    assert ann.builds() == []
    problem(ann.get(f"/{build_id.decode()}"), 404, "not_found")
    ann.report(event(build="new"))
    assert not shared_farm.store.hexists(index, build_id)


def test_a_tenant_gets_a_small_share_of_redis(ann, shared_farm):
    wide = dict.fromkeys(("file", "reason", "detail"), "𝄞" * 400)
    for at, name in enumerate("abcd"):
        ann.report(*(event(at=at, build=name, **wide) for _ in range(400)))
    store = shared_farm.store
    used = sum(store.memory_usage(name, 0) for name in store.keys("irforge:builds:*:ann:*"))
    assert MAX_MEMORY * 0.01 < used < MAX_MEMORY * 0.03
    build = ann.newest()
    assert (build["name"], build["events"], build["outcomes"]) == ("d", 400, {"hit": 400})
    assert 100 < len(build["timeline"]) < 400

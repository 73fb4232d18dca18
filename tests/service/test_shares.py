"""Share links on a real Redis, and who may run code in public mode."""

import re
from contextlib import contextmanager

import pytest
import redis

from tests.service.samples import problem
from tests.service.test_tenants import ONE_TOOLCHAIN, administer, new_key
from tests.support import farm

QUOTA = 200_000
# As version 1 of the format stored it. Never change this.
STORED = (
    b'{"version":1,"tenant":"default","created":1799066000,"digest":"00ff","cost":801}\n'
    b'{"version":3,\n"ir":"\xc3\xa9"}'
)


@contextmanager
def api(env=None, **options):
    with farm.redis_server(**options) as store, farm.api(store.url, env) as server:
        server.store = store
        with redis.Redis.from_url(store.url) as client:  # Or each link waits a second.
            client.config_set("appendfsync", "always")
        yield server


@pytest.fixture(scope="module")
def public():
    with api(
        {
            "IRFORGE_PUBLIC": "true",
            "IRFORGE_PUBLIC_RATE_LIMIT": 10_000,
            "IRFORGE_MAX_SHARED_BYTES": QUOTA,
        }
    ) as server:
        server.keys = {name: new_key(server.store.url, name) for name in ("ann", "bob", "operator")}
        yield server


def share(http, state, headers=None):
    response = http.post("/v1/shares", json=state, headers=headers)
    assert response.status_code == 201, response.text
    assert re.fullmatch(r"[\w-]{16}", response.json()["id"])
    return f"/v1/shares/{response.json()['id']}"


def fill(http, headers=None, size=5000):
    paths = []
    while True:
        state = {"version": len(paths), "text": "x" * size}
        response = http.post("/v1/shares", json=state, headers=headers)
        if response.status_code != 201:
            problem(response, 409, "shares_full")
            return paths
        paths.append(response.headers["location"])


def test_a_state_comes_back_as_json_and_is_stored_once(service):
    state = {"version": 1, "ir": "<script>é\0", "big": 2**70}
    path = share(service, state)
    response = service.get(path)
    assert response.json() == state
    assert response.headers["content-type"] == "application/json"
    assert response.headers["x-content-type-options"] == "nosniff"
    assert share(service, dict(reversed(state.items()))) == path
    assert share(service, state | {"big": 2**70 + 1}) != path
    assert service.delete(path).status_code == 204
    problem(service.get(path), 404, "not_found")
    assert share(service, state) != path


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b"{}", b'{"version":"1"}', b'{"version":true}', b'{"version":1.5}', b"\xff"],
)
def test_a_state_needs_an_integer_version(service, body):
    problem(service.post("/v1/shares", content=body), 422, "invalid_request")


def test_the_size_limit(service):
    body = b'{"version":1}'.ljust(256 << 10)
    assert service.post("/v1/shares", content=body).status_code == 201
    problem(service.post("/v1/shares", content=body + b" "), 413, "too_large")


def test_links_outlast_a_purge_eviction_and_a_killed_redis(tmp_path):
    with api(data_dir=tmp_path, memory="8mb") as server:
        first = share(server.http, {"version": 1})
        server.http.delete("/v1/cache").raise_for_status()
        with redis.Redis.from_url(server.store.url) as store:
            store.hset("irforge:shares", "from-version-one", STORED)
            for number in range(200):
                store.set(f"cached:{number}", bytes(100_000), ex=600)
            assert store.info()["evicted_keys"]
        paths = fill(server.http, size=200_000)
        assert len(paths) == 2  # A quarter of a quarter of Redis's memory.
        server.store.process.kill()
        server.store.process.wait()
    with api(data_dir=tmp_path) as server:
        assert server.http.get(first).json() == {"version": 1}
        assert server.http.get(paths[-1]).json()["version"] == 1
        old = "/v1/shares/from-version-one"
        assert server.http.get(old).json() == {"version": 3, "ir": "é"}
        assert server.http.delete(old).status_code == 204


def test_all_may_read_and_only_its_tenant_or_the_operator_may_remove(public):
    http, (ann, bob, operator) = public.http, public.keys.values()
    anns, bobs = (share(http, {"version": 1}, key) for key in (ann, bob))
    assert anns != bobs
    assert http.get(anns).json() == http.get(anns, headers=bob).json() == {"version": 1}
    problem(http.delete(anns), 401, "unauthorized")
    problem(http.delete(anns, headers=bob), 403, "forbidden")
    assert http.delete(anns, headers=ann).status_code == 204
    assert http.delete(bobs, headers=operator).status_code == 204
    problem(http.delete(bobs, headers=operator), 404, "not_found")


def test_the_quota_holds_and_keyless_callers_get_half_and_a_tenant_a_quarter(public):
    http, (ann, _, operator) = public.http, public.keys.values()
    keyless, keyed = fill(http), fill(http, ann)
    assert (len(keyless), len(keyed)) == (14, 7)
    with redis.Redis.from_url(public.store.url) as store:
        used = sum(store.memory_usage(key, samples=0) for key in store.keys("irforge:shares*"))
    assert used <= QUOTA
    assert all(http.get(path).is_success for path in keyless + keyed)
    assert share(http, {"version": 0, "text": "x" * 5000}) == keyless[0]
    for path in keyless + keyed:
        http.delete(path, headers=operator).raise_for_status()
    again = fill(http)
    assert len(again) == 14
    for path in again:
        http.delete(path, headers=operator).raise_for_status()


def test_a_full_tenant_stops_no_other_and_the_operator_can_free_it(public):
    http, (ann, bob, _) = public.http, public.keys.values()

    def shares(*arguments, **how):
        return administer("shares", *arguments, url=public.store.url, **how)

    anns = [path.rpartition("/")[2] for path in fill(http, ann)]
    bobs = share(http, {"version": 1, "text": "x" * 5000}, bob)
    rows = [row.split() for row in shares("list", "--tenant=ann").stdout.splitlines()[1:]]
    assert {(row[0], row[1]) for row in rows} == {(each, "ann") for each in anns}

    refused = shares("remove", anns[0], "absent", check=False)
    assert (refused.returncode, "nothing was removed" in refused.stderr) == (1, True)
    assert shares("remove", anns[0]).stdout == "Removed links: 1.\n"
    problem(http.get(f"/v1/shares/{anns[0]}"), 404, "not_found")
    share(http, {"version": -1, "text": "x" * 5000}, ann)
    assert shares("remove", "--tenant=ann").stdout == "Removed links: 7.\n"
    assert http.delete(bobs, headers=bob).status_code == 204
    with redis.Redis.from_url(public.store.url) as store:
        assert store.keys("irforge:shares*") == []


def test_keyless_callers_run_code_only_if_allowed(public):
    request = {"ir": "define i32 @f() { ret i32 5 }", "function": "f"}
    refusal = problem(public.http.post("/v1/run", json=request), 403, "forbidden")
    assert "IRFORGE_PUBLIC_RUN" in refusal["detail"]
    problem(public.http.post("/v1/bisect", json=request), 403, "forbidden")
    allowing = {"IRFORGE_PUBLIC": "true", "IRFORGE_PUBLIC_RUN": "true"}
    with (
        farm.worker(public.store.url, ONE_TOOLCHAIN),
        farm.api(public.store.url, allowing) as open_to_all,
    ):
        open_to_all.wait_for("/readyz")
        for server, key in ((public, public.keys["ann"]), (open_to_all, None)):
            answer = server.http.post("/v1/run", json=request, headers=key).json()
            assert answer["after"]["value"] == "5"
        answer = public.http.post("/v1/bisect", json={"ir": request["ir"], "run": False})
        assert answer.json()["verdict"] == "no_fault"

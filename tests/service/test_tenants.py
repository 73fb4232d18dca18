"""Keys, tenants and their limits, on two API processes that share a Redis and a worker."""

import hashlib
import subprocess
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import pytest
import redis

from tests.service.samples import fresh, many_loops, problem
from tests.support import farm

ONE_TOOLCHAIN = {"IRFORGE_TOOLCHAINS": "llvm-22"}


def administer(*arguments, url=None, check=True):
    env = farm.environment({"IRFORGE_REDIS_URL": url} if url else None)
    command = [farm.IRFORGE, *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True, check=check)


keys = partial(administer, "keys")


def bearer(key):
    return {"Authorization": f"Bearer {key.strip()}"}


def new_key(url, tenant):
    return bearer(keys("create", "--tenant", tenant, url=url).stdout)


def compile_ir(api, ir, headers=None):
    return api.http.post("/v1/compile", json={"ir": ir}, headers=headers)


@pytest.fixture(scope="module")
def shared_farm():
    """`private` needs a key. `public` does not, and its worker has the default, loose limits."""
    with ExitStack() as stack:
        url = stack.enter_context(farm.redis_server()).url
        stack.enter_context(farm.worker(url, ONE_TOOLCHAIN))
        private = stack.enter_context(farm.api(url))
        playground = {
            "IRFORGE_PUBLIC": "true",
            "IRFORGE_TRUSTED_PROXIES": "127.0.0.1",
            "IRFORGE_ALLOWED_HOSTS": "farm.example, *.ci.example:8443",
            "IRFORGE_ALLOWED_ORIGINS": "https://Tools.example:443/",
        }
        public = stack.enter_context(farm.api(url, playground))
        ann, bob = new_key(url, "ann"), new_key(url, "ann.b")
        private.wait_for("/readyz")
        public.wait_for("/readyz")
        yield SimpleNamespace(url=url, private=private, public=public, ann=ann, bob=bob)


def test_a_key_is_needed_from_the_first_one_on_whatever_happens():
    with farm.redis_server() as server, farm.api(server.url) as api:

        def listing(headers=None):
            return api.http.get("/v1/toolchains", headers=headers)

        assert listing().status_code == 200
        key = keys("create", "team", url=server.url).stdout
        problem(listing(), 401, "unauthorized")
        assert listing().headers["www-authenticate"] == "Bearer"
        assert listing({"Authorization": f"bearer \t {key.strip()}"}).status_code == 200
        problem(listing(bearer(key[:-2])), 401, "unauthorized")

        with redis.Redis.from_url(server.url) as store:
            names = store.keys("irforge:api-keys*")
            assert {store.ttl(name) for name in names} == {-1}
            (record,) = store.hvals("irforge:api-keys")
            assert key.strip().rpartition("_")[2].encode() not in record

            keys("revoke", f" {key}\r\n", url=server.url)
            problem(listing(bearer(key)), 401, "unauthorized")
            problem(listing(), 401, "unauthorized")

            store.flushall()
            api.wait_until(lambda: store.keys("irforge:api-keys*"))
        problem(listing(), 401, "unauthorized")
        with farm.api(server.url) as later:
            problem(later.http.get("/v1/toolchains"), 401, "unauthorized")

        server.process.kill()
        api.wait_until(lambda: listing().status_code != 401)
        problem(listing(), 503, "unavailable")
        assert api.http.get("/healthz").status_code == 200


def test_revoking_a_key_ends_its_event_streams(shared_farm):
    http, kept = shared_farm.private.http, new_key(shared_farm.url, "leaky")
    leaked = keys("create", "leaky", url=shared_farm.url).stdout
    request = {"ir": many_loops(3000), "pipeline": ",".join(["default<O3>"] * 50), "cache": False}
    path = http.post("/v1/jobs", json=request, headers=kept).headers["location"]
    with http.stream("GET", f"{path}/events", headers=bearer(leaked)) as stream:
        keys("revoke", leaked, url=shared_farm.url)
        assert http.delete(path, headers=kept).json()["status"] == "cancelled"
        heard = stream.read()
    assert b'"unauthorized"' in heard
    assert b"cancelled" not in heard


def test_keys_reach_a_serve_whether_it_runs_or_not(tmp_path):
    folder = tmp_path / ("a name too long for a socket " * 4)
    before = keys("create", "early", "--data-dir", folder).stdout
    with farm.serve(ONE_TOOLCHAIN, data_dir=folder, arguments=["--concurrency=1"]) as server:
        during = keys("create", "late", "--data-dir", folder).stdout
        problem(compile_ir(server, fresh()), 401, "unauthorized")
        for key in (before, during):
            assert compile_ir(server, fresh(), bearer(key)).status_code == 200
        keys("revoke", before[:16], "--data-dir", folder)
        problem(compile_ir(server, fresh(), bearer(before)), 401, "unauthorized")
    rows = [row.split() for row in keys("list", "--data-dir", folder).stdout.splitlines()[1:]]
    assert [(row[0], row[1], row[3]) for row in rows] == [
        (before[:16], "early", "revoked"),
        (during[:16], "late", "active"),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["create", "a:b"], "a tenant's name"),
        (["create", "_anonymous"], "a tenant's name"),
        (["purge", "*"], "a tenant's name"),
        (["revoke", "irf_000000000000"], "no such key"),
    ],
)
def test_keys_refuses_bad_names(shared_farm, arguments, message):
    done = keys(*arguments, url=shared_farm.url, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr


def test_only_probes_and_documentation_are_open(shared_farm):
    http = shared_farm.private.http
    for path in ("/healthz", "/readyz", "/docs", "/static-offline-docs/swagger-ui.css"):
        assert http.get(path).status_code == 200, path
    document = http.get("/openapi.json").json()
    assert document["components"]["securitySchemes"]["key"]["scheme"] == "bearer"
    for path, methods in (document["paths"] | {"/metrics": ["get"], "/v1/none": ["get"]}).items():
        for method in methods if path not in ("/healthz", "/readyz", "/irforge-cc") else ():
            assert http.request(method, path).status_code == 401, path
    problem(http.get("/metrics", headers=shared_farm.ann), 403, "forbidden")
    problem(http.get("/v1/status", headers=shared_farm.ann), 403, "forbidden")


def test_caches_and_modules_are_apart_and_so_are_purges(shared_farm):
    api, ann, bob = shared_farm.private, shared_farm.ann, shared_farm.bob
    ir = fresh()
    digest = hashlib.sha256(ir.encode()).hexdigest()

    def stored(who):
        return api.http.head(f"/v1/modules/{digest}", headers=who).status_code == 200

    def cached(who, through=api):
        return compile_ir(through, ir, who).json()["cached"]

    api.http.put(f"/v1/modules/{digest}", content=ir, headers=ann)
    assert [cached(ann), cached(ann), cached(ann, shared_farm.public)] == [False, True, True]
    assert (stored(ann), stored(bob)) == (True, False)
    by_digest = api.http.post("/v1/compile", json={"module": digest}, headers=bob)
    problem(by_digest, 404, "module_not_found")
    assert (cached(bob), cached(None, shared_farm.public)) == (False, False)

    assert api.http.delete("/v1/cache", headers=ann).json()["modules"] == 1
    assert (stored(ann), cached(ann, shared_farm.public), cached(bob)) == (False, False, True)
    keys("purge", "ann.b", url=shared_farm.url)
    assert (cached(ann), cached(bob)) == (True, False)


def test_anothers_jobs_look_like_none_and_outlive_a_purge(shared_farm):
    http, ann, bob = shared_farm.private.http, shared_farm.ann, shared_farm.bob
    ir = fresh()
    digest = hashlib.sha256(ir.encode()).hexdigest()
    http.put(f"/v1/modules/{digest}", content=ir, headers=ann)
    # The first job keeps the second in the queue.
    entries = [{"ir": many_loops(150)}, {"module": digest}]
    batch = http.post("/v1/batches", json={"jobs": entries}, headers=ann).json()
    assert http.delete("/v1/cache", headers=ann).json()["modules"] == 1

    shared = [("GET", ""), ("GET", "/events"), ("DELETE", ""), ("POST", "/cancel")]
    for kind, real, routes in [
        ("jobs", batch["jobs"][1], [*shared, ("GET", "/result"), ("GET", "/artifacts/ir")]),
        ("batches", batch["id"], shared),
    ]:
        for method, tail in routes:
            theirs, absent = (
                http.request(method, f"/v1/{kind}/{each}{tail}", headers=bob)
                for each in (real, real[::-1])
            )
            assert problem(theirs, 404, "not_found") == absent.json()

    ended = http.get(f"/v1/batches/{batch['id']}?wait=60", headers=ann).json()
    assert ended["status"] == "succeeded"
    assert "ret i32 42" in http.get(f"/v1/jobs/{batch['jobs'][1]}/artifacts/ir", headers=ann).text
    assert not compile_ir(shared_farm.private, ir, bob).json()["cached"]


def test_a_rate_limit_holds_across_processes_for_that_tenant_alone(shared_farm):
    slow = {"IRFORGE_RATE_LIMIT": "0.01"}  # One request, and the next in 100 seconds.
    greedy, modest = new_key(shared_farm.url, "greedy"), new_key(shared_farm.url, "modest")
    with (
        farm.api(shared_farm.url, slow) as first,
        farm.api(shared_farm.url, slow) as second,
    ):

        def ask(api, who):
            return api.http.get("/v1/toolchains", headers=who)

        assert ask(first, greedy).status_code == 200
        problem(ask(first, greedy), 429, "rate_limited")
        assert 50 < int(ask(first, greedy).headers["retry-after"]) <= 100
        # The second process lets one through before it settles, and then both owe it.
        ask(second, greedy)
        for api in (first, second):
            api.wait_until(lambda api=api: int(ask(api, greedy).headers["retry-after"]) > 100)
        assert ask(first, modest).status_code == 200


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "rebound.example:8000"}, "host_not_allowed"),
        ({"Host": "localhost.rebound.example"}, "host_not_allowed"),
        ({"Host": "127.0.0.1.rebound.example"}, "host_not_allowed"),
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, "host_not_allowed"),
        ({"Origin": "https://other.example"}, "origin_not_allowed"),
        ({"Origin": "null"}, "origin_not_allowed"),
        ({"Host": "localhost:8000", "Origin": "http://localhost:3000"}, "origin_not_allowed"),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"}, "origin_not_allowed"),
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, None),
        ({"Host": "[::1]:8000"}, None),
        ({"Host": "FARM.example", "Origin": "https://farm.example"}, None),
        ({"Host": "eu.ci.example:8443"}, None),
        ({"Origin": "https://tools.example"}, None),
    ],
)
def test_other_pages_are_kept_out(shared_farm, headers, code):
    answer = compile_ir(shared_farm.public, fresh(), shared_farm.ann | headers)
    if code:
        problem(answer, 403, code)
    else:
        assert answer.status_code == 200


def test_an_allowed_origin_passes_its_preflight(shared_farm):
    def preflight(origin):
        asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        answer = shared_farm.public.http.options("/v1/compile", headers=asking)
        return answer.headers.get("access-control-allow-origin")

    assert preflight("https://tools.example") == "https://tools.example"
    assert preflight("https://other.example") is None


def test_anonymous_callers_get_tight_limits_from_a_loose_worker(shared_farm):
    api, visitor = shared_farm.public, {"X-Forwarded-For": "192.0.2.1"}
    large = fresh() + ";" * (1 << 20)
    problem(compile_ir(api, large, visitor), 413, "too_large")
    assert compile_ir(api, large, shared_farm.ann).status_code == 200

    bulky = {"ir": fresh("@a = constant [20000000 x i8] zeroinitializer\n"), "emit": ["object"]}
    problem(api.http.post("/v1/compile", json=bulky, headers=visitor), 422, "output_limit")
    assert api.http.post("/v1/compile", json=bulky, headers=shared_farm.ann).status_code == 200

    problem(api.http.delete("/v1/cache", headers=visitor), 401, "unauthorized")
    for path in ("/v1/jobs", "/v1/batches"):
        problem(api.http.post(path, json={}, headers=visitor), 401, "unauthorized")
    problem(compile_ir(api, fresh(), bearer("irf_wrong")), 401, "unauthorized")


def test_anonymous_callers_are_limited_by_address(shared_farm):
    def ask(address):
        headers = {"X-Forwarded-For": address}
        return shared_farm.public.http.get("/v1/toolchains", headers=headers).status_code

    assert any(ask(f"2001:db8::{n:x}") == 429 for n in range(500))
    assert ask("2001:db8:1::1") == 200
